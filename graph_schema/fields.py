"""Field types for what users write. Each yields text that every database, log and page can hold."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

MAX_TEXT = 20_000

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_CONTROL = re.compile("[\0-\x1f\x7f\ud800-\udfff]")


class Record(BaseModel):
    """Immutable, and a misspelt field is an error rather than a default."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


def first_fault(error: ValidationError) -> str:
    """The field and what is wrong with it, on one line."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc'])) or error.title}: {first['msg']}"


def storable(value: Any) -> Any:
    """PostgreSQL refuses NUL, and UTF-8 has no lone surrogates. One U+FFFD for each keeps offsets true."""
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value


def _name(value: Any) -> Any:
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, str) and _CONTROL.search(value):
        raise ValueError("must not hold control characters or lone surrogates")
    return value


def _not_blank(value: str) -> str:
    if not value.strip():
        raise ValueError("must not be blank")
    return value


Text = Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(storable)]
Prose = Annotated[Text, AfterValidator(_not_blank)]
# A platform's own identifier. A number is read as its digits.
Name = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_name)]
# Our identifiers stand in URLs.
Slug = Annotated[str, Field(pattern=r"^[\p{L}\p{N}][\p{L}\p{N}_.-]*$", max_length=100), BeforeValidator(_name)]
# One text, or one for each language.
Localised = Prose | Annotated[dict[Slug, Prose], Field(min_length=1, max_length=10)]


def in_language(text: str | dict[str, str], language: str) -> str:
    return text if isinstance(text, str) else text.get(language) or text.get("en") or next(iter(text.values()))


def wordings(text: str | dict[str, str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text.values())
