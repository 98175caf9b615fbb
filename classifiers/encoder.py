"""The int8 ONNX encoder. It reads one passage at a time, so that a score never depends on a batch."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from classifiers.categories import CATEGORIES, HARMS, Category
from classifiers.odds import add_odds
from classifiers.respelling import Respeller
from classifiers.tokens import END, PARENT_WINDOW, START, WINDOW, Vocabulary

Vector = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Logits:
    categories: Vector
    tokens: Vector
    offsets: list[tuple[int, int]]
    """Where each token stands in the text."""
    respelled: str
    pooled: Vector
    """The pooled output, which the categories are read from."""

    def of(self, category: Category) -> float:
        return float(self.categories[CATEGORIES.index(category)])

    @property
    def harm(self) -> Category:
        """The likeliest."""
        return HARMS[int(self.categories[: len(HARMS)].argmax())]

    @property
    def risk(self) -> float:
        """The odds of any harm are the sum of the odds of each."""
        return add_odds(self.categories[: len(HARMS)].tolist())


@dataclass(frozen=True, slots=True)
class Trunk:
    """A passage after the shared lower layers."""

    ids: NDArray[np.int64]
    hidden: Vector


# What has been read of one post, by its tokens, so that judging and embedding it share the lower layers.
Trunks = dict[tuple[int, ...], Trunk]


@dataclass(frozen=True, slots=True)
class Embedding:
    vector: Vector
    """A unit vector of what the passage is about."""
    states: Vector
    """For each token, the trunk's state and then the last layer's."""


def load_vocabulary(folder: Path) -> Vocabulary:
    sounds = json.loads((folder / "sounds.json").read_bytes())
    return Vocabulary(Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes()), sounds)


def open_graph(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Callers run passages side by side, which uses cores better than splitting one short passage.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    # The graphs are fused as far as it pays. The next level would swap in a slower layer normalisation.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


class Encoder:
    def __init__(self, folder: Path) -> None:
        self.vocabulary = load_vocabulary(folder)
        self._respell = Respeller(folder, self.vocabulary.sounds)
        self._trunk, self._judge, self._meaning = (
            open_graph(folder / f"{name}.onnx") for name in ("trunk", "judge", "meaning")
        )

    def read(self, ids: list[int], trunks: Trunks | None = None) -> Trunk:
        key, trunks = (START, *ids[:WINDOW], END), {} if trunks is None else trunks
        if key not in trunks:
            framed = np.array([key], dtype=np.int64)
            inputs = {"ids": framed, "positions": np.arange(framed.size, dtype=np.int64)[None]}
            trunks[key] = Trunk(framed, self._trunk.run(None, inputs)[0])
        return trunks[key]

    def read_parent(self, normalised: str) -> Trunk | None:
        return self.read(self.vocabulary.tokenise(normalised).ids[:PARENT_WINDOW]) if normalised else None

    def judge(self, normalised: str, parent: Trunk | None = None, trunks: Trunks | None = None) -> Logits:
        """Of the text's first window."""
        respelled = self._respell(normalised)
        words = self.vocabulary.tokenise(respelled)
        passage = self.read(words.ids, trunks)
        parts = [passage, parent] if parent else [passage]
        inputs = {
            "ids": np.concatenate([part.ids for part in parts], axis=1),
            "hidden": np.concatenate([part.hidden for part in parts], axis=1),
            "segments": np.concatenate([np.full_like(part.ids, at) for at, part in enumerate(parts)], axis=1),
            "own": np.arange(passage.ids.size, dtype=np.int64),
        }
        categories, tokens, pooled = self._judge.run(None, inputs)
        return Logits(categories[0], tokens[0, 1:-1, 0], words.offsets[:WINDOW], respelled, pooled[0])

    def embed(self, normalised: str, trunks: Trunks | None = None) -> Embedding:
        passage = self.read(self.vocabulary.tokenise(normalised).ids, trunks)
        last = self._meaning.run(None, {"hidden": passage.hidden})[0][0]
        vector = last.mean(axis=0)
        return Embedding(vector / np.linalg.norm(vector), np.concatenate([passage.hidden[0], last], axis=1))
