import shutil
from collections.abc import Iterator

import pytest
from extension_tools import EXAMPLES, HERE, Toolchain, write_other_ops


@pytest.fixture(scope="session")
def extended(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Toolchain]:
    home = tmp_path_factory.mktemp("extended")
    toolchain = Toolchain(home / "a prefix")
    folders = [*EXAMPLES, HERE / "every_kind", write_other_ops(home / "other ops")]
    done = toolchain.build(*(f"--extension={folder}" for folder in folders))
    assert done.returncode == 0, done.stderr
    yield toolchain
    shutil.rmtree(toolchain.prefix)
