"""Runs, profiles and checks SPARC and MIPS programs that use the AES extensions."""
