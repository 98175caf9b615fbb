"""Who is asking."""

from dataclasses import dataclass
from enum import StrEnum

from service.errors import Problem


class Role(StrEnum):
    PLATFORM = "platform"
    REVIEWER = "reviewer"
    ADMIN = "admin"


@dataclass(frozen=True, slots=True)
class Caller:
    id: str
    """`key:` and the key's id, or `user:` and the login's name."""
    role: Role
    communities: tuple[str, ...] = ()
    """Empty for all."""

    def may_act_as(self, role: Role | None) -> bool:
        return role is None or self.role in (role, Role.ADMIN)

    def check_community(self, community: str) -> None:
        if self.communities and community not in self.communities:
            raise Problem(403, f"you are limited to {', '.join(self.communities)}", "community")


COMMAND_LINE = Caller("command line", Role.ADMIN)
