"""A pytest plugin that prints each result as a line for check_lines in aes-ise.exp."""

import pytest

VERDICTS = {"passed": "PASS", "failed": "FAIL", "skipped": "UNSUPPORTED"}


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    for reports in terminalreporter.stats.values():
        for report in reports:
            if isinstance(report, pytest.TestReport) and (
                report.when == "call" or not report.passed
            ):
                terminalreporter.write_line(f"{VERDICTS[report.outcome]}: {report.nodeid}")
