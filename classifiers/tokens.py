"""Normalised text as the encoder's tokens, cut into overlapping windows."""

from dataclasses import dataclass

from tokenizers import Tokenizer

START, PAD, END, UNKNOWN = range(4)
WINDOW = 96
# Any passage of this many tokens, about a long sentence, lies whole in some window.
OVERLAP = 32
PARENT_WINDOW = 40

# Each toneless pinyin syllable with its characters, commonest first.
Sounds = dict[str, str]


@dataclass(frozen=True, slots=True)
class Tokens:
    ids: list[int]
    offsets: list[tuple[int, int]]

    def windows(self) -> list["Tokens"]:
        last = max(len(self.ids) - WINDOW, 0)
        starts = [*range(0, last, WINDOW - OVERLAP), last]
        return [Tokens(self.ids[at : at + WINDOW], self.offsets[at : at + WINDOW]) for at in starts]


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
