"""The steps of a post's way that cost CPU time. They run in threads, never on the event loop."""

import re

from agent.job import Job
from agent.knowledge import Holdings
from agent.reflection.precedent import in_like_context
from classifiers.cascade import Classifier
from classifiers.likeness import negations, skeleton
from graph_schema.policy import Finding

# An own rule sends a post on to reflection from this likelihood.
_RULE_NOTABLE = 0.25
_SENTENCE = re.compile(r"\S[^。！？!?\n]{5,}?(?:[。！？!?\n]|\.\s|$)")
_LONG_ENOUGH_TO_SPLIT = 200
_MOST_SENTENCES = 40
_RISK_ADDED = 0.15


def screen(job: Job, classifier: Classifier, held: Holdings) -> None:
    """Read the post, look it up in the lists and among the precedents, and judge it if the screen can."""
    text = job.post.text
    job.screened = classifier.screen(text, job.post.parent)
    job.listed = job.rulebook.lists.find(text, job.screened.reading, job.screened.language)
    job.copies = held.copies.find(text) if job.screened.passages else []
    if held.learned and len(job.screened.passages) == 1:  # it has learned from posts of one window
        telling = job.screened.unsettled or held.learned.stands_out(job.screened.reading.text, classifier.features)
        job.learned = held.learned if telling else None
    if not job.needs_encoder:
        job.first = classifier.judge(job.screened)


def encode(job: Job, classifier: Classifier) -> None:
    job.first = classifier.judge(job.screened)
    if not job.learned and not job.rulebook.own_rules:
        return
    job.vector = classifier.embed(job.post.text)
    if job.learned:
        job.learned_risk = job.learned.risk(job.screened.reading.text, classifier.features, job.vector, job.first.risk)
    if job.rulebook.own_rules:
        # One sentence that breaks a rule is lost in the vector of a long post.
        long = len(job.post.text.encode()) > _LONG_ENOUGH_TO_SPLIT
        sentences = list(dict.fromkeys(_SENTENCE.findall(job.post.text))) if long else []
        per_piece = -(-len(sentences) // _MOST_SENTENCES) or 1
        pieces = ["".join(sentences[at : at + per_piece]) for at in range(0, len(sentences), per_piece)]
        vectors = [job.vector, *map(classifier.embed, pieces if len(pieces) > 1 else [])]
        matches = [
            (rule.principle, max(map(rule.covers, vectors if rule.principle.stance == "restrict" else vectors[:1])))
            for rule in job.rulebook.own_rules
        ]
        job.own_rules = sorted((one for one in matches if one[1] >= _RULE_NOTABLE), key=lambda one: -one[1])


def embed(job: Job, classifier: Classifier) -> None:
    """A long post is retrieved by the passage that made it doubtful."""
    text, spans = job.post.text, job.first.spans
    if len(job.screened.passages) > 1 and spans and not job.copies:
        job.vector = classifier.embed(text[max(spans[0].start - 40, 0) : spans[0].end + 80])
    elif job.vector is None:
        job.vector = classifier.embed(text)


def find_near_copy(job: Job, classifier: Classifier) -> None:
    """The precedent to follow: the same words in a like context, neither negated nor with harm added."""
    own = {found.case.id: found for found in (job.retrieved.cases if job.retrieved else []) if found.own}
    for found in (own[name] for name in job.copies if name in own):
        case, text = found.case, job.post.text
        if not in_like_context(job.post.parent, case) or negations(text) != negations(case.text):
            continue
        if case.finding is Finding.ALLOWED and skeleton(text) != skeleton(case.text):
            before = classifier.classify(case.text, job.post.parent)
            if any(score > before.categories[one] + _RISK_ADDED for one, score in job.first.categories.items()):
                continue
        job.near_copy = found
        return
