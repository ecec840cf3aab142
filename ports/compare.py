#!/usr/bin/env python3
"""Prints the cycles per block of a library's AES-128-CTR and GCM, stock and on libaes.

This is a short form of `aes-ise bench --via LIBRARY`, with the default back end of each set.
"""

import argparse
import json
import subprocess
import sys
from typing import Any

MODELS = {"sparc": "leon2", "mips": "mips4k"}


def output_of(*command: str, stdin: str = "") -> str:
    try:
        return subprocess.check_output(command, input=stdin, text=True)
    except FileNotFoundError:
        sys.exit(f"compare.py: {command[0]} is not in PATH")
    except subprocess.CalledProcessError:
        sys.exit(f"compare.py: {command[0]} failed")


def measure(library: str, cpu: str, units: str) -> list[dict[str, Any]]:
    """The rows of CTR and then of GCM, each first stock and then on libaes."""
    preprocess = [f"{cpu}-elf-gcc", f"-maes-ise={units}", "-imacros", "libaes.h", "-E", "-P", "-"]
    backend, ghash = output_of(*preprocess, stdin="LIBAES_BACKEND LIBAES_GHASH").split()
    choice = ["--via", library, "--cpu", MODELS[cpu], "--backend", json.loads(backend)]
    work = ["--hash", ghash, "--op", "ctr,gcm-seal", "--build", "speed"]
    return list(json.loads(output_of("aes-ise", "bench", *choice, *work, "--json", "-"))["results"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=("openssl", "mbedtls"))
    parser.add_argument("cpu", choices=MODELS)
    parser.add_argument("units", nargs="*", default=["sbox4s,mixcol4s,clmul"], help="unit sets")
    options = parser.parse_args()
    measured = [measure(options.library, options.cpu, units) for units in options.units]

    print(f"| {options.library} on {MODELS[options.cpu]} | CTR | GCM |\n|---|--:|--:|")
    print("| stock |", *(f"{row['cycles_per_block']:,.0f} |" for row in measured[0][::2]))
    for units, rows in zip(options.units, measured, strict=True):
        cells = (f"{row['cycles_per_block']:,.0f} ({row['speedup']:.1f}×) |" for row in rows[1::2])
        print(f"| {units} |", *cells)
    print("\nEach gain is against the library's own AES at its fastest.")


if __name__ == "__main__":
    main()
