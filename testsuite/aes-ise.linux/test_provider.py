"""The provider against OpenSSL's test data, and against its own ciphers."""

import re
from pathlib import Path

import pytest
from full_run import IS_FULL
from linux_tools import (
    FAST,
    OPENSSL,
    PREFIX,
    PROGRAMS,
    ROOT,
    TOP,
    WITH_PROVIDER,
    aes_ise,
    compiled,
    emulator,
    needs_the_root,
    output_of,
    report,
    run,
)

pytestmark = needs_the_root

DATA = PREFIX / "mipsel-linux-gnu/share/openssl-tests"
CIPHERS = [
    f"AES-{n}-{mode}" for mode in ("ECB", "CBC", "CTR", "GCM", "CCM") for n in (128, 192, 256)
]
CIPHERS += ["AES-128-XTS", "AES-256-XTS"]
UNIT_SETS = [FAST, *["aesenc", "tile,clmul", "smixw"] * IS_FULL]


def test_the_configuration_alone_loads_it() -> None:
    listing = "list", "-providers", "-verbose", "-cipher-algorithms"
    text = output_of(run(*emulator(FAST), OPENSSL, *listing, **WITH_PROVIDER))
    assert "back end sbox4s_mixcol4s, hash clmul" in text
    assert text.count("@ aes-ise") == len(CIPHERS)


@pytest.mark.parametrize("units", ["none", "clmul"])
def test_it_declines(tmp_path: Path, units: str) -> None:
    program = compiled(PROGRAMS / "agree.c", tmp_path / "agree", "-lcrypto")
    done = run(*emulator(units), program, 1, "AES-128-GCM", **WITH_PROVIDER)
    assert (output_of(done), done.stderr) == ("AES-128-GCM from default agrees 1 times\n", "")


@pytest.mark.parametrize("units", UNIT_SETS)
def test_it_agrees_with_openssl(tmp_path: Path, units: str) -> None:
    program = compiled(PROGRAMS / "agree.c", tmp_path / "agree", "-lcrypto")
    count = 3000 if IS_FULL else 300
    lines = output_of(run(*emulator(units), program, count, *CIPHERS, **WITH_PROVIDER))
    assert lines.splitlines() == [f"{name} from aes-ise agrees {count} times" for name in CIPHERS]


@pytest.mark.skipif(not DATA.exists(), reason="the mirror had no source of OpenSSL")
@pytest.mark.parametrize("name", ["common", *["ccm_cavs", "cts", "ocb", "siv", "wrap"] * IS_FULL])
@pytest.mark.parametrize("units", UNIT_SETS)
def test_openssls_data(name: str, units: str) -> None:
    configuration = ROOT / "etc/ssl/aes-ise.cnf"
    command = DATA / "evp_test", "-config", configuration, DATA / f"evpciph_aes_{name}.txt"
    done = run(*emulator(units), *command)
    output_of(done)
    summary = re.search(r"Completed (\d+) tests with 0 errors and (\d+) skipped", done.stderr)
    assert int(summary[1]) > int(summary[2])
    if name in ("common", "ccm_cavs"):
        # The data does go through the provider: it cannot without the units that it is promised.
        assert run(*emulator("none"), *command, LIBAES_UNITS=units).returncode == -4


@pytest.mark.parametrize(
    ("configuration", "leaks"), [("/dev/null", 1), ("/etc/ssl/aes-ise.cnf", 0)]
)
def test_debians_openssl_stops_leaking(tmp_path: Path, configuration: str, leaks: int) -> None:
    options = "--units", FAST, "--env", f"OPENSSL_CONF={configuration}", "--runs", 1
    command = "enc", "-aes-128-cbc", "-K", "11" * 16, "-iv", "22" * 16
    found = report("leak", tmp_path, *options, "--secret-bytes", 64, OPENSSL, *command)
    assert bool(found["findings"]) == leaks
    assert found["instructions_on_secret"] > 400


def test_the_padding_of_tls_takes_constant_time(tmp_path: Path) -> None:
    program = compiled(PROGRAMS / "padding.c", tmp_path / "padding", f"-I{TOP}/ports/provider")
    output_of(aes_ise("leak", "--function", "open_tls_padding", "--runs", 5, program))
