"""The tables that the tools are held to are still what the independent model gives."""

import pytest
import tables


@pytest.mark.parametrize("name", tables.TABLES)
def test_the_model_gives_the_table(name: str) -> None:
    assert tables.lines(name) == (tables.DATA / f"{name}.tsv").read_text().splitlines()
