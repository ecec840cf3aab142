"""The error that reaches the user as one line."""


class AesIseError(Exception):
    """Bad input or a failed tool.  The message is one line and names the cause."""
