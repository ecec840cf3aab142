"""A timer interrupt changes no figure of the code that it interrupts."""

from collections.abc import Callable
from pathlib import Path

import pytest
from profiler_tools import aes_ise, profile

Build = Callable[..., Path]
HANDLER_STACK = 480


@pytest.mark.parametrize("period", [13, 40, 333])
@pytest.mark.parametrize("board", ["leon3-board", "malta-board"])
def test_attribution(build: Build, board: str, period: int) -> None:
    quiet = profile(build("ticking", board, "-DPERIOD=0"))["of"]
    program = build("ticking", board, f"-DPERIOD={period}")
    report = profile(program)
    ticking, ticks = report["of"], int(aes_ise("run", program).stdout)

    assert ticks > 10
    assert ticking["on_tick"]["calls"] == ticking["handler"]["calls"] == ticks
    assert ticking["shared"]["calls"] == quiet["shared"]["calls"] + ticks
    assert ticking["on_tick"]["total_instructions"] > ticking["on_tick"]["instructions"]
    for name in "work", "descend":
        for figure in "calls", "instructions", "total_instructions", "stack_bytes":
            assert ticking[name][figure] == quiet[name][figure], (name, figure)
        # An interrupt hides a wait between the instructions on its two sides.
        assert abs(ticking[name]["total_cycles"] - quiet[name]["total_cycles"]) <= 4 * ticks
    assert report["cycles"] == sum(each["cycles"] for each in report["functions"])
    assert profile(program) == report


@pytest.mark.parametrize("board", ["leon3-board", "malta-board"])
def test_the_peak_stack_includes_the_handler(build: Build, board: str) -> None:
    report = profile(build("ticking", board, "-DPERIOD=13"))
    deepest = report["of"]["_start"]["stack_bytes"] - report["of"]["main"]["stack_bytes"]
    deepest += report["of"]["work"]["stack_bytes"]
    assert deepest + HANDLER_STACK <= report["stack_bytes"] <= deepest + HANDLER_STACK + 128
