#!/usr/bin/env python3
"""Prints the cycles per block of a library's AES-128-CTR and GCM, stock and on libaes."""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

BLOCKS = 256
MODELS = {"sparc": "leon2", "mips": "mips4k"}
LIBRARIES = {"openssl": "-lcrypto", "mbedtls": "-lmbedcrypto"}
STOCK = {
    "openssl": ["-l:openssl-stock-aes.o"],
    "mbedtls": ["-l:mbedtls-stock-aes.o", "-DMBEDTLS_WITHOUT_LIBAES"],
}


@dataclass
class Measurement:
    result: str
    cycles: list[float]


def run(*command: str | Path) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        sys.exit(f"compare.py: {command[0]} is not in PATH")
    if done.returncode != 0:
        sys.exit(f"{done.stderr}compare.py: {command[0]} failed")
    return done.stdout


def measure(library: str, cpu: str, flags: list[str]) -> Measurement:
    source = Path(__file__).with_name("speed") / f"{library}.c"
    with tempfile.TemporaryDirectory() as folder:
        program, report = Path(folder, library), Path(folder, "profile.json")
        run(f"{cpu}-elf-gcc", "-O2", source, *flags, LIBRARIES[library], "-laes", "-o", program)
        result = run("aes-ise", "profile", "--cpu", MODELS[cpu], "--json", report, program)
        totals = {f["name"]: f["total_cycles"] for f in json.loads(report.read_text())["functions"]}
    return Measurement(result, [totals[f"measure_{mode}"] / BLOCKS for mode in ("ctr", "gcm")])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", choices=LIBRARIES)
    parser.add_argument("cpu", choices=MODELS)
    parser.add_argument("units", nargs="*", default=["sbox4s,mixcol4s,clmul"], help="unit sets")
    options = parser.parse_args()
    if "/" not in run(f"{options.cpu}-elf-gcc", f"-print-file-name={options.library}-stock-aes.o"):
        sys.exit(f"compare.py: the port is not installed; run ./build.sh {options.library}")

    stock = measure(options.library, options.cpu, STOCK[options.library])
    print(f"| {options.library} on {MODELS[options.cpu]} | CTR | GCM |\n|---|--:|--:|")
    print("| stock |", *(f"{cycles:,.0f} |" for cycles in stock.cycles))
    for units in options.units:
        port = measure(options.library, options.cpu, [f"-maes-ise={units}"])
        if port.result != stock.result:
            sys.exit(f"compare.py: the ciphertext with {units} is not the stock library's")
        pairs = zip(stock.cycles, port.cycles, strict=True)
        print(f"| {units} |", *(f"{new:,.0f} ({old / new:.1f}×) |" for old, new in pairs))


if __name__ == "__main__":
    main()
