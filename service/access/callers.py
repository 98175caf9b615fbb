"""Who is asking."""

from dataclasses import dataclass
from enum import StrEnum

from service.errors import Problem


class Role(StrEnum):
    PLATFORM = "platform"
    REVIEWER = "reviewer"
    ADMIN = "admin"
    MONITOR = "monitor"


@dataclass(frozen=True, slots=True)
class Caller:
    id: str
    """`key:` and the key's id, or `user:` and the login's name."""
    role: Role
    communities: tuple[str, ...] = ()
    """Empty for all."""

    def may_act_as(self, role: Role | None) -> bool:
        """`None` means any role except monitor. Every role may act as a monitor."""
        if role is None:
            return self.role is not Role.MONITOR
        return role is Role.MONITOR or self.role in (role, Role.ADMIN)

    def check_community(self, community: str) -> None:
        if self.communities and community not in self.communities:
            raise Problem(403, f"you are limited to {', '.join(self.communities)}", "community")


COMMAND_LINE = Caller("command line", Role.ADMIN)
