import shutil
from collections.abc import Iterator

import pytest
from multilib_tools import Toolchain


@pytest.fixture(scope="module")
def toolchain(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Toolchain]:
    made = Toolchain(tmp_path_factory.mktemp("with a space"))
    yield made
    shutil.rmtree(made.prefix)
