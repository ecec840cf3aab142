"""The file that lists the findings that a user accepts."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from aes_ise.errors import AesIseError
from aes_ise.leaks.findings import HEADLINES, Finding

ANY_KIND = "*"


class Suppression(NamedTuple):
    origin: str
    kind: str
    pattern: str

    def covers(self, finding: Finding) -> bool:
        return self.kind in (ANY_KIND, finding.kind) and any(
            frame.function == self.pattern
            or fnmatchcase(frame.function, self.pattern)
            or (frame.file and fnmatchcase(f"/{frame.file}:{frame.line}", f"*/{self.pattern}"))
            for frame in finding.stack
        )


def load_suppressions(path: Path) -> list[Suppression]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise AesIseError(f"{path} is not UTF-8 text") from None
    suppressions = []
    for number, line in enumerate(lines, 1):
        words = line.partition("#")[0].strip().split(maxsplit=1)
        origin = f"{path}:{number}"
        if words and words[0] not in (*HEADLINES, ANY_KIND):
            kinds = ", ".join(HEADLINES)
            raise AesIseError(f"{origin}: {words[0]!r} is not one of {kinds} or {ANY_KIND}")
        if len(words) == 1:
            raise AesIseError(f"{origin}: a function or FILE:LINE must follow '{words[0]}'")
        if words:
            suppressions.append(Suppression(origin, *words))
    return suppressions


def suppress(findings: list[Finding], suppressions: list[Suppression]) -> list[str]:
    """Returns a note for each line that matches nothing."""
    notes = []
    for suppression in suppressions:
        covered = [finding for finding in findings if suppression.covers(finding)]
        for finding in covered:
            finding.suppressed = True
        if not covered:
            notes.append(f"{suppression.origin} matches no finding")
    return notes
