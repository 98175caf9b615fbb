"""One post on its way through the agent."""

import asyncio
from collections.abc import Sequence
from contextvars import Context, copy_context
from dataclasses import dataclass, field

from agent.assessment import Assessment, Citation, ListHit, Reflection, RetrievedIds, SlangUse, Versions
from agent.knowledge import InForce
from agent.post import Post
from agent.reflection.brief import Reflector
from agent.reflection.precedent import cite
from agent.reflection.slang_weight import with_slang
from agent.slang import Found
from agent.wording import Words, quote
from classifiers.cascade import Screened
from classifiers.encoder import Vector
from classifiers.evidence import NOTABLE, Evidence
from classifiers.learned import Learned
from graph_schema.graph import SimilarCase
from graph_schema.policy import Principle
from graph_schema.retrieval import Retrieved

# The classifier settles a post alone outside this range of risk.
_SURE_BELOW, _SURE_ABOVE = 0.2, 0.85
_GRAVE = 4
# For a post that a rule, a list, a precedent or its slang speaks against, though the classifier saw no harm.
_LEAST_LEVEL, _DOUBTFUL = 2, 0.3


@dataclass(eq=False)
class Job:
    """Each step fills in its part."""

    post: Post
    recent: Sequence[str]
    key: str | None
    """None if nothing of the post may be kept."""
    in_force: InForce
    reflector: Reflector
    versions: Versions
    answer: asyncio.Future[tuple[Assessment, bool]]
    shed: bool = False
    """Under overload, reflection is kept for the posts that the classifier's answer alone could badly wrong."""
    blind: bool = False
    """For measuring: a past case with the post's very text is not retrieved."""
    context: Context = field(default_factory=copy_context)
    """The caller's, for logs."""

    screened: Screened = field(init=False)
    listed: list[ListHit] = field(default_factory=list)
    terms: list[Found] = field(default_factory=list)
    slang: list[SlangUse] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)
    learned: Learned | None = None
    """The community's own model, if it has a say on this post."""
    first: Evidence = field(init=False)
    learned_risk: float | None = None
    own_rules: list[tuple[Principle, float]] = field(default_factory=list)
    vector: Vector | None = None
    retrieved: Retrieved | None = None
    near_copy: SimilarCase | None = None
    reflection: Reflection | None = None
    degraded: list[str] = field(default_factory=list)

    @property
    def needs_encoder(self) -> bool:
        if any(term.has_choice or term.senses[0].risk_level >= 3 for term in self.terms):
            return True
        return bool(self.screened.unsettled or self.learned or (self.screened.passages and self.in_force.own_rules))

    @property
    def needs_reflection(self) -> bool:
        """A sure classifier must not hide what it has never heard of, and grave posts always get a second look."""
        if self.own_rules or self.copies or not self.first.language_supported:
            return True
        return self.first.level(self._risks[1]) >= _GRAVE or (self.doubtful and not self.shed)

    @property
    def doubtful(self) -> bool:
        low, high = self._risks
        return high >= _SURE_BELOW and low <= _SURE_ABOVE

    @property
    def _risks(self) -> tuple[float, float]:
        """The lowest and highest that the classifier, the community's own model and the slang make of it."""
        low, high = sorted((self.first.risk, self.first.risk if self.learned_risk is None else self.learned_risk))
        return low, with_slang(high, self.post, self.slang)

    def assessment(self) -> Assessment:
        words, reflection = Words(self.first.language), self.reflection
        risk = round(reflection.risk if reflection else self.learned_risk or self.first.risk, 4)
        if reflection:
            reason = reflection.reason
            cited = [self.in_force.principles[one] for one in reflection.principles if one in self.in_force.principles]
        else:
            cited = list({one.id: one for one in map(self.in_force.default_for, self.first.harms)}.values())
            reason = (
                words.harm(self.post.text, self.first, risk, cited[0]) if self.screened.passages else words.say("blank")
            )
            cited = cited if risk >= NOTABLE else []
        broken = cited[0] if cited and cited[0].stance == "restrict" else None
        rule_action = broken.action if broken else None
        if rule_action == "review" and reflection and reflection.follows:  # a human has already looked
            rule_action = None
        level = max(self.first.level(risk), _LEAST_LEVEL if reflection and risk >= _DOUBTFUL else 1)
        citations = [Citation(id=one.id, title=words.title(one), stance=one.stance) for one in cited]
        for hit in self.listed[:1]:
            listed = words.say("listed", quote=quote(self.post.text[hit.start : hit.end]), principle=hit.list.title)
            reason, level = words.join(listed, reason if risk >= 0.4 else ""), max(level, _LEAST_LEVEL)
            citations.insert(0, hit.list)
        return Assessment(
            first=self.first,
            listed=self.listed,
            slang=self.slang,
            retrieved=_ids(self.retrieved) if self.retrieved else None,
            reflection=reflection,
            risk=risk,
            risk_level=level,
            reason=reason,
            principles=citations,
            rule_action=rule_action,
            degraded=self.degraded,
            versions=self.versions,
        )


def _ids(retrieved: Retrieved) -> RetrievedIds:
    return RetrievedIds(
        principles=[principle.id for principle in retrieved.principles],
        cases=[cite(found) for found in retrieved.cases],
        documents=list(dict.fromkeys(found.document for found in retrieved.passages)),
    )
