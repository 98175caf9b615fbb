"""Terms that are rising in a community's posts, and that the lexicon lacks."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import yaml
from pydantic import BaseModel

from agent.policy.slang import Lexicon
from classifiers.normalise import HAN, normalise
from classifiers.parsing.post import own_words
from evaluation.workshop.items import Item
from graph_schema.slang import Entry

_RUN = re.compile(f"[{HAN}]+|[a-z][a-z0-9]{{1,19}}")
_LONGEST, _FEWEST_USES, _LEAST_RISE = 6, 5, 3
_EXAMPLES = 3


class Rising(BaseModel):
    term: str
    recent: int
    earlier: int
    examples: list[str]


def discover(items: Sequence[Item], slang: Sequence[Entry], recent_share: float, most: int) -> list[Rising]:
    """The latest posts against the rest: by time if all have one, and otherwise in the order given."""
    ordered = sorted(items, key=lambda item: item.time or 0) if all(item.time for item in items) else items
    ordered = list({item.text: item for item in reversed(ordered)}.values())[::-1]  # one post pasted often is no trend
    cut = round(len(ordered) * (1 - recent_share))
    earlier, recent = ordered[:cut], ordered[cut:]
    users: defaultdict[str, list[int]] = defaultdict(list)
    for at, item in enumerate(recent):
        for gram in _grams(item.text):
            users[gram].append(at)
    now = {gram: len(posts) for gram, posts in users.items() if len(posts) >= _FEWEST_USES}
    before = Counter(gram for item in earlier for gram in _grams(item.text) if gram in now)

    def surprise(gram: str) -> float:
        """The log-likelihood of the recent count, against the earlier rate."""
        expected = (before[gram] + 0.5) * len(recent) / max(len(earlier), 1)
        return (
            now[gram] * math.log(now[gram] / expected) - now[gram] + expected
            if now[gram] > _LEAST_RISE * expected
            else 0
        )

    found: list[Rising] = []
    explained: set[int] = set()
    lexicon = Lexicon(slang)
    # A piece of a term is never more surprising than the term, so on a tie the longer n-gram is taken as the term.
    for gram in sorted(filter(surprise, now), key=lambda gram: (-round(surprise(gram), 1), -len(gram))):
        uses = [recent[at] for at in users[gram]]
        if len(explained.intersection(users[gram])) >= len(uses) / 2:
            continue  # it rises only because it stands in, or beside, a term already found
        explained.update(users[gram])
        if len({item.author or item.id for item in uses}) >= 3 and not _known(gram, uses[0].text, lexicon):
            found.append(
                Rising(
                    term=gram, recent=now[gram], earlier=before[gram], examples=[use.text for use in uses[:_EXAMPLES]]
                )
            )
        if len(found) == most:
            break
    return found


def _grams(text: str) -> set[str]:
    grams = set()
    for run in _RUN.findall(own_words(text[:1000])):
        sizes = [len(run)] if run.isascii() else range(2, _LONGEST + 1)
        grams |= {run[at : at + size] for size in sizes for at in range(len(run) - size + 1)}
    return grams


def _known(gram: str, text: str, lexicon: Lexicon) -> bool:
    spellings = (normalise(text[match.start : match.end]).text for match in lexicon.find(text, normalise(text)))
    return any(gram in known or (known in gram and len(known) >= len(gram) - 1 > 1) for known in spellings)


def draft_entries(found: Sequence[Rising]) -> str:
    """A policy file that is refused until a person has written each meaning."""
    blank = {"category": "meme", "meaning": "", "normalized_form": "", "sentiment": "neutral", "risk_level": 1}
    entries = [{"term": rising.term, "senses": [blank | {"examples": {"ok": rising.examples}}]} for rising in found]
    advice = "# Delete what is not slang, fill in the rest, and approve it with `fencun policy import`.\n"
    return advice + yaml.safe_dump({"slang": entries}, allow_unicode=True, sort_keys=False)
