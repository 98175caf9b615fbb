"""Errors that a user can act on."""


class SetupError(Exception):
    """The service cannot start as configured. The message is one line."""


class Problem(Exception):
    """A request is refused. Over HTTP it becomes a problem document; on the command line, one line."""

    def __init__(self, status: int, detail: str, field: str | None = None, retry_after: float | None = None) -> None:
        super().__init__(f"{field}: {detail}" if field else detail)
        self.status, self.detail, self.field, self.retry_after = status, detail, field, retry_after
