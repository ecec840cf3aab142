# The units in Verilog: see docs/hardware.md.  SPDX-License-Identifier: MIT
#
#   make check                  lint, simulate and replay
#   make area                   measure every unit set, and write area.tsv
#   make area UNITS=sbox,clmul  measure one set, and only print it
#
# UNITS also restricts lint and simulate to one set, with CLMUL_CYCLES as its parameter.

BUILD = ../build/rtl
PYTHON = python3
UNITS =
CLMUL_CYCLES = 1
AREA_TABLE = area.tsv

# The replay needs the toolchain: from PATH, or else from where build.sh puts it.
export PATH := $(PATH):$(CURDIR)/../toolchain/bin
export PYTHONDONTWRITEBYTECODE = 1

only = $(if $(UNITS),--units "$(UNITS)" --clmul-cycles "$(CLMUL_CYCLES)")

.PHONY: check lint simulate replay area vectors
.NOTPARALLEL:

check: lint simulate replay

lint simulate replay:
	@$(PYTHON) tools/verify.py $@ --build "$(BUILD)" $(only)

simulate replay: vectors

vectors:
	@mkdir -p "$(BUILD)"
	@$(CC) -std=c11 -O1 -Wall -Wextra -I../isa check/vectors.c -o "$(BUILD)/vectors"

area:
	@$(PYTHON) tools/synthesize.py $(if $(UNITS),$(only),--output "$(AREA_TABLE)")
