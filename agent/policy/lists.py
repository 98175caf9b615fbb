"""A community's word, domain and pattern lists."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import get_args

from agent.assessment import Citation, ListHit
from classifiers.mapped_text import MappedText
from classifiers.normalise import normalise
from classifiers.parsing.addresses import Domains
from classifiers.parsing.markup import strip_markup
from classifiers.terms import Terms
from graph_schema.fields import in_language
from graph_schema.policy import FixedAction, NamedList, compile_pattern
from graph_schema.typed_entries import split_domains, split_words

_MOST_HITS = 20
_MOST_MATCHES = 500
_MILDEST_FIRST = get_args(FixedAction)


class Lists:
    def __init__(self, lists: Sequence[NamedList]) -> None:
        self._lists = lists
        self._patterns = [(compile_pattern(pattern), fixed) for fixed in lists for pattern in fixed.patterns]
        self._words = Terms((word, fixed) for fixed in lists for entry in fixed.words for word in split_words(entry))
        self._domains = Domains(
            (domain, fixed) for fixed in lists for entry in fixed.domains for domain in split_domains(entry)
        )

    def find(self, text: str, language: str) -> list[ListHit]:
        """The strictest first."""
        matches = list(self._matches(text)) if self._lists else []
        reach = [0] * len(text) if matches else []  # how far an allowed match that covers this place goes
        for start, end, fixed in matches:
            if fixed.action == "allow":
                reach[start:end] = [max(end, other) for other in reach[start:end]]
        hits = {
            (start, end, fixed.id): (fixed, fixed.action)
            for start, end, fixed in matches
            if fixed.action != "allow" and reach[start] < end
        }
        ranked = sorted(hits.items(), key=lambda hit: -_MILDEST_FIRST.index(hit[1][1]))[:_MOST_HITS]
        return [
            ListHit(list=_citation(fixed, language), action=action, start=start, end=end)
            for (start, end, _), (fixed, action) in ranked
        ]

    def _matches(self, text: str) -> Iterator[tuple[int, int, NamedList]]:
        typed = MappedText.of(text)
        shown = normalise(strip_markup(typed))
        yield from self._words.find(shown)
        yield from self._domains.find(text, may_run_on=lambda fixed: fixed.action != "allow")
        # As typed, for patterns about spacing and punctuation; and normalised, to see through disguise.
        for pattern, fixed in self._patterns:
            for mapped in (typed, shown):
                found = (match.span() for match in islice(pattern.finditer(mapped.text), _MOST_MATCHES))
                yield from ((*mapped.original_span(start, end), fixed) for start, end in found if end > start)


def _citation(fixed: NamedList, language: str) -> Citation:
    return Citation(id=fixed.id, title=in_language(fixed.title or fixed.id, language), stance="restrict")
