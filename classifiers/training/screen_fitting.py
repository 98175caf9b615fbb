"""Fit both halves of the screen: to the labels, and to the encoder's scores for unlabelled real posts."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from classifiers.categories import CATEGORIES, HARMS
from classifiers.encoder import Encoder
from classifiers.ngrams import NgramModel
from classifiers.odds import sigmoid
from classifiers.parsing.post import own_words
from classifiers.training.augment import LONGEST_BURIED, buried
from classifiers.training.convolution_fitting import fit_convolution
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.network import Network
from classifiers.training.ngram_fitting import fit_ngrams
from classifiers.training.platforms import as_sent, bare_links
from classifiers.training.progress import Progress, map_with_progress
from classifiers.training.sources import Pool

# So that no large curated set outweighs the real posts.
_MOST_OF_A_PUBLIC_SET = 14_000
_ASSUMED_HARMLESS = 100_000
_LONGEST = 400
_LINKS_PER_ROW, _BURIED = 0.01, 0.2


def fit_screen(
    pools: list[Pool],
    unlabelled: Sequence[str],
    distilled: int,
    network: Network,
    disguiser: Disguiser,
    folder: Path,
    progress: Progress,
) -> None:
    """The encoder scores the `distilled` posts that the labels alone make most suspect. The rest count as harmless."""
    encoder, rng = Encoder(folder), random.Random(0)
    rows, sounds = _labelled_rows(pools, disguiser, rng), encoder.vocabulary.sounds
    if unlabelled:
        fit_ngrams(rows, sounds, folder, categories=False)
        first, texts = NgramModel(folder, sounds), {own_words(text[:_LONGEST]) for text in unlabelled}
        ranked = sorted(texts - {""}, key=lambda text: (-first.score(text).risk, text))
        rows += map_with_progress(
            lambda text: taught(encoder, text), ranked[:distilled], "teaching the screen", progress
        )
        rest = rng.sample(ranked[distilled:], min(_ASSUMED_HARMLESS, len(ranked[distilled:])))
        rows += (Example(text, 0.0, dict.fromkeys(HARMS, 0.0)) for text in rest)
        rng.shuffle(rows)
    progress("n-grams", 0, 1)
    fit_ngrams(rows, sounds, folder)
    progress("n-grams", 1, 1)
    fit_convolution(rows, network, encoder.vocabulary, folder, progress)


def taught(encoder: Encoder, normalised: str) -> Example:
    """With the encoder's opinion as its labels."""
    logits = encoder.judge(normalised)
    categories = dict(zip(CATEGORIES, map(sigmoid, logits.categories.tolist()), strict=True))
    return Example(normalised, sigmoid(logits.risk), categories)


def _labelled_rows(pools: list[Pool], disguiser: Disguiser, rng: random.Random) -> list[Example]:
    """Normalised and shuffled, with copies that are disguised or buried in harmless text.

    The screen reads a post alone, so a written reply, which hangs on its parent, is left out.
    """
    filler = [example.text for pool in pools if pool.source.everyday for example in pool.train]
    rows: dict[str, Example] = {}
    copies: list[Example] = []
    for pool in pools:
        public, real = pool.source.format == "public", pool.source.format == "labels"
        usable = [row for row in pool.train if row.risk is not None and not row.is_name and row.text not in rows]
        usable = [row for row in usable if public or real or not (row.parent or row.text[:1] == ">")]
        for row in usable[: _MOST_OF_A_PUBLIC_SET if public else None]:
            rows[row.text] = row
            # Disguise is above all a Chinese habit, and our own rows are the only source of several categories.
            if "://" not in row.text and not (public and row.text.isascii()):
                copies.append(disguiser.disguise(row, rng))
    by_script = {latin: [text for text in filler if text.isascii() == latin] for latin in (True, False)}
    short = [row for row in rows.values() if len(row.text.encode()) < LONGEST_BURIED and by_script[row.text.isascii()]]
    copies += (buried(row, by_script[row.text.isascii()], rng) for row in rng.sample(short, int(_BURIED * len(short))))
    varied = [as_sent(row, filler, rng) for row in (*rows.values(), *copies)]
    varied += bare_links(int(_LINKS_PER_ROW * len(varied)), filler, rng)
    rng.shuffle(varied)
    return [replace(row, text=own_words(row.text[: 4 * _LONGEST]), spans=()) for row in varied]
