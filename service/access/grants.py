"""What a key or a login is given."""

from typing import Annotated, Self

from pydantic import Field, model_validator
from sqlalchemy import Connection, update

from graph_schema.fields import Name, Record
from service.access.callers import Role
from service.review.queue import NO_LEASE
from service.storage.tables import cases

ADMINS_ARE_UNLIMITED = "an admin can make keys, and so cannot be limited to communities"


_Communities = Annotated[list[Name], Field(max_length=1000)]


class Limits(Record):
    communities: _Communities
    """Empty for all."""


class Grant(Record):
    role: Role
    communities: _Communities = []
    """Empty for all."""

    @model_validator(mode="after")
    def _admins_are_unlimited(self) -> Self:
        if self.role is Role.ADMIN and self.communities:
            raise ValueError(ADMINS_ARE_UNLIMITED)
        return self


def free_cases(connection: Connection, caller_id: str) -> None:
    """Release the cases that a caller holds, because their access has ended or changed."""
    held = update(cases).filter_by(reviewer=caller_id, closed_at=None)
    connection.execute(held.values(NO_LEASE))
