"""The day's tokens: counted in memory, and shared with other workers now and then."""

from collections.abc import Awaitable, Callable

from agent.runtime.metrics import LLM_TOKENS

# Adds tokens to today's shared count, and returns the count.
Ledger = Callable[[int], Awaitable[int]]


class TokenBudget:
    def __init__(self, limit: int = 0, within: "TokenBudget | None" = None) -> None:
        """A `limit` of 0 means no limit. Tokens also count against the parent budget, `within`."""
        self._limit, self._within = limit, within
        self._shared = self._unshared = 0

    @property
    def used(self) -> int:
        return self._shared + self._unshared

    @property
    def is_spent(self) -> bool:
        return 0 < self._limit <= self.used or bool(self._within and self._within.is_spent)

    def spend(self, tokens: int) -> None:
        self._unshared += tokens
        if self._within:
            self._within.spend(tokens)
        else:
            LLM_TOKENS.inc(max(tokens, 0))

    async def share(self, ledger: Ledger) -> None:
        sent = self._unshared
        self._shared = await ledger(sent)
        self._unshared -= sent
