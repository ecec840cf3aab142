"""The samples are those of a hand-worked program, and the statistics those of the textbook."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from profiler_tools import COMPILERS, aes_ise, assemble, assert_refused, function

Build = Callable[..., Path]
EXAMPLE = Path(__file__).parents[2] / "examples/power.c"
MODELS = ["weight", "overwrite", "operand1", "operand2", "result"]
KEY = "2b7e151628aed2a6abf7158809cf4f3c"

# Each reads records of two words, and for each calls `traced` with their address.
LOOPS = {
    "sparc": """1: clr %o0; set record, %o1; mov 8, %o2; mov 3, %g1; ta 0x10; cmp %o0, 8; bne 2f
        clr %o2; set record, %o0; call traced; clr %o1; ba 1b; nop; 2:""",
    "mips": """1: li $4, 0; la $5, record; li $6, 8; li $2, 4003; syscall; beqz $2, 2f
        li $9, 0; la $4, record; jal traced; li $8, 0; b 1b; nop; 2:""",
}
ADDITIONS = {
    "sparc": "ld [%o0], %o1; ld [%o0 + 4], %o2; xor %o1, %o2, %o1; retl; nop",
    "mips": "lw $8, 0($4); lw $9, 4($4); xor $8, $8, $9; jr $31; nop",
}
WORDS = ["--function", "traced", "--key-bytes", 4, "--input-bytes", 4]


def words_program(path: Path, cpu: str, body: str) -> Path:
    return assemble(path, cpu, LOOPS[cpu], function("traced", body) + ".data; record: .word 0, 0")


def power(*command: object) -> dict[str, Any]:
    result = aes_ise("power", "--json", "-", *command)
    assert result.returncode < 2, result.stderr
    report = json.loads(result.stdout)
    assert result.returncode == bool(report.get("leaks"))
    return report


def saved(folder: Path) -> dict[str, np.ndarray]:
    return {path.stem: np.load(path) for path in folder.iterdir()}


def bits(rows: np.ndarray) -> list[int]:
    return [int.from_bytes(row.tobytes(), "big").bit_count() for row in rows]


@pytest.fixture(scope="module")
def aes(tmp_path_factory: pytest.TempPathFactory) -> Build:
    def compiled(target: str, flag: str) -> Path:
        path = tmp_path_factory.mktemp("aes") / "plain"
        flags = ["-O2", "-g", "-Wall", "-Wextra", "-Werror", flag]
        subprocess.run([*COMPILERS[target], *flags, EXAMPLE, "-laes", "-o", path], check=True)
        return path

    return compiled


@pytest.mark.parametrize("cpu", ["sparc", "mips"])
def test_the_samples_and_t(tmp_path: Path, cpu: str) -> None:
    program = words_program(tmp_path / "add", cpu, ADDITIONS[cpu])
    options = ["--traces", 2101, "--input", "ffffff00", "--save", tmp_path / "traces"]
    report = power(*WORDS, *options, program)
    arrays = saved(tmp_path / "traces")
    keys, inputs, fixed = arrays["keys"], arrays["inputs"], arrays["fixed"]

    assert all(arrays[name].shape == (2101, 5) for name in MODELS)
    assert list(np.diff(arrays["addresses"])) == [4] * 4
    assert abs(fixed.sum() - 1050) <= 2 and set(bits(inputs[fixed])) == {24}
    assert len(np.unique(inputs[~fixed], axis=0)) == (~fixed).sum()
    assert arrays["weight"][:, :3].T.tolist() == [bits(keys), bits(inputs), bits(keys ^ inputs)]
    assert arrays["overwrite"][:, :3].T.tolist() == [bits(keys), bits(inputs), bits(inputs)]
    assert arrays["result"][:, :3].T.tolist() == [bits(keys), bits(keys ^ inputs), bits(keys)]
    assert arrays["operand2"][:, 2].tolist() == bits(inputs ^ np.array([0, 0, 0, 4], np.uint8))
    assert arrays["operand1"][:, 1].tolist() == [0] * 2101

    one, other = arrays["weight"][fixed, 1], arrays["weight"][~fixed, 1]
    t = (one.mean() - other.mean()) / np.sqrt(sum(g.var(ddof=1) / len(g) for g in (one, other)))
    load = report["leaks"][0]
    assert (load["index"], load["function"]) == (1, "traced")
    assert load["t"]["weight"] == pytest.approx(t)


def test_shares_leak_only_where_they_meet(tmp_path: Path) -> None:
    options = ["--function", "traced", "--key-bytes", 0, "--input", "ffffffff", "--shares", 2]

    def leaks(between: str, register: str, *more: str) -> set[str]:
        body = f"ld [%o0], %o1; {between}; ld [%o0 + 4], {register}; retl; nop"
        report = power(
            *options, *more, "--traces", 400, words_program(tmp_path / "p", "sparc", body)
        )
        return {model for leak in report["leaks"] for model in leak["t"]}

    assert leaks("clr %o3", "%o2") == set()
    assert leaks("clr %o3", "%o1") == {"overwrite"}
    assert leaks("nop", "%o2") == {"result"}
    assert "weight" in leaks("clr %o3", "%o2", "--zero-masks")


def test_noise_and_seeds(tmp_path: Path) -> None:
    program = words_program(tmp_path / "add", "sparc", ADDITIONS["sparc"])

    def traces(name: str, seed: int) -> np.ndarray:
        options = ["--noise", 3, "--model", "weight", "--seed", seed, "--save", tmp_path / name]
        assert list(power(*WORDS, "--traces", 2000, *options, program)["models"]) == ["weight"]
        return saved(tmp_path / name)["weight"]

    first = traces("first", 1)
    assert first[:, 4].std() == pytest.approx(3, rel=0.1)
    assert (first == traces("again", 1)).all() and (first != traces("other", 2)).all()


@pytest.mark.parametrize(
    ("target", "flag"),
    [("sparc", "-DLIBAES_BACKEND=ttable"), ("mipsel", "-maes-ise=sbox4,mixcol4")],
)
def test_cpa_recovers_the_key(aes: Build, target: str, flag: str) -> None:
    options = ["--function", "traced", "--cpa", "--key", KEY, "--traces", 1500]
    report = power(*options, aes(target, flag))
    assert bytes(each["guess"] for each in report["key_bytes"]).hex() == KEY
    assert report["traces_to_recover"] == max(b["traces_to_recover"] for b in report["key_bytes"])


def test_plots_and_an_attack_that_drowns(aes: Build, tmp_path: Path) -> None:
    program = aes("leon3-board", "-maes-ise=sbox4,mixcol4")
    options = ["--function", "traced", "--traces", 100, "--plot", tmp_path / "plot.svg"]
    assert power(*options, "--cpa", "--noise", 1000, program)["traces_to_recover"] is None
    assert "rank of the right guess" in (tmp_path / "plot.svg").read_text()
    text = aes_ise("power", *options, program).stdout.decode()
    assert "Leak: |t| reaches 4.5" in text and "libaes_sbox4_mixcol4" in text
    assert all(f"t, {name}" in (tmp_path / "plot.svg").read_text() for name in MODELS)


def test_memory_does_not_grow(tmp_path: Path) -> None:
    program = words_program(
        tmp_path / "long", "sparc", f".rept 40; nop; .endr; {ADDITIONS['sparc']}"
    )

    def peak_kib(traces: int) -> int:
        command = ["aes-ise", "power", *WORDS, "--traces", traces, "--noise", 1, program]
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert os.waitstatus_to_exitcode(status) == 1
        return usage.ru_maxrss

    # Keeping the 45,000 more traces would take 40 MB.
    assert peak_kib(60_000) < peak_kib(15_000) + 15_000


@pytest.mark.parametrize(
    ("body", "options", "cause"),
    [
        ("ld [%o0 + 4], %o1; tst %o1; bl 1f; nop; nop; 1: retl; nop", [], "cannot be aligned"),
        ("ld [%o0], %o1; retl; nop", [], "every trace is the same"),
        ("retl; nop", ["--random-bytes", 8], "32 times for 16 records of 16 bytes"),
        ("ld [%g0], %o1; retl; nop", [], "SIGSEGV"),
        ("retl; nop", ["--cpa"], "at least 16 bytes"),
        ("retl; nop", ["--key", "00"], "--key has 1 bytes"),
        ("retl; nop", ["--key", "0g"], "hexadecimal"),
        ("retl; nop", ["--noise", "nan"], "not a number"),
        ("retl; nop", ["--zero-masks"], "needs --shares"),
        ("retl; nop", ["--plot", "plot.gif"], "a plot's name"),
        ("retl; nop", ["--save", "."], "new or empty folder"),
        ("retl; nop", ["--json", "program"], "would overwrite"),
    ],
)
def test_refusals(tmp_path: Path, body: str, options: list[object], cause: str) -> None:
    program = words_program(tmp_path / "program", "sparc", body)
    result = aes_ise("power", *WORDS, "--traces", 100, *options, program, cwd=tmp_path)
    assert_refused(result, cause)


def test_a_failed_run_saves_nothing(tmp_path: Path) -> None:
    program = words_program(tmp_path / "program", "sparc", "retl; nop")
    assert_refused(aes_ise("power", *WORDS, "--save", tmp_path / "traces", program), "the same")
    assert not any((tmp_path / "traces").iterdir())
