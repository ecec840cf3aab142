"""aes-ise bench: every unit set side by side, on libaes or on a user's program."""

import argparse
import difflib
import os
import runpy
import shlex
import shutil
import sys
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from aes_ise import extensions
from aes_ise.commands.common import named_in, say
from aes_ise.errors import AesIseError
from aes_ise.reports.destinations import STANDARD_OUTPUT, check_destinations, write_report
from aes_ise.reports.escaping import for_markdown, printable
from aes_ise.reports.pictures import check_picture
from aes_ise.running.limits import WHILE_COUNTING, add_limit_options, limits_of
from aes_ise.timing.models import DEFAULT_MODELS, MODELS, SYSTEMS
from aes_ise.timing.options import (
    add_model_options,
    model_from_options,
    number_from,
    real_up_to,
    refinements,
)
from aes_ise_bench import catalogue, check, papers, plots, program, tables, tls
from aes_ise_bench.hardware import Hardware, add_hardware_options, parse_hardware
from aes_ise_bench.jobs import Settings
from aes_ise_bench.operations import AES_KEY_BITS, MODES, MOST_BYTES, OPERATIONS
from aes_ise_bench.peers import PACKETS, PEERS
from aes_ise_bench.routes import DIRECT, ROUTES, STOCK_COMPILER
from aes_ise_bench.rows import USUAL, Case, Record, Row, as_csv, as_json
from aes_ise_bench.runner import measure_cases
from aes_ise_bench.saved_tables import SavedTable, read_table
from aes_ise_bench.selection import BUILDS, OFFSETS, select

DEFAULT_MODES = ["ctr", "gcm-seal"]
DEFAULT_OPERATIONS = ["key-expansion", "encrypt", "decrypt", *DEFAULT_MODES]
LIBRARY_OPTIONS = (
    *("backend", "op", "key_bits", "hash", "offset", "via", "stock_cc"),
    *("length", "aad", "cold", "peers", "papers", "check", "manual", "tls", "mhz"),
)


def _lengths(text: str) -> list[int]:
    return list(dict.fromkeys(number_from(0, MOST_BYTES)(part.strip()) for part in text.split(",")))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A LIST has commas, or is 'all'. Operations: " + ", ".join(OPERATIONS) + "."
    add = parser.add_argument
    add("sources", nargs="*", type=Path, metavar="FILE.c", help="measure this program, not libaes")
    add("-j", "--jobs", type=int, default=os.cpu_count() or 1, metavar="N")

    add = parser.add_argument_group("what to measure").add_argument
    add("--cpu", metavar="LIST", help=f"of {', '.join(MODELS)} (default: leon2,mips4k)")
    add("--units", metavar="SET", action="append", help="only what runs on this set; may repeat")
    add("--build", metavar="LIST", help="of speed, size (default: both; speed for a program)")
    add("--backend", metavar="LIST", help="back ends or peers (default: all of ours)")
    add("--op", metavar="LIST", help=f"or 'modes' (default: {','.join(DEFAULT_OPERATIONS)})")
    add("--key-bits", metavar="LIST", help="of 128, 192, 256 (default: 128)")
    add("--hash", metavar="LIST", help="implementations of GHASH (default: those that suit)")
    add("--length", type=_lengths, metavar="LIST", help="bytes of a mode's message (default: 4096)")
    add("--aad", type=number_from(0, MOST_BYTES), metavar="N", help="bytes of AAD (default: 16)")
    add("--cold", action="store_true", help="start each call with empty caches, not warm ones")
    add("--offset", metavar="LIST", help="of the data from a word boundary, 0 to 3 (default: 0)")
    add("--via", metavar="LIST", help=f"routes, of {', '.join(ROUTES)} (default: {DIRECT})")
    add("--stock-cc", metavar="CC", help="for that route (default: ours, without its builtins)")
    add("--little-endian", action="store_true", help="on MIPS")
    add("--peers", action="store_true", help="add OpenSSL, Mbed TLS, BearSSL and short packets")
    presets = parser.add_mutually_exclusive_group().add_argument
    presets("--papers", action="store_true", help="set the published figures beside ours")
    presets("--check", type=Path, metavar="CSV", help="measure its rows; fail if any got worse")
    presets("--tls", action="store_true", help="TLS records in Debian's OpenSSL, on MIPS Linux")
    presets("--manual", type=Path, metavar="CHECKOUT", help="rewrite the figures in its manual")
    add("--mhz", type=real_up_to(10**5), help=f"with --tls: the clock (default: {tls.USUAL_MHZ:g})")
    add("--exact", action="store_true", help="with --check: fail if any figure differs")
    add("--synth", action="store_true", help="synthesise unit sets whose figures are not installed")

    add = parser.add_argument_group("for a program").add_argument
    add("--extension", metavar="NAME", help="measure each program of this extension")
    add("--cflags", default="", metavar="FLAGS", help="more flags, as in --cflags='-I. -lm'")
    add("--args", default="", metavar="WORDS", help="its arguments")
    add("--stdin", type=Path, metavar="FILE", help="its input")

    add = parser.add_argument_group("output; - is standard output").add_argument
    for name in ("json", "csv", "markdown"):
        add(f"--{name}", type=Path, metavar="FILE")
    add("--plot", type=Path, metavar="FILE", help="cycles against bytes: .png, .svg or .pdf")
    add("--plot-area", type=Path, metavar="FILE", help="cycles against gates")
    add("--plot-time", type=Path, metavar="FILE", help="nanoseconds against gates")
    add_limit_options(parser, WHILE_COUNTING)
    add_hardware_options(parser)
    add_model_options(parser)


def _choose(
    option: str, text: str | None, known: Collection[str], default: Sequence[str]
) -> list[str]:
    if text is None:
        return list(default)
    chosen = []
    for name in text.lower().replace(" ", "").split(","):
        if name == "all" or (name == "modes" and option == "--op"):
            chosen += list(known) if name == "all" else MODES
        elif name in known or name.replace("+", "_") in known:
            chosen.append(name.replace("+", "_"))
        else:
            near = difflib.get_close_matches(name, known) if option == "--op" else []
            raise AesIseError(f"{option}: unknown '{name}'; try {', '.join(near or known)}")
    return list(dict.fromkeys(chosen))


def _cpus(options: argparse.Namespace) -> list[str]:
    archs = catalogue.installed_archs()
    default = [DEFAULT_MODELS[arch] for arch in archs or catalogue.ARCHS]
    if options.system:
        default = [SYSTEMS[options.system].name]
    return _choose("--cpu", options.cpu, MODELS, default)


def _operations(options: argparse.Namespace) -> list[str]:
    is_about_messages = options.length or options.aad is not None
    default = DEFAULT_MODES if is_about_messages else DEFAULT_OPERATIONS
    names = _choose("--op", options.op, OPERATIONS, default)
    modes = {name: lengths for name in names if (lengths := OPERATIONS[name].lengths)}
    if options.length and not modes:
        raise AesIseError("--length is for modes, and --op names none")
    if options.aad is not None and not any(OPERATIONS[name].takes_aad for name in names):
        raise AesIseError("--aad is for modes that take AAD, such as gcm-seal, and --op names none")
    for length in options.length or ():
        unable = [name for name, lengths in modes.items() if length not in lengths]
        if len(unable) == len(modes):
            rule = f"at least {modes[unable[0]].start} bytes, in steps of {modes[unable[0]].step}"
            raise AesIseError(f"--length {length}: {unable[0]} takes {rule}")
        if unable:
            say(f"left out, since they cannot take {length} bytes: {', '.join(unable)}")
    return names


def _selected_cases(options: argparse.Namespace) -> list[Case]:
    ciphers = catalogue.BASELINES
    ours = list(dict.fromkeys(name for cipher in ciphers for name in catalogue.backends(cipher)))
    backends = _choose("--backend", options.backend, [*ours, *PEERS], ours)
    sizes, offsets = [str(bits) for bits in AES_KEY_BITS], [str(n) for n in OFFSETS]
    operations = _operations(options)
    chosen = partial(
        select,
        _cpus(options),
        backends=backends + list(PEERS) * options.peers,
        key_bits=[int(n) for n in _choose("--key-bits", options.key_bits, sizes, ["128"])],
        builds=_choose("--build", options.build, BUILDS, BUILDS),
        hashes=_choose("--hash", options.hash, catalogue.hashes(), []),
        units=[catalogue.unit_set(text) for text in options.units or []],
        routes=_choose("--via", options.via, ROUTES, [DIRECT]),
        aad_bytes=USUAL if options.aad is None else options.aad,
    )
    wanted = [int(n) for n in _choose("--offset", options.offset, offsets, ["0"])]
    cases = list(chosen(operations, lengths=options.length or [USUAL], offsets=wanted))
    if options.peers and not (options.length or options.offset):
        modes = [name for name in operations if OPERATIONS[name].lengths]
        for length, offset in PACKETS:
            cases += chosen(modes, lengths=[length], offsets=[offset])
    return list(dict.fromkeys(cases))


def _cases(options: argparse.Namespace, saved: list[Row]) -> list[Case]:
    if not (options.papers or options.check):
        return _selected_cases(options)
    cases = [row.case for row in saved] if options.check else list(papers.cases())
    if options.cpu or options.system:
        return [case for case in cases if case.cpu in _cpus(options)]
    installed = [case for case in cases if MODELS[case.cpu].arch in catalogue.installed_archs()]
    if options.check and len(installed) < len(cases):
        lacking = next(case.cpu for case in cases if case not in installed)
        raise AesIseError(
            f"{options.check} has rows for {lacking}, whose compiler is not installed; "
            "name the models to check with --cpu"
        )
    return installed


def _present(options: argparse.Namespace, shown: list[tables.Table], records: list[Record]) -> None:
    markdown = "\n".join(f"### {for_markdown(t.title)}\n\n{t.markdown()}" for t in shown)
    texts = (options.json, as_json(records)), (options.csv, as_csv(records))
    for path, text in (*texts, (options.markdown, markdown)):
        if path:
            write_report(path, text)
    if not _writes_standard_output(options):
        write_report(STANDARD_OUTPUT, tables.for_terminal(shown))


def _writes_standard_output(options: argparse.Namespace) -> bool:
    return Path(STANDARD_OUTPUT) in (options.json, options.csv, options.markdown)


def _settings(options: argparse.Namespace, folder: str) -> Settings:
    return Settings(
        Path(folder),
        options.jobs,
        options.little_endian,
        options.stock_cc,
        options.synth,
        limits_of(options),
    )


def _plots(options: argparse.Namespace) -> list[tuple[Path, bool, bool]]:
    """Each file, whether it has area on its x axis, and whether time on its y axis."""
    kinds = (options.plot, False, False), (options.plot_area, True, False)
    return [kind for kind in (*kinds, (options.plot_time, True, True)) if kind[0]]


def _outputs(options: argparse.Namespace) -> list[Path]:
    pictures = (path for path, _, _ in _plots(options))
    return [path for path in (options.json, options.csv, options.markdown, *pictures) if path]


def _check_outputs(options: argparse.Namespace, inputs: Sequence[str | Path | None] = ()) -> None:
    check_destinations(_outputs(options), [*options.sources, options.check, *inputs])


def _sources(options: argparse.Namespace) -> list[list[Path]]:
    """Those of each program."""
    if options.extension is None:
        return [options.sources]
    if options.sources:
        raise AesIseError("give either --extension or a program")
    folders = extensions.folders()
    folder = folders.get(Path(options.extension).name)
    if not folder:
        known = f"there are {', '.join(folders)}" if folders else "see ./build.sh --extension"
        raise AesIseError(f"the toolchain has no extension '{options.extension}'; {known}")
    if not (programs := sorted(folder.glob("programs/*.c"))):
        raise AesIseError(f"{folder.name} has no programs/*.c; its back ends need no option")
    return [[path] for path in programs]


def _bench_program(options: argparse.Namespace, folder: str) -> int:
    for name in LIBRARY_OPTIONS:
        if (value := getattr(options, name)) is not None and value is not False:
            raise AesIseError(f"--{name.replace('_', '-')} is for libaes, not for a program")
    try:
        cflags, arguments = shlex.split(options.cflags), shlex.split(options.args)
    except ValueError as error:
        raise AesIseError(f"--cflags or --args: {error}") from None
    settings = _settings(options, folder)
    models = [model_from_options(cpu, options) for cpu in _cpus(options)]
    stdin = options.stdin.read_bytes() if options.stdin else b""
    programs = [program.Program(each, cflags, arguments, stdin) for each in _sources(options)]
    _check_outputs(options, [options.stdin, *named_in([*cflags, *arguments])])
    for measured in programs if _outputs(options) else ():
        _check_outputs(options, program.files_read(settings, measured, models))
    builds = _choose("--build", options.build, BUILDS, ["speed"])
    unit_sets = [catalogue.unit_set(text) for text in options.units or []]
    hardware = Hardware().refined(options)
    groups: dict[str, list[program.Outcome]] = {}
    records: list[Record] = []
    for measured in programs:
        own = program.compare(settings, measured, models, builds, unit_sets, hardware)
        source = {"program": measured.sources[0].name} if options.extension else {}
        records += [outcome.flattened() | source for group in own.values() for outcome in group]
        groups |= own
    _present(options, program.outcome_tables(groups, dropped_repeats=not options.units), records)
    for path, by_area, in_time in _plots(options):
        panels = program.panels(groups, by_area, in_time)
        plots.plot(path, panels, by_area, "nanoseconds" if in_time else "cycles")
    return int(any(record["cycles"] and record["note"] for record in records))


def _bench_tls(options: argparse.Namespace, folder: str) -> int:
    others = {
        *LIBRARY_OPTIONS,
        "build",
        "cflags",
        "args",
        "stdin",
        "plot",
        "plot_area",
        "plot_time",
    }
    for name in sorted(others - {"tls", "mhz", "length"} | vars(Hardware()).keys()):
        if getattr(options, name) not in (None, False, ""):
            raise AesIseError(f"--{name.replace('_', '-')} has no meaning with --tls")
    if options.mhz == 0:
        raise AesIseError("--mhz must be above 0")
    model = model_from_options(options.cpu or DEFAULT_MODELS["mips"], options)
    unit_sets = [catalogue.unit_set(text) for text in options.units or []]
    cases = tls.cases_of(unit_sets, options.length or [*tls.LENGTHS])
    records = tls.measure_cases(
        _settings(options, folder), model, cases, options.mhz or tls.USUAL_MHZ
    )
    _present(options, tls.tables_of(records), records)
    return 0


def _report_check(options: argparse.Namespace, saved: SavedTable, measured: dict[Case, Row]) -> int:
    checked = [row for row in saved.rows if row.case in measured]
    found = check.findings(checked, saved.columns, measured, options.exact)
    verdict = "differ from" if options.exact else "are worse than in"
    lines = [*found, f"{len(found)} of {len(checked)} rows {verdict} {options.check}"]
    if left_out := len(saved.rows) - len(checked):
        say(f"{left_out} rows of {options.check} are for other models, and were not checked")
    destination = None if _writes_standard_output(options) else STANDARD_OUTPUT
    write_report(destination, "".join(f"{printable(line)}\n" for line in lines))
    return int(bool(found))


def _refined(case: Case, options: argparse.Namespace) -> Case:
    """The case under the model that the options ask for."""
    given = refinements(options)
    case = replace(
        case,
        system=options.system or case.system,
        options=case.options if case.options.endswith(given) else f"{case.options} {given}".strip(),
        cold=options.cold or case.cold,
        hardware=str(parse_hardware(case.hardware).refined(options)),
    )
    if not case.model.has_caches and case.cold:
        raise AesIseError("--cold needs caches: give --system, --icache or --dcache")
    return case


def _measure(options: argparse.Namespace, cases: list[Case], folder: str) -> dict[Case, Row]:
    if not cases:
        raise AesIseError("no benchmark matches all of these filters")
    stock_archs = {MODELS[case.cpu].arch for case in cases if case.via == STOCK_COMPILER}
    if options.stock_cc and len(stock_archs) != 1:
        raise AesIseError(f"--stock-cc needs --via {STOCK_COMPILER}, and --cpu for its own CPU")
    refined = {case: _refined(case, options) for case in cases}
    rows = measure_cases(_settings(options, folder), refined.values())
    return {case: rows[refined[case]] for case in cases}


def _rewrite_manual(options: argparse.Namespace, folder: str) -> dict[Case, Row]:
    """The checkout has its own writer, which knows what its pages show."""
    writer = options.manual / "bench/manual.py"
    if not writer.is_file():
        raise AesIseError(f"{options.manual} is not a checkout of aes-ise: it has no {writer}")
    if options.system or options.cold or refinements(options) or str(Hardware().refined(options)):
        raise AesIseError("--manual chooses its own models, and takes no option for them")
    sys.path.insert(0, str(writer.parent))
    sys.dont_write_bytecode = True
    rewrite = runpy.run_path(str(writer))["rewrite"]
    return dict(rewrite(options.manual, lambda cases: _measure(options, cases, folder)))


def _bench_library(options: argparse.Namespace, folder: str) -> int:
    if options.cflags or options.args or options.stdin:
        raise AesIseError("--cflags, --args and --stdin need a program to measure")
    saved = read_table(options.check) if options.check else SavedTable([], [])
    if options.manual:
        measured = _rewrite_manual(options, folder)
    else:
        measured = _measure(options, _cases(options, saved.rows), folder)
    rows = list(measured.values())
    if options.papers:
        shown = [papers.table(measured), papers.summary(measured)]
    else:
        shown = [] if options.check or options.manual else tables.result_tables(rows)
    _present(options, shown, [row.flattened() for row in rows])
    for path, by_area, in_time in _plots(options):
        y_label = f"{'nanoseconds' if in_time else 'cycles'} per block"
        plots.plot(path, tables.panels(rows, by_area, in_time), by_area, y_label)
    return _report_check(options, saved, measured) if options.check else 0


def execute(options: argparse.Namespace) -> int:
    if options.jobs < 1:
        raise AesIseError("--jobs must be at least 1")
    if options.stock_cc and not shutil.which(options.stock_cc):
        raise AesIseError(f"--stock-cc: there is no program called {options.stock_cc}")
    if options.exact and not options.check:
        raise AesIseError("--exact needs --check CSV")
    if options.mhz is not None and not options.tls:
        raise AesIseError("--mhz needs --tls; see --core-period")
    _check_outputs(options)
    for path, _, _ in _plots(options):
        check_picture(path)
    with tempfile.TemporaryDirectory(prefix="aes-ise-bench.") as folder:
        is_program = options.sources or options.extension is not None
        bench = _bench_program if is_program else _bench_tls if options.tls else _bench_library
        return bench(options, folder)
