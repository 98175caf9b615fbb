"""Fine-tune the encoder through a recipe's rounds."""

import json
import random
from dataclasses import replace
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer
from transformers import BertModel

from classifiers.ngrams import NgramModel
from classifiers.parsing.post import parse
from classifiers.respelling import Respeller
from classifiers.tokens import Vocabulary
from classifiers.training.augment import augment
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.fitting import fit
from classifiers.training.network import Network, from_sentence_encoder, sound_ids
from classifiers.training.pair_counting import count_pairs
from classifiers.training.progress import Progress
from classifiers.training.pruning import prune
from classifiers.training.recipe import Recipe, RecipeError, Start
from classifiers.training.sources import Pool
from classifiers.training.tables import Tables, build_sounds


def train_encoder(
    network: Network,
    vocabulary: Vocabulary,
    recipe: Recipe,
    pools: list[Pool],
    tables: Tables,
    start: Path,
    work: Path,
    progress: Progress,
) -> None:
    """`start` holds the respeller, and the n-gram model if the network was trained before.

    Rounds that `work` holds finished are skipped, so a recipe can grow by a round at a time.
    """
    disguiser = Disguiser(vocabulary.sounds, tables, Respeller(start, vocabulary.sounds))
    ngrams = None if isinstance(recipe.start, Start) else NgramModel(start, vocabulary.sounds)
    filler = [example.text for pool in pools if pool.source.everyday for example in pool.train]
    after: list[dict[str, torch.Tensor]] = []
    for index, round_ in enumerate(recipe.rounds):
        drawn = [example for pool in pools for example in pool.draw(index)]
        drawn = [telling_window(example, vocabulary, ngrams) for example in drawn] if ngrams else drawn
        rng = random.Random(f"{recipe.seed}/{index}")
        examples = augment(drawn, filler, disguiser, round_.disguised, round_.respelled, rng)
        fit(network, examples, vocabulary, round_.learning_rate, work / f"round-{index + 1}.pt", progress)
        after.append(
            {name: value.detach().clone() for name, value in network.named_parameters() if value.requires_grad}
        )
    last = after[-recipe.averaged_rounds :]
    network.load_state_dict({name: torch.stack([weights[name] for weights in last]).mean(0) for name in last[0]}, False)


def telling_window(example: Example, vocabulary: Vocabulary, ngrams: NgramModel) -> Example:
    """Training reads one window.

    The most suspect one is where a long post's harm lies, or its likeliest false alarm.
    """
    parsed = parse(example.text)
    windows = vocabulary.windows(parsed.said.text)
    if len(windows) < 2 or example.spans:
        return example
    window = max(windows, key=lambda window: ngrams.score(parsed.said.text[slice(*window)]).risk)
    return replace(example, text=example.text[slice(*parsed.said.original_span(*window))])


def untrained(start: Start, pools: list[Pool], tables: Tables, work: Path) -> tuple[Network, Vocabulary]:
    """Also leaves the respeller's counts in `work`."""
    base, saved = SentenceTransformer(start.base, device="cpu"), work / "vocabulary.json"
    if not saved.exists():
        sounds = build_sounds()
        corpus = (example.text for pool in pools if pool.source.format == "public" for example in pool.train[:12_000])
        pruned = prune(base.tokenizer.backend_tokenizer, corpus, sounds, tables, start.vocabulary_size)
        saved.write_text(json.dumps([pruned.tokenizer.to_str(), sounds, pruned.origins]))
    if not (work / "pairs.npz").exists():
        # The written examples count three times, so that their slang is not taken for misspelling.
        count_pairs(
            (row.text for pool in pools for row in pool.train * (1 if pool.source.format == "public" else 3)), work
        )
    tokenizer, sounds, origins = json.loads(saved.read_text())
    vocabulary = Vocabulary(Tokenizer.from_str(tokenizer), sounds)
    bert = base.transformers_model
    if not isinstance(bert, BertModel):
        raise RecipeError(f"the base model {start.base} is not a BERT")
    return from_sentence_encoder(bert, origins, start.shared_layers, sound_ids(vocabulary, tables)), vocabulary
