"""Checks the instruction tables, and makes what the tools need to know an extension."""
