"""Keeps a name from a user's program text, in formats where it could be taken for more."""

import re


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def for_spreadsheet(text: str) -> str:
    """A spreadsheet would run a cell that starts as a formula does."""
    return re.sub(r"^(?=\s*[-+=@])", "'", printable(text))


def for_markdown(text: str) -> str:
    """An underscore inside a word means nothing, and stays readable."""
    return re.sub(r"[\\`*|<>\[\]&~$#]|\b_|_\b|:(?=\S+:)", r"\\\g<0>", printable(text))


def for_plot(text: str) -> str:
    """matplotlib takes what lies between dollar signs for a formula."""
    return printable(text).replace("$", r"\$")
