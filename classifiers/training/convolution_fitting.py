"""The screen's neural half: two convolutions over word vectors, which see word order where n-grams cannot."""

import random
from collections.abc import Sequence
from math import nan
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from classifiers.categories import CATEGORIES
from classifiers.folder import CONVOLUTION
from classifiers.tokens import END, PAD, START, WINDOW, Vocabulary
from classifiers.training.examples import Example
from classifiers.training.export import export_convolution, saved_weights
from classifiers.training.fitting import known_loss
from classifiers.training.network import Network, risk_logits
from classifiers.training.progress import Progress

_MEANING_WIDTH, _WIDTH = 64, 128
_BATCH, _EPOCHS = 128, 2
# The learning rates of the layers, and of the word vectors.
_FITTING_RATES, _ADAPTING_RATES = (2e-3, 6e-3), (1e-4, 5e-2)
_BATCHES_SORTED_TOGETHER = 50
_TOKENS_DROPPED = 0.08


class ConvolutionNetwork(nn.Module):
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.words = nn.Embedding(len(vectors), vectors.shape[1], _weight=vectors, sparse=True)
        self.first, self.second = (
            nn.Conv1d(vectors.shape[1], _WIDTH, 3, padding=1),
            nn.Conv1d(_WIDTH, _WIDTH, 3, padding=1),
        )
        self.head = nn.Linear(2 * _WIDTH, len(CATEGORIES))
        nn.init.constant_(self.head.bias, -4.0)

    def forward(self, ids: Tensor) -> Tensor:
        real = (ids != PAD)[:, None]
        kept = real * (torch.rand(real.shape) > _TOKENS_DROPPED * self.training)
        found = self.first(self.words(ids).transpose(1, 2) * kept).relu() * real
        found = found + self.second(found).relu() * real
        logits: Tensor = self.head(torch.cat([found.amax(2), found.sum(2) / real.sum(2)], 1))
        return logits


def fit_convolution(
    examples: Sequence[Example], encoder: Network, vocabulary: Vocabulary, folder: Path, progress: Progress
) -> None:
    """The examples' texts are already normalised."""
    torch.manual_seed(0)
    _fit(ConvolutionNetwork(_word_vectors(encoder)), examples, vocabulary, _FITTING_RATES, folder, progress)


def adapt_convolution(
    examples: Sequence[Example], vocabulary: Vocabulary, base: Path, folder: Path, progress: Progress
) -> None:
    """Go on from the base model's weights, and mostly move the vectors of the words that the examples use."""
    weights = saved_weights(base / CONVOLUTION)
    network = ConvolutionNetwork(weights["words.weight"])
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    _fit(network, examples, vocabulary, _ADAPTING_RATES, folder, progress)


def _fit(
    network: ConvolutionNetwork,
    examples: Sequence[Example],
    vocabulary: Vocabulary,
    rates: tuple[float, float],
    folder: Path,
    progress: Progress,
) -> None:
    rng = random.Random(0)
    ids = [torch.tensor([START, *vocabulary.tokenise(example.text).ids[:WINDOW], END]) for example in examples]
    risks = torch.tensor([example.risk for example in examples])
    categories = torch.tensor([[example.categories.get(name, nan) for name in CATEGORIES] for example in examples])
    batches = [batch for _ in range(_EPOCHS) for batch in _batches_of_like_length(ids, rng)]
    dense = [value for name, value in network.named_parameters() if not name.startswith("words")]
    optimisers = torch.optim.AdamW(dense, rates[0]), torch.optim.SparseAdam(network.words.parameters(), rates[1])
    schedules = [torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.02, len(batches)) for optimiser in optimisers]
    for step, batch in enumerate(batches, 1):
        logits = network(pad_sequence([ids[at] for at in batch], batch_first=True, padding_value=PAD))
        loss = known_loss(risk_logits(logits), risks[batch]) + 0.5 * known_loss(logits, categories[batch])
        network.zero_grad()
        torch.autograd.backward(loss / len(batch))
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        progress("convolution", step, len(batches))
    export_convolution({name: value.numpy() for name, value in network.state_dict().items()}, folder / CONVOLUTION)


def _word_vectors(encoder: Network) -> Tensor:
    """The main directions of the encoder's frozen vectors, beside what its judge has learned of each word."""
    with torch.no_grad():
        frozen = encoder.base.embeddings.word_embeddings.weight
        frozen = frozen - frozen.mean(0)
        meaning = frozen @ torch.linalg.eigh(frozen.T @ frozen).eigenvectors[:, -_MEANING_WIDTH:]
        lexical = encoder.lexical_vectors(torch.arange(len(frozen)))
        return torch.cat([0.4 * part / part.std().clamp(min=1e-6) for part in (meaning, lexical)], 1)


def _batches_of_like_length(ids: list[Tensor], rng: random.Random) -> list[list[int]]:
    order, group = rng.sample(range(len(ids)), len(ids)), _BATCH * _BATCHES_SORTED_TOGETHER
    order = [
        at
        for start in range(0, len(order), group)
        for at in sorted(order[start : start + group], key=lambda at: len(ids[at]))
    ]
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    return rng.sample(batches, len(batches))
