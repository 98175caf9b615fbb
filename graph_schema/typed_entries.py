"""Entries of lists as admins type them: several on a line, with stray spaces and capitals."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from classifiers.parsing.addresses import parse_address
from classifiers.parsing.links import is_public_suffix
from graph_schema.fields import Name


def split_words(line: str) -> list[str]:
    """An ASCII comma between digits is part of a number."""
    return [word for part in re.split(r"(?<!\d),|,(?!\d)|[\n，、]", line) if (word := part.strip())]


def split_domains(line: str) -> list[str]:
    return re.findall(r"[^\s,;，、；]+", line)


def _each(split: Callable[[str], list[str]]) -> BeforeValidator:
    def entries(given: Any) -> Any:
        lines = [given] if isinstance(given, str) else given
        if not isinstance(lines, list):
            return given
        return [entry for line in lines for entry in (split(line) if isinstance(line, str) else [line])]

    return BeforeValidator(entries)


def domain_fault(entry: str) -> str | None:
    address = parse_address(entry)
    if not address or (address.host.isalpha() and not is_public_suffix(address.host)):
        return f"{entry} is not a domain or an address"
    return None


def _are_addresses(entries: list[str]) -> list[str]:
    for entry in entries:
        if fault := domain_fault(entry):
            raise ValueError(fault)
    return list(dict.fromkeys(entries))


DomainEntries = Annotated[list[Name], _each(split_domains), AfterValidator(_are_addresses)]
WordEntries = Annotated[list[Name], _each(split_words)]


def _one_name(name: str) -> str:
    if name != name.strip():
        raise ValueError(f"“{name}” begins or ends with a space")
    return name


def _one_term(term: str) -> str:
    if re.search("[,，、;；]", term):
        raise ValueError(f"“{term}” is several terms; give one, and the others as its variants")
    return term.strip()


CommunityName = Annotated[Name, AfterValidator(_one_name)]
OneTerm = Annotated[Name, AfterValidator(_one_term)]
