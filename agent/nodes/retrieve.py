"""Walk the value graph from the post, and look for a human's decision on the same words."""

from dataclasses import replace

from langgraph.runtime import Runtime

from agent.fusion import in_like_context
from agent.runtime.metrics import STAGE
from agent.state import Classification, ModerationState, Retrieval, Tools
from classifiers.cascade import Classifier
from classifiers.categories import CATEGORIES, HARMS, URGENT
from classifiers.encoder import Vector
from classifiers.evidence import NOTABLE, Evidence
from classifiers.near_duplicates import added, canonical_form, negations
from graph_schema.graph import Query, SimilarCase
from graph_schema.policy import Finding
from graph_schema.retrieval import Retrieved

_LIKELY_SHARE = 0.1
_RISK_ADDED, _SURE_URGENT = 0.15, 0.6


async def retrieve(state: ModerationState, runtime: Runtime[Tools]) -> dict[str, Retrieval | Classification]:
    tools, request, first = runtime.context, state.request, state.classified.first
    with STAGE["retrieve"].time():
        vector = await tools.threads.run(lambda: _vector(state, tools.classifier))
        shares = {harm: first.categories[harm] / max(first.risk, 1e-9) for harm in HARMS}
        named = [*sorted(state.classified.rules, key=lambda name: -state.classified.rules[name])[:2]]
        named += [request.policy.default_for(harm).id for harm in first.harms[:2] if first.risk >= NOTABLE]
        query = Query(
            request.post.community,
            vector,
            {harm: share for harm, share in shares.items() if share >= _LIKELY_SHARE},
            named,
            request.post.with_title if request.blind else None,
            first.language,
        )
        found, fell_back = await tools.knowledge.retrieve(query)
        copy = None
        if state.screening.copies:
            copy, first = await tools.threads.run(lambda: _near_copy(state, found, tools.classifier))
    return {"retrieval": Retrieval(found, copy, fell_back), "classification": replace(state.classified, first=first)}


def _vector(state: ModerationState, classifier: Classifier) -> Vector:
    """A long post is retrieved by the passage that made it doubtful."""
    screened, spans = state.screening.screened, state.classified.first.spans
    if len(screened.windows) > 1 and spans and not state.screening.copies:
        return classifier.embed(screened.text[max(spans[0].start - 40, 0) : spans[0].end + 80])
    if state.screening.copies:  # as the precedents were embedded
        return classifier.embed(state.request.post.with_title, screened.trunks)
    known = state.classified.vector
    return classifier.embed(screened.text, screened.trunks) if known is None else known


def _near_copy(state: ModerationState, found: Retrieved, classifier: Classifier) -> tuple[SimilarCase | None, Evidence]:
    """The precedent to follow: the same words in a like context, neither negated nor with harm added.

    Text that a human has already judged must not mask a threat or a cry for help added to it. So the added part
    is also classified alone, and if it is a threat or a cry for help, that result is used for the post.
    """
    post, first = state.request.post, state.classified.first
    own = {similar.case.id: similar for similar in found.cases if similar.own}
    for similar in (own[name] for name in state.screening.copies if name in own):
        case, text = similar.case, post.with_title
        if reworded := canonical_form(text) != canonical_form(case.text):
            addition = classifier.classify(added(case.text, text))
            harm = addition.harms[0]
            if harm in URGENT and addition.categories[harm] >= max(_SURE_URGENT, first.categories[harm] + _RISK_ADDED):
                scores = {name: max(score, addition.categories[name]) for name, score in first.categories.items()}
                return None, replace(
                    max(first, addition, key=lambda read: read.risk), categories=scores, spans=first.spans
                )
        if not in_like_context(post, case) or negations(text) != negations(case.text):
            continue
        if reworded:
            before = classifier.classify(case.text, post.parent)
            watched = CATEGORIES if case.finding is Finding.ALLOWED else URGENT
            worse = any(first.categories[harm] > before.categories[harm] + _RISK_ADDED for harm in watched)
            if worse or (first.official_id and not before.official_id):
                continue
        return similar, first
    return None, first
