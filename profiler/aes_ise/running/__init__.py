"""Runs a program on QEMU with the plugin, and says how it ended."""
