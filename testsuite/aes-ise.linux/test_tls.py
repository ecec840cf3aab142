"""Debian's s_client on the provider, against the host's s_server on loopback; and the figures."""

import json
import random
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from full_run import IS_FULL
from linux_tools import (
    FAST,
    OPENSSL,
    TOP,
    WITH_PROVIDER,
    emulator,
    needs_the_root,
    output_of,
    run,
)

pytestmark = needs_the_root

GCM_13 = "-tls1_3 -ciphersuites TLS_AES_128_GCM_SHA256"
SUITES = [
    GCM_13,
    "-tls1_3 -ciphersuites TLS_AES_256_GCM_SHA384",
    "-tls1_3 -ciphersuites TLS_AES_128_CCM_SHA256",
    "-tls1_3 -ciphersuites TLS_AES_128_CCM_8_SHA256",
    "-tls1_2 -cipher ECDHE-ECDSA-AES128-GCM-SHA256",
    "-tls1_2 -cipher ECDHE-ECDSA-AES256-CCM",
    "-tls1_2 -cipher ECDHE-ECDSA-AES128-CCM8",
    "-tls1_2 -cipher ECDHE-ECDSA-AES256-SHA384",
    "-tls1_2 -cipher ECDHE-ECDSA-AES128-SHA -no_etm",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """It sends each line back reversed, and ends a connection at the line CLOSE."""
    key = tmp_path_factory.mktemp("server") / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    output_of(run("openssl", *request.split(), "-keyout", key, "-out", key.with_suffix(".crt")))
    suites = ":".join(each.split()[2] for each in SUITES if "tls1_3" in each)
    command = ["openssl", "s_server", "-accept", "127.0.0.1:0", "-rev", "-key", key]
    command += ["-cert", key.with_suffix(".crt"), "-cipher", "ALL", "-ciphersuites", suites]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **streams) as process:
        try:
            yield next(line.split()[1] for line in process.stdout if line.startswith("ACCEPT"))
        finally:
            process.kill()


def exchange(server: str, suite: str, start: list[str], size: int, **environment: str) -> None:
    draw, lines = random.Random(suite), []
    while size > 0:
        lines.append(draw.randbytes(draw.randrange(1, 4000)).hex())
        size -= len(lines[-1])
    client = OPENSSL, "s_client", "-quiet", "-connect", server, *suite.split()
    done = run(
        *start, *client, stdin="\n".join([*lines, "CLOSE\n"]), **WITH_PROVIDER, **environment
    )
    assert output_of(done).split() == [line[::-1] for line in lines]


@pytest.mark.parametrize("suite", SUITES)
def test_the_bytes_agree(server: str, suite: str) -> None:
    is_long = IS_FULL or "128_GCM" in suite or "128-GCM" in suite
    exchange(server, suite, emulator(FAST), 3 << 20 if is_long else 100_000)


def test_the_records_go_through_the_units(server: str, tmp_path: Path) -> None:
    root = OPENSSL.parents[2]
    profile = "aes-ise", "profile", "--sysroot", root, "--units", FAST, "--json", tmp_path / "json"
    exchange(server, GCM_13, [*profile], 160_000)
    units = json.loads((tmp_path / "json").read_text())["units"]
    # Both ways, at nearly 36 mixcol4s and 18 clmul to a block.
    assert units["mixcol4s"] > 30 * 20_000
    assert units["clmul"] > 16 * 20_000


def test_the_figures() -> None:
    options = [] if IS_FULL else ["--length", "1400", "--units", FAST]
    rows = json.loads(output_of(run("aes-ise", "bench", "--tls", "--json", "-", *options)))[
        "results"
    ]
    ours = [row for row in rows if (row["units"], row["record_bytes"]) == (FAST, 1400)]
    assert len(ours) == 2
    assert all(row["speedup_over_gcm"] >= 4 and row["speedup_over_chacha"] >= 1.5 for row in ours)

    # Debian's updates move the figures a little.
    page = (TOP / "docs/linux.md").read_text()
    for row in rows:
        start = f"| {row['tls']} | {row['cipher']} | {row['units']} |"
        cells = re.findall(r"([\d,]+) \(", page.partition(start)[2].partition("\n")[0])
        printed = int(cells[[64, 1400, 16384].index(row["record_bytes"])].replace(",", ""))
        assert (row["send_cycles"] + row["receive_cycles"]) / 2 == pytest.approx(printed, rel=0.03)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--tls --length 20000", "a TLS record has 1 to 16,384 bytes"),
        ("--tls --op ctr", "--op has no meaning with --tls"),
        ("--tls --cpu leon2", "which leon2 cannot run"),
        ("--mhz 100", "--mhz needs --tls"),
    ],
)
def test_bad_input(options: str, cause: str) -> None:
    done = run("aes-ise", "bench", *options.split())
    assert done.returncode == 2
    assert cause in done.stderr
