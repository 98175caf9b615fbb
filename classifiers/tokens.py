"""Normalised text as the encoder's tokens, cut into overlapping windows."""

from dataclasses import dataclass

from tokenizers import Tokenizer

START, PAD, END, UNKNOWN = range(4)
# Any passage of a third of this many tokens, about a long sentence, lies whole in some window.
WINDOW = 96
PARENT_WINDOW = 40

# Each toneless pinyin syllable with its characters, commonest first.
Sounds = dict[str, str]


@dataclass(frozen=True, slots=True)
class Tokens:
    ids: list[int]
    offsets: list[tuple[int, int]]


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, sounds: Sounds) -> None:
        self.tokenizer = tokenizer
        self.sounds = sounds
        # A character too rare to have a token is most often a disguise, so it is read as its commonest homophone.
        self._stand_ins = {
            ord(char): chars[0] for chars in sounds.values() for char in chars if tokenizer.token_to_id(char) is None
        }

    def tokenise(self, normalised: str) -> Tokens:
        encoding = self.tokenizer.encode(normalised.translate(self._stand_ins), add_special_tokens=False)
        return Tokens(encoding.ids, encoding.offsets)

    def windows(self, normalised: str, size: int | None = None) -> list[tuple[int, int]]:
        """Where each window starts and ends in the text. Neighbours overlap by a third."""
        size = size or WINDOW
        if len(normalised) <= size // 2:  # no character takes more than two tokens
            return [(0, len(normalised))] if normalised else []
        offsets = self.tokenise(normalised).offsets
        last = max(len(offsets) - size, 0)
        firsts = [*range(0, last, size - size // 3), last]
        return [(offsets[at][0], offsets[min(at + size, len(offsets)) - 1][1]) for at in firsts]
