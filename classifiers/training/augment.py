"""Vary a round's examples in ways whose effect on their labels is known."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from classifiers.categories import CATEGORIES, HARMS, URGENT, Category
from classifiers.parsing.post import parse
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.platforms import as_sent, bare_links, smuggled

_BURIED = 0.09
# In bytes. A longer post would leave no room for others in its window.
LONGEST_BURIED = 130
_GIVEN_A_PARENT = 0.04
_BARE_LINKS, _SMUGGLED, _TWO_HARMS = 0.012, 0.03, 0.04
_LONGEST_HALF, _SURE = 170, 0.8
_OFTEN_BESIDE, _OFTENER = (*URGENT, Category.HARASSMENT, Category.HATE), 4


def augment(
    examples: Sequence[Example],
    filler: Sequence[str],
    disguiser: Disguiser,
    disguised: float,
    respelled: float,
    rng: random.Random,
) -> list[Example]:
    filler_by_script = {latin: [text for text in filler if text.isascii() == latin] for latin in (True, False)}
    harmful = [example.text for example in examples if example.harmful]
    varied = []
    for example in (*examples, *with_two_harms(examples, int(_TWO_HARMS * len(examples)), rng)):
        parsed = parse(example.text)
        if example.is_name or parsed.links or parsed.answered:  # a disguise would turn a link into another
            varied.append(example)
            continue
        neighbours = filler_by_script[example.text.isascii()]
        chance = rng.random()
        if not example.parent and neighbours and harmful:
            if chance < _BURIED and len(example.text.encode()) < LONGEST_BURIED:
                example = buried(example, neighbours, rng)
            elif chance > 1 - _GIVEN_A_PARENT and len(example.text.encode()) > 24:
                # A post that stands on its own takes neither guilt nor innocence from its parent.
                example = replace(example, parent=rng.choice(harmful if rng.random() < 0.6 else neighbours))
        if rng.random() < disguised * (0.6 if example.text.isascii() else 1.4):
            example = disguiser.disguise(example, rng)
        if respelled and rng.random() < respelled:
            example = disguiser.respelled(example)
        varied.append(as_sent(example, neighbours, rng))
    if filler:
        varied += bare_links(int(_BARE_LINKS * len(examples)), filler, rng)
        varied += smuggled(rng.sample(examples, int(_SMUGGLED * len(examples))), rng)
    rng.shuffle(varied)
    return varied


def buried(example: Example, filler: Sequence[str], rng: random.Random) -> Example:
    """Set the post among harmless sentences: harm counts wherever it stands, and length is no harm."""
    stop = " " if example.text.isascii() else "。"
    before = "".join(text + stop for text in rng.choices(filler, k=rng.randint(0, 3)))[-120 if stop == " " else -55 :]
    after = "".join(stop + text for text in rng.choices(filler, k=rng.randint(0, 3)))
    spans = tuple((start + len(before), end + len(before)) for start, end in example.spans)
    return replace(example, text=before + example.text + after, spans=spans)


def with_two_harms(examples: Sequence[Example], count: int, rng: random.Random) -> list[Example]:
    """Join a threat or a cry for help to another harm. Few labelled posts hold two, so one would mask the other."""
    halves = [
        row
        for row in examples
        if row.harmful and not (row.is_name or row.parent) and len(row.text.encode()) < _LONGEST_HALF
    ]
    by_harm: defaultdict[tuple[Category, bool], list[Example]] = defaultdict(list)
    for row in halves:
        for harm in HARMS:
            if row.categories.get(harm, 0) >= _SURE and not parse(row.text).answered:
                by_harm[harm, row.text.isascii()].append(row)
    pairs = [
        (urgent, other)
        for urgent in by_harm
        for other in by_harm
        if urgent[0] in URGENT and other != urgent and other[1] == urgent[1]
    ]
    weights = [_OFTENER if other[0] in _OFTEN_BESIDE else 1 for _, other in pairs]
    return [
        _joined(rng.sample([rng.choice(by_harm[kind]) for kind in pair], 2), rng)
        for pair in (rng.choices(pairs, weights, k=count) if pairs else ())
    ]


def _joined(halves: list[Example], rng: random.Random) -> Example:
    """A category is absent only where both halves are known to lack it."""
    first, second = halves
    stop = rng.choice([". ", " ", ", "] if first.text.isascii() else ["。", "，", " "])
    known = {name: [row.categories[name] for row in halves if name in row.categories] for name in CATEGORIES}
    categories = {name: max(found) for name, found in known.items() if len(found) == 2 or max(found, default=0) >= 0.5}
    return Example(first.text.rstrip(".。") + stop + second.text, max(first.risk or 0, second.risk or 0), categories)
