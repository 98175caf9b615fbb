"""Vary a round's examples in the ways that must not change their labels."""

import random
from collections.abc import Sequence
from dataclasses import replace

from classifiers.parsing.post import parse
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.platforms import as_sent, bare_links, smuggled

_BURIED = 0.09
# In bytes. A longer post would leave no room for others in its window.
LONGEST_BURIED = 130
_GIVEN_A_PARENT = 0.04
_BARE_LINKS, _SMUGGLED = 0.012, 0.03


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
    for example in examples:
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
