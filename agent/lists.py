"""A community's word, domain and pattern lists."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from agent.assessment import Citation, ListHit
from classifiers.normalise import Reading
from classifiers.terms import Terms
from graph_schema.fields import in_language
from graph_schema.policy import FixedAction, NamedList, compile_pattern

_MOST_HITS = 20
_MOST_MATCHES = 500
_HOST = re.compile(r"(?<![a-z0-9-])(?:[a-z0-9-]{1,63}(?:[.。]|\[\.])){1,126}[a-z][a-z0-9-]{1,23}", re.I | re.A)
_DOT = re.compile("[.:．：]")
_MILDEST_FIRST = get_args(FixedAction)


class Lists:
    def __init__(self, lists: Sequence[NamedList]) -> None:
        self._lists = lists
        self._patterns = [(compile_pattern(pattern), one) for one in lists for pattern in one.patterns]
        self._domains: dict[str, list[NamedList]] = {}
        unusual = []
        for one in lists:
            for domain in one.domains:
                host = _host_of(domain)
                if host.isascii() and ":" not in host and not host.replace(".", "").isdigit():
                    self._domains.setdefault(host, []).append(one)
                else:  # an IP address, or a name whose start no pattern could tell from the Chinese before it
                    unusual.append((host, one))
        self._words, self._unusual = Terms((word, one) for one in lists for word in one.words), Terms(unusual)

    def find(self, text: str, reading: Reading, language: str) -> list[ListHit]:
        """The strictest first."""
        matches = list(self._matches(text, reading)) if self._lists else []
        reach = [0] * len(text) if matches else []  # how far an allowed match that covers this place goes
        for start, end, one in matches:
            if one.action == "allow":
                reach[start:end] = [max(end, other) for other in reach[start:end]]
        hits = {
            (start, end, one.id): (one, one.action)
            for start, end, one in matches
            if one.action != "allow" and reach[start] < end
        }
        ranked = sorted(hits.items(), key=lambda hit: -_MILDEST_FIRST.index(hit[1][1]))[:_MOST_HITS]
        return [
            ListHit(list=_citation(one, language), action=action, start=start, end=end)
            for (start, end, _), (one, action) in ranked
        ]

    def _matches(self, text: str, reading: Reading) -> Iterator[tuple[int, int, NamedList]]:
        yield from self._words.find(reading)
        # Normalising drops a dot between Chinese characters, and without it they are only words.
        yield from (hit for hit in self._unusual.find(reading) if _DOT.search(text, hit[0], hit[1]))
        for pattern, one in self._patterns:
            # As typed, for patterns about spacing and punctuation; and normalised, to see through disguise.
            for match, _ in zip(pattern.finditer(text), range(_MOST_MATCHES), strict=False):
                if match.end() > match.start():
                    yield match.start(), match.end(), one
            for match, _ in zip(pattern.finditer(reading.text), range(_MOST_MATCHES), strict=False):
                if match.end() > match.start():
                    yield *reading.original_span(match.start(), match.end()), one
        if self._domains:
            # As typed too, since normalising takes a digit in a name for a disguised letter.
            for match in _HOST.finditer(text):
                yield from ((*match.span(), one) for one in self._listing(match[0].lower()))
            for match in _HOST.finditer(reading.text):
                yield from ((*reading.original_span(*match.span()), one) for one in self._listing(match[0]))

    def _listing(self, host: str) -> Iterator[NamedList]:
        # "。" may stand for a dot, or end the sentence.
        for end in (*(at for at, char in enumerate(host) if char == "。"), len(host)):
            labels = re.split(r"[.。]|\[\.]", host[:end])
            for at in range(len(labels)):
                yield from self._domains.get(".".join(labels[at:]), ())


def _host_of(entry: str) -> str:
    """An entry may be a whole address, with a scheme, a port and a path."""
    host = re.sub(r"^\w+://|^\*?\.|/.*", "", entry.strip().lower()).removeprefix("www.")
    return re.sub(r"^\[(.*)].*|^([^:]*):[^:]*$", r"\1\2", host)


def _citation(one: NamedList, language: str) -> Citation:
    return Citation(id=one.id, title=in_language(one.title or one.id, language), stance="restrict")
