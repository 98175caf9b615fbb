"""The encoder's turn: category scores and spans, the senses of slang, own rules and the community's own model."""

import math

from langgraph.runtime import Runtime

from agent.runtime.metrics import STAGE
from agent.state import Classification, ModerationState, Request, Screening, Tools
from classifiers.cascade import Classifier
from classifiers.evidence import NOTABLE, Evidence, shifted
from classifiers.identifiers import find_identifiers
from classifiers.odds import logit


async def classify(state: ModerationState, runtime: Runtime[Tools]) -> dict[str, Classification]:
    with STAGE["encode"].time():
        found = await runtime.context.threads.run(lambda: classified(state.request, state.screening, runtime.context))
    return {"classification": found}


def classified(request: Request, screening: Screening, tools: Tools) -> Classification:
    """Cheap for a post that does not need the encoder."""
    post, screened, classifier = request.post, screening.screened, tools.classifier
    first = classifier.judge(screened)
    if post.lead_in and first.risk >= NOTABLE:
        first = _own_share(first, request, classifier)
    slang = tools.senses.read(post, screened.text, screening.terms, first.risk, screened.trunks)
    model = request.community.model if screening.for_community_model else None
    rules = request.policy.rules if screened.windows else None
    if not model and not (rules and rules.with_examples):
        return Classification(first, slang)
    own = screened.text[len(post.lead_in) :]
    embedding, correction = classifier.embedding(own, screened.trunks), 0.0
    if model:
        pooled = classifier.pooled_output(screened)
        correction = model.correction(
            screened.parsed.said.text, classifier.features, embedding.vector, pooled, first.risk
        )
    return Classification(first, slang, rules.match(own, embedding) if rules else {}, correction, embedding.vector)


def _own_share(together: Evidence, request: Request, classifier: Classifier) -> Evidence:
    """A message shares the blame if it completes a number to call, or doubles the odds. Any other is judged alone."""
    post, start = request.post, len(request.post.lead_in)
    if any(found.valid and found.start < start < found.end for found in find_identifiers(post.utterance)):
        return together
    if logit(together.risk) - logit(classifier.classify(post.lead_in, post.parent).risk) > math.log(2):
        return together
    return shifted(classifier.classify(post.utterance[start:], post.parent), start)
