"""The error that reaches the user as one line."""

ERROR_STATUS = 2


class AesIseError(Exception):
    """Bad input or a failed tool.  The message is one line and names the cause."""

    def __init__(self, message: str, status: int = ERROR_STATUS) -> None:
        super().__init__(message)
        self.status = status
