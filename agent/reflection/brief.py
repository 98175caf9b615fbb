"""What a reasoner is given, and what it must be able to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from agent.assessment import Reflection, SlangUse
from agent.knowledge import InForce
from agent.post import Post
from classifiers.evidence import Evidence
from graph_schema.graph import SimilarCase
from graph_schema.policy import Principle
from graph_schema.retrieval import Retrieved


@dataclass(frozen=True, slots=True)
class Brief:
    post: Post
    recent: Sequence[str]
    """The author's last few posts."""
    first: Evidence
    learned_risk: float | None
    """What the community's own model makes of the first judgement."""
    slang: list[SlangUse]
    in_force: InForce
    own_rules: list[tuple[Principle, float]]
    """The own rules that the post may fall under, likeliest first."""
    retrieved: Retrieved
    near_copy: SimilarCase | None
    """A precedent that the post must follow."""


@dataclass(frozen=True, slots=True)
class Reflected:
    reflection: Reflection
    degraded: bool = False
    """The configured reasoner failed, and this is the fallback's answer."""


class Reflector(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the same brief could get another answer."""

    @property
    def seconds(self) -> float:
        """The longest that it takes."""

    async def reflect(self, brief: Brief) -> Reflected: ...

    async def close(self) -> None: ...
