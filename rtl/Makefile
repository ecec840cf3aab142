# The units in Verilog: see docs/hardware.md.  SPDX-License-Identifier: MIT
#
#   make check                  lint, simulate and replay
#   make area                   count the gates of every unit set, and write area.tsv
#   make area UNITS=sbox,clmul  count those of one set, and only print them
#   make slots                  write src/aes_ise_slots.vh from the table of instructions
#   make timing                 measure clocks and energy, and write timing.tsv
#
# UNITS also restricts lint and simulate to one set, with CLMUL_CYCLES, STAGES and SBOX as its form.
# THOROUGH=1 checks every form of every set.  RELEASED=FOLDER replays the first release's rtl/src too.

BUILD = ../build/rtl
PYTHON = python3
UNITS =
CLMUL_CYCLES = 1
STAGES = 1
SBOX = small
THOROUGH =
RELEASED =
AREA_TABLE = area.tsv
TIMING_TABLE = timing.tsv
SLOTS = src/aes_ise_slots.vh

# The replay needs the toolchain: from PATH, or else from where build.sh puts it.
export PATH := $(PATH):$(CURDIR)/../toolchain/bin
export PYTHONPATH = $(CURDIR):$(CURDIR)/../profiler
export PYTHONDONTWRITEBYTECODE = 1

only = $(if $(UNITS),--units "$(UNITS)" --clmul-cycles "$(CLMUL_CYCLES)" --stages "$(STAGES)" \
    --sbox "$(SBOX)")
compile = mkdir -p "$(BUILD)" && $(CC) -std=c11 -O1 -Wall -Wextra -Werror -I../isa

.PHONY: check lint simulate replay area timing slots vectors words
.NOTPARALLEL:

check: lint simulate replay

lint simulate replay:
	@$(PYTHON) tools/verify.py $@ --build "$(BUILD)" $(only) $(if $(THOROUGH),--thorough) \
	    $(if $(RELEASED),--released "$(RELEASED)")

simulate replay: vectors

vectors:
	@$(compile) check/vectors.c -o "$(BUILD)/vectors"

slots:
	@$(compile) flow/slots.c -o "$(BUILD)/slots" && "$(BUILD)/slots" >"$(SLOTS)"

words:
	@$(compile) flow/words.c -o "$(BUILD)/words" && "$(BUILD)/words" >"$(BUILD)/words.tsv"

area:
	@$(PYTHON) tools/synthesize.py $@ $(if $(UNITS),$(only),--output "$(AREA_TABLE)")

timing: words
	@$(PYTHON) tools/synthesize.py $@ --words "$(BUILD)/words.tsv" \
	    $(if $(UNITS),$(only),--output "$(TIMING_TABLE)")
