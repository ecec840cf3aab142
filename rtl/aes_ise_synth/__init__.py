"""Measures the units in Verilog: their area, their clock and their energy."""
