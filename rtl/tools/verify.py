"""Lints the design, simulates it against isa/, and replays QEMU's instructions on it.

SPDX-License-Identifier: MIT
"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from benches import EVERY_UPSET, Trial, mnemonics, workload
from configurations import add_design_options, area_designs, chosen_design, forms, parse_units, run

from aes_ise_synth.design import UNITS, Design

CPUS = ("sparc", "mips")
ON_TWO_PORTS = tuple(unit for unit in UNITS if unit != "smixw")

# Sets in which units share S-boxes and multipliers in ways that no back end's set does.
MIXTURES = ["sbox,mixcol,aesenc,smix", "mixcol,aesenc,tile", "mixcol4,smix,mmul16"]

# The sets whose other forms are tried without --thorough.
MAIN = ["sbox4s,mixcol4s", "tile", "smix", "sbox,mixcol4", "mmul16"]

# What went wrong in real LEONs with the module of the first release: the units, and the cause.
FAILURES = [
    (Design(("clmul",), clmul_cycles=4), "misses"),
    (Design(("mmul16",)), "misses"),
    (Design(("desf",)), "interrupts"),
    (Design(("desf",)), "traps"),
]


def alone(design: Design) -> Trial:
    return Trial("execute_stage", "aes_ise", design)


def in_leon(design: Design) -> Trial:
    module = "aes_ise_pipeline" if design.has("smixw") else "aes_ise_leon"
    return Trial("leon", module, design, EVERY_UPSET)


def on_udi(design: Design) -> Trial:
    return Trial("udi", "aes_ise_udi", replace(design, cpu="mips", stages=2, decode="execute"))


def trials_of(design: Design) -> list[Trial]:
    """In every module that can have it."""
    trials = [alone(replace(design, cpu=cpu)) for cpu in CPUS if design.stages == 1]
    fits_udi = design.stages == 2 and design.clmul_cycles == 1 and not design.has("smixw")
    return [*trials, in_leon(design), *[on_udi(design)] * fits_udi]


def model_trials(is_thorough: bool) -> list[Trial]:
    """Each unit and back end's set on one CPU or the other, all together, and the other forms."""
    sets = [d for d in area_designs() if d.units == ("clmul",) or not d.has("clmul")]
    sets += [Design(parse_units(units)) for units in MIXTURES]
    trials = [alone(replace(design, cpu=CPUS[number % 2])) for number, design in enumerate(sets)]
    trials.append(alone(Design(UNITS, clmul_cycles=4, cpu="mips")))
    if not is_thorough:
        main = [form for units in MAIN for form in forms(Design(parse_units(units)))[1:]]
        stateful = Design(parse_units("sbox,gfmmul,desf"))
        return [*trials, *map(in_leon, main), in_leon(stateful), on_udi(stateful)]
    trials.append(alone(Design(UNITS)))
    for design in (*sets, Design(ON_TWO_PORTS), Design(UNITS, clmul_cycles=8)):
        both = replace(design, stages=2, sbox="fast", decode="early")
        trials += [in_leon(form) for form in (*forms(design), both)]
        trials += [t for t in trials_of(replace(design, stages=2)) if t.bench == "udi"]
    return trials


def replay_trials(clmul_cycles: int, is_thorough: bool) -> list[Trial]:
    slow = Design(UNITS, clmul_cycles=4)
    small, fast, two_stage = forms(replace(slow, units=ON_TWO_PORTS))
    # aes_ise cannot know what retires, but rubbish must not harm it.
    stalling = replace(slow, units=("mmul16", "clmul"))
    trials = [
        in_leon(two_stage),
        in_leon(Design(("smixw", "tile"), sbox="fast", decode="early")),
        on_udi(Design(ON_TWO_PORTS)),
        Trial("leon", "aes_ise", stalling, ("holds", "misses", "rubbish")),
    ]
    more = [alone(Design(UNITS, clmul_cycles=clmul_cycles, cpu=cpu)) for cpu in CPUS]
    more += [in_leon(small), in_leon(fast), in_leon(replace(slow, stages=2, decode="early"))]
    return trials + more * is_thorough


def verdict(has_passed: bool, text: str) -> bool:
    print(f"{'PASS' if has_passed else 'FAIL'}: {text}", flush=True)
    return has_passed


def lint(trial: Trial) -> bool:
    parameters = [f"-G{name}={value}" for name, value in trial.parameters().items()]
    options = ["--lint-only", "-Wall", "--default-language", "1364-2005", "-Isrc"]
    files = [f"{path.parent.name}/{path.name}" for path in trial.files()]
    run("verilator", *options, "--top-module", trial.module, *parameters, *files)
    return verdict(True, f"lint {trial.module}: {trial.design}")


def simulate(trial: Trial, source: str, build: Path) -> bool:
    count, complaints = trial.simulate(source, build)
    print(complaints, end="")
    return verdict(not complaints, f"{source} {trial}: {count} vectors")


def covers_every_instruction(cpu: str, build: Path) -> bool:
    missed = set(mnemonics(Design(UNITS))) - {step.mnemonic for step in workload(cpu, build)}
    return verdict(not missed, f"the workload on {cpu} leaves out {sorted(missed) or 'nothing'}")


def shows_failure(design: Design, cause: str, released: Path, build: Path) -> bool:
    """The old module is right under holds alone and wrong with this cause.  The new is right."""
    old = Trial("leon", "aes_ise", design, ("holds",), released)
    _, without = old.simulate("replay", build)
    _, with_cause = replace(old, upsets=(cause,)).simulate("replay", build)
    _, adapted = Trial("leon", "aes_ise_leon", design, (cause,)).simulate("replay", build)
    print(without + adapted, end="")
    has_passed = "wrong result" in with_cause and not without and not adapted
    totals = with_cause.strip().rpartition("\n")[2] or "no error"
    return verdict(has_passed, f"{cause} break only the released {design}: {totals}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="+", choices=["lint", "simulate", "replay"])
    parser.add_argument("--build", type=Path, required=True, help="folder for build products")
    parser.add_argument("--thorough", action="store_true", help="every form of every set")
    parser.add_argument("--released", type=Path, help="rtl/src of the first release, to replay too")
    add_design_options(parser)
    options = parser.parse_args()
    build = options.build.resolve()

    trials = trials_of(chosen_design(options)) if options.units else model_trials(options.thorough)
    verdicts = []
    if "lint" in options.steps:
        verdicts += [lint(trial) for trial in trials]
    if "simulate" in options.steps:
        verdicts += [simulate(trial, "model", build) for trial in trials]
    if "replay" in options.steps:
        verdicts += [covers_every_instruction(cpu, build) for cpu in CPUS]
        replays = replay_trials(options.clmul_cycles, options.thorough)
        verdicts += [simulate(trial, "replay", build) for trial in replays]
        if options.released:
            verdicts += [shows_failure(*f, options.released.resolve(), build) for f in FAILURES]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
