"""Fine-tune the encoder through a recipe's rounds."""

import json
import random
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer
from transformers import BertModel

from classifiers.respelling import Respeller
from classifiers.tokens import Vocabulary
from classifiers.training.augment import augment
from classifiers.training.disguise import Disguiser
from classifiers.training.fitting import Progress, fit
from classifiers.training.network import Network, from_sentence_encoder, sound_ids
from classifiers.training.pair_counting import count_pairs
from classifiers.training.pruning import prune
from classifiers.training.recipe import Recipe, RecipeError
from classifiers.training.sources import Pool
from classifiers.training.tables import Tables, build_sounds


def train_encoder(
    recipe: Recipe, pools: list[Pool], tables: Tables, work: Path, progress: Progress
) -> tuple[Network, Vocabulary]:
    """Rounds that `work` holds finished are skipped, so a recipe can grow by a round at a time."""
    torch.manual_seed(recipe.seed)
    network, vocabulary = _start(recipe, pools, tables, work / "vocabulary.json")
    if not (work / "pairs.npz").exists():
        # The written examples count three times, so that their slang is not taken for misspelling.
        count_pairs(
            (one.text for pool in pools for one in pool.train * (1 if pool.source.format == "public" else 3)), work
        )
    disguiser = Disguiser(vocabulary.sounds, tables, Respeller(work, vocabulary.sounds))
    filler = [example.text for pool in pools if pool.source.everyday for example in pool.train]
    earlier: dict[str, torch.Tensor] = {}
    for index, round_ in enumerate(recipe.rounds):
        if index == len(recipe.rounds) - recipe.halved_rounds:
            earlier = {name: value.detach().clone() for name, value in network.named_parameters()}
        drawn = [example for pool in pools for example in pool.draw(index)]
        examples = augment(
            drawn, filler, disguiser, round_.disguised, round_.respelled, random.Random(f"{recipe.seed}/{index}")
        )
        fit(network, examples, vocabulary, round_.learning_rate, work / f"round-{index + 1}.pt", progress)
    network.load_state_dict({name: (old + network.get_parameter(name)) / 2 for name, old in earlier.items()}, False)
    return network, vocabulary


def _start(recipe: Recipe, pools: list[Pool], tables: Tables, saved: Path) -> tuple[Network, Vocabulary]:
    base = SentenceTransformer(recipe.base, device="cpu")
    if not saved.exists():
        sounds = build_sounds()
        corpus = (example.text for pool in pools if pool.source.format == "public" for example in pool.train[:12_000])
        pruned = prune(base.tokenizer.backend_tokenizer, corpus, sounds, tables, recipe.vocabulary_size)
        saved.write_text(json.dumps([pruned.tokenizer.to_str(), sounds, pruned.origins]))
    tokenizer, sounds, origins = json.loads(saved.read_text())
    vocabulary = Vocabulary(Tokenizer.from_str(tokenizer), sounds)
    bert = base.transformers_model
    if not isinstance(bert, BertModel):
        raise RecipeError(f"the base model {recipe.base} is not a BERT")
    return from_sentence_encoder(bert, origins, recipe.shared_layers, sound_ids(vocabulary, tables)), vocabulary
