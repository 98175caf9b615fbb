"""Examples as tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import nan

import torch
from torch import Tensor

from classifiers.categories import CATEGORIES, Category
from classifiers.parsing.post import name_words, parse
from classifiers.tokens import END, PAD, PARENT_WINDOW, START, WINDOW, Vocabulary
from classifiers.training.examples import Example
from classifiers.training.network import Batch

_ROW = WINDOW + PARENT_WINDOW + 4
# PyTorch compiles and keeps a bfloat16 kernel for each shape, so the shapes must be few.
_LENGTH_STEP = 8

# A token's id, position, post, whether it is the parent's, and span target.
_Token = tuple[int, int, int, int, float]


@dataclass(frozen=True)
class Targets:
    """NaN where the source does not say."""

    risk: Tensor
    categories: Tensor
    spans: Tensor


def collate(examples: Sequence[Example], vocabulary: Vocabulary, device: str) -> tuple[Batch, Targets]:
    posts = sorted((_tokens(example, at, vocabulary) for at, example in enumerate(examples)), key=len, reverse=True)
    rows: list[list[_Token]] = [[] for _ in range(-(-sum(map(len, posts)) // _ROW))]
    for post in posts:
        min(rows, key=len).extend(post)
    length = -(-max(map(len, rows)) // _LENGTH_STEP) * _LENGTH_STEP
    packed = torch.tensor([row + [(PAD, 0, -1, 0, nan)] * (length - len(row)) for row in rows], device=device)
    risk = [nan if example.risk is None else example.risk for example in examples]
    categories = [[example.categories.get(category, nan) for category in CATEGORIES] for example in examples]
    targets = Targets(torch.tensor(risk, device=device), torch.tensor(categories, device=device), packed[..., 4])
    return Batch(*packed[..., :4].long().unbind(-1)), targets


def _tokens(example: Example, post: int, vocabulary: Vocabulary) -> list[_Token]:
    parsed = parse(example.text, example.parent)
    tokens = vocabulary.tokenise(name_words(example.text) if example.is_name else parsed.said.text)
    clean = example.risk == 0 and example.categories.get(Category.PROFANITY) == 0
    marks = [0.0 if clean and not example.is_name else nan] * min(len(tokens.ids), WINDOW)
    if example.spans:
        places = [parsed.said.original_span(*offset) for offset in tokens.offsets[:WINDOW]]
        marks = [float(any(start < last and first < end for first, last in example.spans)) for start, end in places]
    own = zip([START, *tokens.ids[:WINDOW], END], [nan, *marks, nan], strict=True)
    result = [(token, position, post, 0, mark) for position, (token, mark) in enumerate(own)]
    if parsed.context:
        parent = [START, *vocabulary.tokenise(parsed.context).ids[:PARENT_WINDOW], END]
        result += [(token, position, post, 1, nan) for position, token in enumerate(parent)]
    return result
