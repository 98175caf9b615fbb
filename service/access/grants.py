"""What a key or a login is given."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from graph_schema.fields import Name, Record
from service.access.callers import Role


class Grant(Record):
    role: Role
    communities: Annotated[list[Name], Field(max_length=1000)] = []
    """Empty for all."""

    @model_validator(mode="after")
    def _admins_are_unlimited(self) -> Self:
        if self.role is Role.ADMIN and self.communities:
            raise ValueError("an admin can make keys, and so cannot be limited to communities")
        return self
