/* In a toolchain that is built with extensions, this file includes their functions. */
