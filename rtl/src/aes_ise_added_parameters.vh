// In a toolchain with extensions, this file has a parameter for each of their units.
