"""Turns what the plugin recorded into profiles and differences between traces."""
