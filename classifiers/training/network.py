"""The encoder in PyTorch.

    tokens → trunk (frozen) ─┬→ meaning (frozen) → the base model's own sentence embedding
                             └→ + lexical → judge → category logits, token spans

Fine-tuning ruins a sentence embedding, so the upper layers exist twice and only the judge learns. The word embeddings
are frozen with the trunk; what the judge needs to learn about a word goes into the small `lexical` table.
"""

import copy
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from classifiers.categories import CATEGORIES, HARMS
from classifiers.tokens import WINDOW, Vocabulary
from classifiers.training.tables import Tables, syllables

LEXICAL_WIDTH = 32


@dataclass(frozen=True)
class Batch:
    """Posts packed end to end in rows of equal length, so that no time goes on padding. Shapes are (rows, length)."""

    ids: Tensor
    positions: Tensor
    post: Tensor
    """Which post a token belongs to, or -1."""
    is_parent: Tensor


class Network(nn.Module):
    sound_ids: Tensor

    def __init__(self, config: BertConfig, shared_layers: int, sound_ids: Tensor) -> None:
        super().__init__()
        config.hidden_dropout_prob = config.attention_probs_dropout_prob = 0.0  # a fifth of a CPU step
        config.max_position_embeddings = WINDOW + 2
        config._attn_implementation = "sdpa"
        self.config, self.shared_layers = config, shared_layers
        self.base = BertModel(config, add_pooling_layer=False).requires_grad_(False)
        self.judge = copy.deepcopy(self.base.encoder.layer[shared_layers:]).requires_grad_(True)
        self.register_buffer("sound_ids", sound_ids)
        self.lexical = nn.Embedding(config.vocab_size, LEXICAL_WIDTH)
        self.sound = nn.Embedding(int(sound_ids.max()) + 1, LEXICAL_WIDTH, padding_idx=0)
        self.segment = nn.Embedding(2, config.hidden_size)
        for table in (self.lexical, self.sound, self.segment):
            nn.init.zeros_(table.weight)
        self.widen = nn.Linear(LEXICAL_WIDTH, config.hidden_size, bias=False)
        self.category_head = nn.Linear(2 * config.hidden_size, len(CATEGORIES))
        self.span_head = nn.Linear(config.hidden_size, 1)
        nn.init.normal_(self.category_head.weight, std=0.01)
        nn.init.constant_(self.category_head.bias, -3.0)

    def lexical_vectors(self, ids: Tensor) -> Tensor:
        """Tokens that sound alike share a part, so what is learned of a word carries over to its homophones."""
        vectors: Tensor = self.lexical(ids) + self.sound(self.sound_ids[ids]).sum(-2)
        return vectors

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Category logits for each post, and a span logit for each token."""
        same_post = (batch.post[:, :, None] == batch.post[:, None, :])[:, None]
        same_part = same_post & (batch.is_parent[:, :, None] == batch.is_parent[:, None, :])[:, None]
        with torch.no_grad():  # the trunk reads a reply and its parent apart; the judge reads them together
            types = torch.zeros_like(batch.ids)
            hidden = self.base.embeddings(batch.ids, token_type_ids=types, position_ids=batch.positions)
            for layer in self.base.encoder.layer[: self.shared_layers]:
                hidden = layer(hidden, same_part)
        hidden = hidden + self.widen(self.lexical_vectors(batch.ids)) + self.segment(batch.is_parent)
        for layer in self.judge:
            hidden = layer(hidden, same_post)

        own = (batch.post >= 0) & (batch.is_parent == 0)
        tokens, index = hidden[own], batch.post[own][:, None].expand(-1, hidden.shape[-1])
        empty = hidden.new_zeros(int(batch.post.max()) + 1, hidden.shape[-1])
        # The maximum keeps a short threat from being averaged away by a long post.
        pooled = [empty.scatter_reduce(0, index, tokens, how, include_self=False) for how in ("mean", "amax")]
        return self.category_head(torch.cat(pooled, -1)), self.span_head(hidden).squeeze(-1)


def risk_logits(category_logits: Tensor) -> Tensor:
    """The odds of any harm are the sum of the odds of each, so a set with one label still teaches the categories."""
    return category_logits[:, : len(HARMS)].logsumexp(-1)


def sound_ids(vocabulary: Vocabulary, tables: Tables) -> Tensor:
    """For each token, its first and its last syllable, or 0."""
    syllable = syllables(vocabulary.sounds)
    number = {name: index for index, name in enumerate(vocabulary.sounds, 1)}
    ids = torch.zeros(vocabulary.tokenizer.get_vocab_size(), 2, dtype=torch.long)
    for token, index in vocabulary.tokenizer.get_vocab().items():
        word = tables.emoji.get(token, "")[:1] or token.lstrip("▁")
        first, last = (number.get(syllable.get(end, word), 0) for end in (word[:1], word[-1:]))
        ids[index] = torch.tensor([first, last and last + len(number)])
    return ids


def from_sentence_encoder(bert: BertModel, origins: list[list[int]], shared_layers: int, sounds: Tensor) -> Network:
    config = copy.deepcopy(bert.config)
    config.vocab_size = len(origins)
    network = Network(config, shared_layers, sounds)
    weights = {name: value for name, value in bert.state_dict().items() if not name.startswith("pooler.")}
    words, positions = "embeddings.word_embeddings.weight", "embeddings.position_embeddings.weight"
    weights[words] = torch.stack([weights[words][tokens].mean(0) for tokens in origins])
    weights[positions] = weights[positions][: config.max_position_embeddings]
    network.base.load_state_dict(weights)
    network.judge.load_state_dict(nn.ModuleList(list(bert.encoder.layer[shared_layers:])).state_dict())
    return network
