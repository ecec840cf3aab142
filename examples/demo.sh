#!/usr/bin/env bash
# Compiles demo.c with and without the extension, runs it, and compares cycles and bytes.
# Usage: demo.sh [sparc] [mips], with the toolchain on PATH.
set -euo pipefail
source=$(dirname "${BASH_SOURCE[0]}")/demo.c
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
(($#)) || set -- sparc mips

# Prints the model, and the back end, cycles and code bytes of the function that encrypts the block.
block_figures() {
    python3 - "$1" <<'END'
import json, sys
report = json.load(open(sys.argv[1]))
block = next(f for f in report["functions"] if f["name"].endswith("_aes128_encrypt"))
backend = block["name"].removeprefix("libaes_").removesuffix("_aes128_encrypt")
print(report["cpu"], backend, block["total_cycles"], block["bytes"])
END
}

row() { printf '%-7s %-17s %-16s %-32s %-6s %7s %9s %6s\n' "$@"; }

printf '\n%s\n\n' "One AES-128 block: CPU-elf-gcc -O2 -maes-ise=UNITS examples/demo.c -laes"
row model units "back end" "ciphertext" "" cycles speed-up bytes
for cpu; do
    for units in none aesenc sbox,mixcol4 sbox4s,mixcol4s tile; do
        "$cpu-elf-gcc" -O2 -maes-ise=$units "$source" -laes -o "$folder/demo"
        aes-ise profile --units $units --json "$folder/report.json" "$folder/demo" \
            >"$folder/output" 2>"$folder/table" || { cat "$folder/output" "$folder/table" && exit 1; }
        read -r ciphertext verdict <"$folder/output"
        read -r model backend cycles bytes < <(block_figures "$folder/report.json")
        [[ $units != none ]] || baseline=$cycles
        tenths=$(((20 * baseline / cycles + 1) / 2))
        row "$model" $units "$backend" "$ciphertext" "$verdict" "$cycles" \
            "$((tenths / 10)).$((tenths % 10))x" "$bytes"
    done
done
printf '%s\n' "" "Cycles and bytes are the block function's. Speed-up is against constant-time software." \
    "For tables, size builds and the modes: aes-ise bench"
