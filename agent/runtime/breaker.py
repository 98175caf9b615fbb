"""Stop calling a part that keeps failing."""

import time


class Breaker:
    """After `failures` in a row, lets one call through every `seconds` until one works."""

    def __init__(self, failures: int, seconds: float) -> None:
        self._limit, self._seconds = failures, seconds
        self._failures, self._retry_at = 0, 0.0

    def allows(self) -> bool:
        if self._failures < self._limit:
            return True
        if time.monotonic() < self._retry_at:
            return False
        self._retry_at = time.monotonic() + self._seconds
        return True

    def worked(self) -> None:
        self._failures = 0

    def failed(self) -> None:
        self._failures += 1
        self._retry_at = time.monotonic() + self._seconds
