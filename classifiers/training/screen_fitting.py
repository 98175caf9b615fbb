"""Fit both halves of the screen: to the labels, and to the encoder's scores for unlabelled real posts."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from classifiers.categories import CATEGORIES, HARMS
from classifiers.encoder import Encoder
from classifiers.folder import CONVOLUTION
from classifiers.ngrams import NgramModel
from classifiers.odds import sigmoid
from classifiers.parsing.post import own_words
from classifiers.training.convolution_fitting import fit_convolution
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.export import export_convolution
from classifiers.training.network import Network
from classifiers.training.ngram_fitting import fit_ngrams
from classifiers.training.platforms import as_sent, bare_links
from classifiers.training.progress import Progress, map_with_progress
from classifiers.training.sources import Pool

# So that no large curated set outweighs the real posts.
_MOST_OF_A_PUBLIC_SET = 14_000
_ASSUMED_HARMLESS = 120_000
_LONGEST = 400
_LINKS_PER_ROW = 0.01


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
    convolution = fit_convolution(rows, network, encoder.vocabulary, progress)
    export_convolution({name: value.numpy() for name, value in convolution.state_dict().items()}, folder / CONVOLUTION)


def taught(encoder: Encoder, normalised: str) -> Example:
    """With the encoder's opinion as its labels."""
    logits = encoder.judge(normalised)
    categories = dict(zip(CATEGORIES, map(sigmoid, logits.categories.tolist()), strict=True))
    return Example(normalised, sigmoid(logits.risk), categories)


def _labelled_rows(pools: list[Pool], disguiser: Disguiser, rng: random.Random) -> list[Example]:
    """Normalised and shuffled.

    The screen reads a post alone, so a written reply, which hangs on its parent, is left out.
    """
    filler = [example.text for pool in pools if pool.source.everyday for example in pool.train]
    rows: list[Example] = []
    for pool in pools:
        usable = [row for row in pool.train if row.risk is not None and not row.is_name]
        if pool.source.format == "public":
            rows += usable[:_MOST_OF_A_PUBLIC_SET]
            continue
        usable = [row for row in usable if pool.source.format == "labels" or not (row.parent or row.text[:1] == ">")]
        # Ours are the only source of several categories, and count again in disguise.
        rows += usable + [disguiser.disguise(row, rng) for row in usable if "://" not in row.text]
    rows = [as_sent(row, filler, rng) for row in rows] + list(bare_links(int(_LINKS_PER_ROW * len(rows)), filler, rng))
    rng.shuffle(rows)
    return [replace(row, text=own_words(row.text[: 4 * _LONGEST]), spans=()) for row in rows]
