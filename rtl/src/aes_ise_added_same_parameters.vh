// In a toolchain with extensions, this file hands on the parameters of their units.
