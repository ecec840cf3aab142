"""Lints the design, simulates it against isa/, and replays QEMU's instructions on it.

SPDX-License-Identifier: MIT
"""

import argparse
import sys
from pathlib import Path

import qemu_trace
from design import (
    SOURCES,
    UNITS,
    Configuration,
    add_configuration_options,
    parse_units,
    run,
    table_configurations,
)

CPUS = ("sparc", "mips")

# Sets in which units share S-boxes and multipliers in ways that no back end's set does.
MIXTURES = ["sbox,mixcol,aesenc,smix", "mixcol,aesenc,tile", "mixcol4,smix,mmul16"]


def configurations() -> list[Configuration]:
    """Each unit and back end's set on one CPU or the other, and everything together on both."""
    rows = [c for c in table_configurations() if c.units == ("clmul",) or "clmul" not in c.units]
    rows += [Configuration(parse_units(units)) for units in MIXTURES]
    rows = [row._replace(cpu=CPUS[number % 2]) for number, row in enumerate(rows)]
    return [*rows, Configuration(UNITS, 1, "sparc"), Configuration(UNITS, 4, "mips")]


def lint(configuration: Configuration) -> bool:
    parameters = [f"-G{name}={value}" for name, value in configuration.parameters().items()]
    options = ["--lint-only", "-Wall", "--default-language", "1364-2005", "--top-module", "aes_ise"]
    run("verilator", *options, "-Isrc", *parameters, *SOURCES)
    print(f"PASS: lint {configuration}")
    return True


def simulate(configuration: Configuration, build: Path, source: str, feed: str = "") -> bool:
    """Runs the test bench on the vectors of SOURCE, which is model or replay."""
    arguments = [source, configuration.cpu, str(configuration.clmul_cycles)]
    vectors = run(build / "vectors", *arguments, *configuration.mnemonics(), feed=feed)
    (build / "vectors.txt").write_text(vectors)

    parameters = ",".join(f".{name}({n})" for name, n in configuration.parameters().items())
    options = ["-g2005", "-Isrc", f"-DPARAMETERS={parameters}", "-s", "testbench"]
    run("iverilog", *options, "-o", build / "testbench", "check/testbench.v", *SOURCES)
    report = run("vvp", "-n", "testbench", "+vectors=vectors.txt", folder=build)

    count = vectors.count("\n")
    passed = f"{count} vectors, 0 errors" in report.splitlines()
    if not passed:
        print(report, end="")
    print(f"{'PASS' if passed else 'FAIL'}: {source} {configuration}: {count} vectors")
    return passed


def replay(configuration: Configuration, build: Path) -> bool:
    cpu = configuration.cpu
    program = build / f"workload-{cpu}"
    run(f"{cpu}-elf-gcc", "-O2", "check/workload.c", "-laes", "-llegacy-ciphers", "-o", program)
    executed = list(qemu_trace.trace(cpu, program))
    missed = set(configuration.mnemonics()) - {mnemonic for mnemonic, _ in executed}
    if missed:
        print(f"FAIL: the workload on {cpu} never executed {', '.join(sorted(missed))}")
    feed = "".join(line for _, line in executed)
    return simulate(configuration, build, "replay", feed) and not missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["lint", "simulate", "replay"])
    parser.add_argument("--build", type=Path, required=True, help="folder for build products")
    add_configuration_options(parser)
    options = parser.parse_args()
    build = options.build.resolve()

    if options.units:
        chosen = [Configuration(options.units, options.clmul_cycles, cpu) for cpu in CPUS]
    else:
        chosen = configurations()
    if options.step == "lint":
        verdicts = [lint(configuration) for configuration in chosen]
    elif options.step == "simulate":
        verdicts = [simulate(configuration, build, "model") for configuration in chosen]
    else:
        verdicts = [replay(Configuration(UNITS, options.clmul_cycles, cpu), build) for cpu in CPUS]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
