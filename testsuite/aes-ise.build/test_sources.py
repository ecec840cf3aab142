"""Where a tarball comes from, and that a bad one is never unpacked."""

import functools
import http.server
import shutil
import threading
from collections.abc import Callable
from pathlib import Path

import pytest
from conftest import Checkout


def truncate(path: Path) -> None:
    path.write_bytes(path.read_bytes()[:-8])


def alter(path: Path) -> None:
    """Changes the time in the gzip header, so that only the hash can tell."""
    data = bytearray(path.read_bytes())
    data[4] ^= 1
    path.write_bytes(data)


def copy_to_folder(checkout: Checkout) -> Path:
    folder = checkout.home / "my sources"
    folder.mkdir()
    return Path(shutil.copy(checkout.tarball, folder))


def test_from_a_web_server(checkout: Checkout) -> None:
    handler = functools.partial(
        http.server.SimpleHTTPRequestHandler, directory=checkout.tarball.parent
    )
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            checkout.pin(f"http://127.0.0.1:{server.server_port}/moved/toy-1.0.tar.gz")
            assert "--sources DIR" in checkout.refusal()
            checkout.pin(f"http://127.0.0.1:{server.server_port}/toy-1.0.tar.gz")
            checkout.build()
        finally:
            server.shutdown()
    assert checkout.toy_says() == "patched world"
    record = (checkout.prefix / "share/licenses/toy/SOURCE").read_text()
    assert record == f"{checkout.hash}  toy-1.0.tar.gz\n"


def test_from_the_sources_folder(checkout: Checkout) -> None:
    copy = copy_to_folder(checkout)
    checkout.tarball.unlink()
    checkout.build("--sources", copy.parent)
    assert checkout.toy_says() == "patched world"


@pytest.mark.parametrize("damage", [truncate, alter])
def test_a_bad_download_is_not_unpacked(checkout: Checkout, damage: Callable[[Path], None]) -> None:
    good = checkout.tarball.read_bytes()
    damage(checkout.tarball)
    assert "truncated or altered" in checkout.refusal()
    assert not list(checkout.cache.rglob("rules.mk"))
    checkout.tarball.write_bytes(good)
    checkout.build()
    assert checkout.toy_says() == "patched world"


def test_a_bad_file_in_the_sources_folder_is_passed_over(checkout: Checkout) -> None:
    copy = copy_to_folder(checkout)
    alter(copy)
    status, output = checkout.run("--sources", copy.parent)
    assert status == 0
    assert f"ignoring {copy}" in output


def test_a_download_damaged_in_the_cache_is_fetched_again(built: Checkout) -> None:
    built.build("clean")
    (cached,) = built.cache.glob("downloads/*/toy-1.0.tar.gz")
    truncate(cached)
    built.build()
    assert cached.read_bytes() == built.tarball.read_bytes()
    assert built.toy_says() == "patched world"
