"""A post's language. Short posts and slang say little, so Chinese and English get the benefit of the doubt."""

import re
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from classifiers.normalise import HAN

_LANGUAGES = [
    "en", "de", "es", "fr", "it", "pt", "nl", "pl", "cs", "sv", "da", "no", "fi", "hu", "ro", "hr", "tr", "id",
    "vi", "tl", "sw", "ru", "uk", "bg", "el", "ar", "fa", "ur", "he", "hi", "bn", "ta", "th", "ko", "ja",
]  # fmt: skip
# No space marks where a Chinese name or tag ends, so one is left out only if it is short and Latin letters follow.
_NOT_WORDS = re.compile(rf"(?:https?://|www\.)[!-~]+|[@#](?:[^\W{HAN}]+|[{HAN}]{{1,5}}(?=#? [a-z]))")
_HAN = re.compile(f"[{HAN}]")
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_LATIN_WORD = re.compile("[a-zà-öø-ɏḀ-ỿ']{2,}")
# Runs of letters, since faces such as (´・ω・`) borrow single ones from many scripts.
_OTHER_WORD = re.compile(f"[^\\W\\d_a-zà-ɏḀ-ỿ{HAN}]{{2,}}")
_SAMPLE = 400
# How much likelier than English another language must be, by the number of words of three letters or more.
_MARGINS = {0: float("inf"), 1: 300.0, 2: 100.0, 3: 25.0}
_MARGIN = 7.0


@cache
def _identifier() -> LanguageIdentifier:
    full = LanguageIdentifier.from_model_file(MODEL_FILE)
    full.set_languages(_LANGUAGES)
    # A copy, so that the weights of the other hundred languages are freed.
    return LanguageIdentifier(
        full.nb_ptc, full.nb_pc, full.nb_classes, full.tk_nextmove, full.tk_output, True, tk_row=full.tk_row
    )


class LanguageDetector:
    def __init__(self) -> None:
        self._identifier = _identifier()

    def detect(self, normalised: str) -> str:
        """An ISO 639-1 code. A post with no letters counts as English."""
        text = _NOT_WORDS.sub(" ", normalised)
        han, kana, words = len(_HAN.findall(text)), len(_KANA.findall(text)), _LATIN_WORD.findall(text)
        other = _OTHER_WORD.findall(text)
        if kana >= 2 and kana * 3 >= han and kana >= len(words):
            return "ja"
        if han and han >= max(len(words) / 2, sum(map(len, other)) / 2):
            return "zh"
        if len(other) > len(words) / 2:
            language = str(self._identifier.classify(" ".join(other)[:_SAMPLE])[0])
            return "und" if language == "en" else language
        ranked = self._identifier.rank(text[:_SAMPLE])
        language, likelihood = ranked[0]
        margin = _MARGINS.get(sum(len(word) > 2 for word in words), _MARGIN)
        return str(language) if likelihood > margin * dict(ranked)["en"] else "en"
