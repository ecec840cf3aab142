"""Reads a program's file: its ELF headers, symbols, code and source lines."""
