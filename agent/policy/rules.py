"""A community's own rules, matched against posts by likeness to their examples."""

import math
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from cachetools import LRUCache, cached

from classifiers.cascade import Classifier
from classifiers.encoder import Embedding, Vector
from classifiers.near_duplicates import canonical_form, jaccard, shingles
from classifiers.odds import logit, sigmoid
from classifiers.parsing.post import own_words
from classifiers.rule_matching import RuleFeatures, RuleProfile
from graph_schema.fields import wordings
from graph_schema.policy import Principle
from graph_schema.starter import text_digest

# A rule's threshold is the likeness that only this share of ordinary posts reach. It is read as this probability.
_ORDINARY_CAUGHT, _AT_THRESHOLD = 0.004, 0.4
_WORTH_A_LOOK = 0.3
_SENTENCE = re.compile(r"[^。！？!?\n]+?(?:[。！？!?\n]+|\.\s|$)")
_CLAUSE = re.compile(r"[^,;]+[,;]*")
# In bytes and in tokens: one sentence that breaks a rule is lost in the vector of a longer text.
_ONE_PIECE, _PIECE = 120, 48
_MOST_PIECES = 24


@dataclass(frozen=True, slots=True)
class MatchableRule:
    rule: Principle
    profile: RuleProfile
    threshold: float
    examples: dict[str, float]
    """The probability for each example's own words, in canonical form."""

    def at_least(self, threshold: float | None) -> "MatchableRule":
        return replace(self, threshold=max(self.threshold, threshold or 0))


class RuleCompiler:
    def __init__(self, classifier: Classifier) -> None:
        self.classifier, self.matcher = classifier, classifier.rules
        # By digest, so that an erased example leaves no words here.
        self._example = cached(LRUCache(4096), key=text_digest, lock=threading.Lock())(self.read)

    @cached_property
    def ordinary(self) -> RuleFeatures | None:
        return self.matcher.ordinary_posts()

    def read(self, text: str) -> RuleFeatures:
        return self.matcher.features(self.classifier.embedding(text))

    def compile(self, rule: Principle, vector_of: Callable[[str], Vector]) -> MatchableRule | None:
        """None if it has no example of what it covers."""
        covered, others = rule.examples.violating, rule.examples.allowed
        if rule.stance == "protect":
            covered, others = others, covered
        if not covered:
            return None
        inside, outside = ([self._example(example) for example in side] for side in (covered, others))
        profile = self.matcher.profile(inside, outside, [vector_of(text) for text in wordings(rule.text)])
        usual = np.quantile(self.matcher.likeness(profile, self.ordinary), 1 - _ORDINARY_CAUGHT) if self.ordinary else 0
        examples = dict.fromkeys(map(canonical_form, covered), 1.0) | dict.fromkeys(map(canonical_form, others), 0.0)
        return MatchableRule(rule, profile, max(float(usual), _AT_THRESHOLD), examples).at_least(rule.threshold)

    def probabilities(self, rule: MatchableRule, posts: RuleFeatures) -> list[float]:
        shift = logit(_AT_THRESHOLD) - logit(rule.threshold)
        return [sigmoid(logit(likeness) + shift) for likeness in self.matcher.likeness(rule.profile, posts).tolist()]


class OwnRules:
    def __init__(self, rules: Sequence[Principle], compiler: RuleCompiler, vector_of: Callable[[str], Vector]) -> None:
        self._compiler = compiler
        self.with_examples = [matchable for rule in rules if (matchable := compiler.compile(rule, vector_of))]
        self.ids = frozenset(rule.id for rule in rules)
        self.restricting = frozenset(rule.id for rule in rules if rule.stance == "restrict")
        matched = {matchable.rule.id for matchable in self.with_examples}
        self.for_llm = [rule.id for rule in rules if rule.id not in matched]
        """Those that only an LLM can apply, as they are written."""

    def match(self, text: str, embedding: Embedding) -> dict[str, float]:
        """The probability that the post falls under each rule that it touches."""
        compiler, form = self._compiler, canonical_form(text)
        pieces = [compiler.classifier.encoder.embed(piece) for piece in self._pieces(text)]
        read = RuleFeatures.stacked([compiler.matcher.features(part) for part in (embedding, *pieces)])
        found = {}
        for matchable in self.with_examples:
            probability, *of_pieces = compiler.probabilities(matchable, read)
            if of_pieces and matchable.rule.stance == "restrict":  # to protect one sentence is not to protect the rest
                # The threshold is set for one try. Each piece is another try, though not an independent one.
                probability = max(probability, sigmoid(logit(max(of_pieces)) - math.log(1 + len(pieces)) / 2))
            found[matchable.rule.id] = matchable.examples.get(form, probability)
        return {name: probability for name, probability in found.items() if probability >= _WORTH_A_LOOK}

    def _pieces(self, text: str) -> list[str]:
        """The pieces to match separately. For a very long post, those that share the most wording with an example."""
        if len(text.encode()) <= _ONE_PIECE:
            return []
        whole = own_words(text)
        pieces = [piece for piece in dict.fromkeys(self._cut(text)) if piece != whole]
        if len(pieces) > _MOST_PIECES:
            forms = [form for matchable in self.with_examples for form in matchable.examples][:50]
            examples, own = [*map(shingles, forms)], {piece: shingles(piece.replace(" ", "")) for piece in pieces}
            pieces.sort(key=lambda piece: -max(jaccard(own[piece], example) for example in examples))
        return pieces[:_MOST_PIECES]

    def _cut(self, text: str) -> Iterator[str]:
        """Split the text into sentences, and a long sentence into pairs of adjacent clauses."""
        vocabulary = self._compiler.classifier.encoder.vocabulary
        for sentence in map(own_words, _SENTENCE.findall(text)):
            clauses = _CLAUSE.findall(sentence) if len(vocabulary.windows(sentence, _PIECE)) > 1 else []
            for part in map("".join, pairwise(clauses)) if len(clauses) > 2 else [sentence]:
                yield from (part[start:end] for start, end in vocabulary.windows(part, _PIECE) if end - start > 5)
