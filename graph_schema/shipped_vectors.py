"""The starter pack's texts embedded ahead of time, which saves a minute of each worker's first work."""

from functools import cache

import numpy as np

from classifiers.cascade import Classifier
from classifiers.encoder import Vector
from graph_schema.starter import PACK, starter_pack, starter_slang, text_digest

_FILE = PACK / "vectors.npz"


class ShippedVectors:
    """Empty for a model with another embedding."""

    def __init__(self, embedding_version: str) -> None:
        with np.load(_FILE) as saved:
            self._steps = saved["steps"]
            digests = saved["digests"].tolist() if saved["version"] == embedding_version else []
        self._rows = {digest.decode(): row for row, digest in enumerate(digests)}

    def get(self, text: str) -> Vector | None:
        row = self._rows.get(text_digest(text))
        if row is None:
            return None
        vector: Vector = self._steps[row].astype(np.float32)
        return vector / np.linalg.norm(vector)


@cache
def shipped_vectors(embedding_version: str) -> ShippedVectors:
    return ShippedVectors(embedding_version)


def starter_texts() -> set[str]:
    """A term with one sense needs no vectors."""
    senses: dict[str, list[list[str]]] = {}
    for entry in starter_slang():
        for spelling in (entry.term, *entry.variants):
            senses.setdefault(spelling.lower(), []).extend([sense.gloss, *sense.uses] for sense in entry.senses)
    return starter_pack().texts().union(*(texts for own in senses.values() if len(own) > 1 for texts in own))


def ship_vectors(classifier: Classifier) -> None:
    texts = sorted(starter_texts())
    vectors = np.stack([classifier.embed(text) for text in texts])
    steps = np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    digests = [text_digest(text).encode() for text in texts]
    np.savez_compressed(_FILE, version=classifier.manifest.embedding_version, digests=digests, steps=steps)
