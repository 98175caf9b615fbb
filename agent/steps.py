"""The steps of a post's way that cost CPU time. All but the screen of a short post run in threads."""

import re
from dataclasses import replace

from agent.assessment import SlangUse
from agent.job import Job
from agent.knowledge import Holdings
from agent.post import Post
from agent.reflection.precedent import in_like_context
from agent.slang import Lexicon, SenseReader
from classifiers.cascade import Classifier
from classifiers.categories import CATEGORIES, URGENT
from classifiers.evidence import Evidence
from classifiers.likeness import added, negations, skeleton
from classifiers.normalise import normalise
from graph_schema.policy import Finding

# An own rule sends a post on to reflection from this likelihood.
_RULE_NOTABLE = 0.3
_SENTENCE = re.compile(r"\S[^。！？!?\n]{5,}?(?:[。！？!?\n]|\.\s|$)")
_LONG_ENOUGH_TO_SPLIT = 200
_MOST_SENTENCES = 40
_RISK_ADDED, _SURE_URGENT = 0.15, 0.6


class Steps:
    def __init__(self, classifier: Classifier) -> None:
        self._classifier, self._senses = classifier, SenseReader(classifier)

    def screen(self, job: Job, held: Holdings) -> None:
        """Read the post, look it up in the lists and among the precedents, and judge it if the screen can."""
        text = job.post.text
        job.screened = self._classifier.screen(text, job.post.parent)
        job.listed = job.in_force.lists.find(text, job.screened.reading, job.screened.language)
        job.terms = job.in_force.lexicon.find(text, job.screened.reading)
        coded = [term.start for term in job.terms if any(sense.risk_level >= 3 for sense in term.senses)]
        if coded:  # the screen may never have seen them
            job.screened = job.screened.unsettled_at(coded)
        job.copies = held.copies.find(text) if job.screened.passages else []
        if held.learned and len(job.screened.passages) == 1:  # it has learned from posts of one window
            telling = job.screened.unsettled or held.learned.stands_out(
                job.screened.reading.text, self._classifier.features
            )
            job.learned = held.learned if telling else None
        if not job.needs_encoder:
            self._judge(job)

    def encode(self, job: Job) -> None:
        self._judge(job)
        if not job.learned and not job.in_force.own_rules:
            return
        meaning = self._classifier.meaning(job.post.text, job.screened.trunks)
        job.vector = meaning.vector
        if job.learned:
            words, gist = job.screened.reading.text, self._classifier.gist(job.screened)
            job.learned_risk = job.learned.risk(words, self._classifier.features, job.vector, gist, job.first.risk)
        if job.in_force.own_rules:
            # One sentence that breaks a rule is lost in the vector of a long post.
            long = len(job.post.text.encode()) > _LONG_ENOUGH_TO_SPLIT
            sentences = list(dict.fromkeys(_SENTENCE.findall(job.post.text))) if long else []
            per_piece = -(-len(sentences) // _MOST_SENTENCES) or 1
            pieces = ["".join(sentences[at : at + per_piece]) for at in range(0, len(sentences), per_piece)]
            matcher = self._classifier.rules
            seen = [matcher.see(meaning)]
            seen += [matcher.see(self._classifier.meaning(piece)) for piece in pieces if len(pieces) > 1]
            # A rule that protects one sentence does not protect the rest.
            matches = [
                (rule, max(matcher.covers(profile, one) for one in (seen if rule.stance == "restrict" else seen[:1])))
                for rule, profile in job.in_force.own_rules
            ]
            job.own_rules = sorted((one for one in matches if one[1] >= _RULE_NOTABLE), key=lambda one: -one[1])

    def embed(self, job: Job) -> None:
        """A long post is retrieved by the passage that made it doubtful."""
        text, spans = job.post.text, job.first.spans
        if len(job.screened.passages) > 1 and spans and not job.copies:
            job.vector = self._classifier.embed(text[max(spans[0].start - 40, 0) : spans[0].end + 80])
        elif job.vector is None:
            job.vector = self._classifier.embed(text, job.screened.trunks)

    def find_near_copy(self, job: Job) -> None:
        """The precedent to follow: the same words in a like context, neither negated nor with harm added."""
        own = {found.case.id: found for found in (job.retrieved.cases if job.retrieved else []) if found.own}
        for found in (own[name] for name in job.copies if name in own):
            case, text = found.case, job.post.text
            if reworded := skeleton(text) != skeleton(case.text):  # followed or not, the precedent has a vote
                job.first = self._with_urgency_of(added(case.text, text), job.first)
            if not in_like_context(job.post.parent, case) or negations(text) != negations(case.text):
                continue
            if reworded:
                before = self._classifier.classify(case.text, job.post.parent).categories
                watched = CATEGORIES if case.finding is Finding.ALLOWED else URGENT
                if any(job.first.categories[one] > before[one] + _RISK_ADDED for one in watched):
                    continue
            job.near_copy = found
            return

    def explain(self, post: Post, lexicon: Lexicon) -> list[SlangUse]:
        terms = lexicon.find(post.text, normalise(post.text))
        risk = self._classifier.classify(post.text, post.parent).risk if any(term.has_choice for term in terms) else 0
        return self._senses.read(post, terms, risk)

    def _with_urgency_of(self, addition: str, whole: Evidence) -> Evidence:
        """The words that a human judged must not drown a threat, or a cry for help, that was put beside them."""
        new = self._classifier.classify(addition)
        if new.harms[0] not in URGENT or new.risk < _SURE_URGENT:
            return whole
        scores = {one: max(score, new.categories[one]) for one, score in whole.categories.items()}
        return replace(whole, risk=max(whole.risk, new.risk), categories=scores)

    def _judge(self, job: Job) -> None:
        job.first = self._classifier.judge(job.screened)
        job.slang = self._senses.read(job.post, job.terms, job.first.risk, job.screened.trunks)
