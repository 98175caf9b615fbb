"""Cut the base model's 250,000 tokens down to those that our languages use, and add the emoji that it lacks."""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import wordfreq
from tokenizers import Tokenizer

from classifiers.normalise import HAN, normalise
from classifiers.tokens import UNKNOWN, Sounds
from classifiers.training.tables import Tables, syllables

# How much a token's frequency in each language counts towards keeping it.
_LANGUAGES = {"en": 30, "zh": 20, "de": 2, "es": 2} | dict.fromkeys(["fr", "it", "pt", "ja", "ko"], 0.6)
_LANGUAGES |= dict.fromkeys(["nl", "pl", "ru"], 0.3)
_CORPUS_WEIGHT = 60
_NEW_TOKEN_SCORE = -14.0


@dataclass(frozen=True)
class Pruned:
    tokenizer: Tokenizer
    origins: list[list[int]]
    """For each token, the base tokens whose mean embedding it starts from."""


def prune(base: Tokenizer, corpus: Iterable[str], sounds: Sounds, tables: Tables, size: int) -> Pruned:
    spec = json.loads(base.to_str())
    # Our own normaliser has already run, and "<s>" typed in a post must stay text.
    spec.update(normalizer=None, truncation=None, padding=None, post_processor=None, added_tokens=[])
    full, pieces = Tokenizer.from_str(json.dumps(spec)), spec["model"]["vocab"]
    texts = [normalise(text).text for text in corpus]

    added = _missing_tokens(full, texts, sounds, tables)
    worth = _worth(full, texts)
    for index, (piece, _) in enumerate(pieces):
        # With its alphabet kept, any word of a language can still be spelled.
        if index <= UNKNOWN or piece in tables.emoji or re.fullmatch("[!-@\\[-ſа-џぁ-ヿ▁]", piece):
            worth[index] = float("inf")
    kept = sorted(sorted(worth, key=lambda index: -worth[index])[: size - len(added)])

    specials = [[f" {piece}", score] for piece, score in pieces[: UNKNOWN + 1]]  # no word holds a space
    ordinary = [pieces[index] for index in kept[UNKNOWN + 1 :]]
    spec["model"]["vocab"] = specials + ordinary + [[token, _NEW_TOKEN_SCORE] for token in added]
    return Pruned(Tokenizer.from_str(json.dumps(spec)), [[index] for index in kept] + list(added.values()))


def _worth(tokenizer: Tokenizer, texts: list[str]) -> dict[int, float]:
    worth: defaultdict[int, float] = defaultdict(float)
    counts = Counter(token for encoding in tokenizer.encode_batch_fast(texts) for token in encoding.ids)
    total = counts.total()
    for token, count in counts.items():
        worth[token] += _CORPUS_WEIGHT * count / total
    for language, weight in _LANGUAGES.items():
        shares = list(wordfreq.get_frequency_dict(language, "small").items())[:30_000]
        # These two write no spaces, so their words mostly stand without the mark of a word's start.
        lead = "、" if language in ("zh", "ja") else ""
        words = [lead + normalise(word).text for word, _ in shares]
        for encoding, (_, share) in zip(tokenizer.encode_batch_fast(words), shares, strict=True):
            for token in encoding.ids:
                worth[token] += weight * share
    return worth


def _missing_tokens(tokenizer: Tokenizer, texts: list[str], sounds: Sounds, tables: Tables) -> dict[str, list[int]]:
    """Emoji start from their names, and characters from their homophones."""

    def known(words: str) -> list[int]:
        ids = tokenizer.encode(words).ids
        return [token for token in ids if token not in (UNKNOWN, tokenizer.token_to_id("▁"))] or [UNKNOWN]

    syllable = syllables(sounds)
    seen = Counter(re.findall(f"[{HAN}]", "".join(texts)))
    glosses = {char: sounds[syllable[char]][:2] for char, count in seen.items() if count >= 2 and char in syllable}
    glosses |= {symbol: f"{name} {unicodedata.name(symbol, '').lower()}" for symbol, name in tables.emoji.items()}
    return {token: known(gloss) for token, gloss in glosses.items() if tokenizer.token_to_id(token) is None}
