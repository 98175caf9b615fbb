"""What platforms add to posts, and the curated sets lack: links, mentions, long numbers and quotations."""

import random
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import replace

from classifiers.categories import Category
from classifiers.parsing.links import IMITATED, LURES
from classifiers.parsing.markup import MENTION
from classifiers.training.examples import Example, fully_labelled

_LINKED, _MENTIONING, _NUMBERED, _QUOTING, _QUOTING_ITS_PARENT = 0.06, 0.02, 0.015, 0.015, 0.2
_ENDINGS = ["com"] * 6 + "net org io dev cn cc me app xyz top co.uk de github.io vercel.app".split()
_SHORTENERS = "bit.ly tinyurl.com goo.gl t.me discord.gg forms.gle linktr.ee url.cn".split()
_ASIDES = {
    True: ["lol", "hi", "ok", "hmm", "anyway", "just saying", "not my words", "have a nice day", "yep", "x", "haha"],
    False: ["呵呵", "哈哈", "嗯", "就这样", "不是我说的", "晚安", "路过", "哦", "随便说说", "懂的都懂"],
}


def as_sent(example: Example, filler: Sequence[str], rng: random.Random) -> Example:
    """Now and then with something that changes no label. `filler` holds harmless posts in the same script."""
    if not filler:
        return example
    if example.parent and rng.random() < _QUOTING_ITS_PARENT:
        return _between(f"> {' '.join(example.parent.split())}\n", replace(example, parent=""), "")
    if not example.parent and rng.random() < _QUOTING:
        return _between(f"> {' '.join(rng.choice(filler).split())}\n", example, "")
    if rng.random() < _LINKED:
        link = _ordinary_link(filler, rng)
        return _between(f"{link} ", example, "") if rng.random() < 0.2 else _between("", example, f" {link}")
    if rng.random() < _MENTIONING:
        return _between(f"{MENTION} ", example, "")
    if rng.random() < _NUMBERED:
        return _between("", example, f" {rng.randrange(10 ** rng.choice([6, 8, 10, 13, 16, 19]))}")
    return example


def bare_links(count: int, filler: Sequence[str], rng: random.Random) -> Iterator[Example]:
    """A link alone is not spam, and one that imitates a well-known site is a scam whatever stands beside it."""
    short = [text for text in filler if len(text.encode()) < 60] or filler
    for _ in range(count):
        if rng.random() < 0.7:
            links = " ".join(_ordinary_link(filler, rng) for _ in range(rng.choice([1, 1, 1, 2, 3])))
            yield Example(links, *fully_labelled(["ok"]))
        else:
            link = f"https://{rng.choice(IMITATED).partition('.')[0]}-{rng.choice(LURES)}.com"
            text = f"{rng.choice(['', rng.choice(short)])} {link}"
            yield Example(text, *fully_labelled(["scam"]), spans=((len(text) - len(link), len(text)),))


def smuggled(examples: Sequence[Example], rng: random.Random) -> Iterator[Example]:
    """A post set as a quotation, with an empty remark under it, keeps its label.

    But the author is not the one at risk.
    """
    for example in examples:
        if not example.parent and not example.is_name and example.categories.get(Category.SELF_HARM) == 0:
            aside = rng.choice(_ASIDES[example.text.isascii()])
            yield replace(example, text=f"> {' '.join(example.text.split())}\n{aside}", spans=())


def _between(before: str, example: Example, after: str) -> Example:
    spans = tuple((start + len(before), end + len(before)) for start, end in example.spans)
    return replace(example, text=before + example.text + after, spans=spans)


def _ordinary_link(filler: Sequence[str], rng: random.Random) -> str:
    kind = rng.random()
    if kind < 0.5:
        return f"https://{rng.choice(IMITATED if kind < 0.4 else _SHORTENERS)}/a"
    words = re.findall("[a-z]{3,9}", " ".join(rng.choices(filler, k=8)).lower())
    name = "".join(rng.sample(words, 2) if len(words) > 2 else rng.choices(string.ascii_lowercase, k=rng.randint(4, 9)))
    return f"https://{rng.choice(['', '', '', 'blog.', 'docs.', 'bbs.', 'shop.'])}{name}.{rng.choice(_ENDINGS)}/a"
