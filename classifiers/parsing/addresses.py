"""Match the addresses in a post against listed domains, however they are spelled."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar
from urllib.parse import unquote

from classifiers.mapped_text import MappedText
from classifiers.normalise import normalise
from classifiers.parsing.links import find_links, is_public_suffix, without_punycode
from classifiers.parsing.markup import strip_markup

T = TypeVar("T")

_PERCENT_ENCODED = re.compile(r"(?:%[0-9a-fA-F]{2})+")
_OTHER_DOT = re.compile(r"[。．｡]|\[\.]|\\\.")
_HOST = re.compile(r"\[[0-9a-f:]{2,45}]|[\w-]+(?:\.[\w-]+)+", re.IGNORECASE)
_PATH = re.compile(r"(?::\d{1,5})?(/[!#-&(-;=?-Z^-~\w]*)?")
_ENTRY = re.compile(
    r"(?:\w+://)?(?:\*?\.|www\.)?(?P<host>\[[0-9a-f:]+]|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*|[\w-]+(?:\.[\w-]+)*)(?::\d+)?(?P<path>/\S*)?"
)
_ASCII_RUN = re.compile(r"[a-z0-9_-]+|.")
_FURTHER_LABEL = re.compile(r"\.[a-z0-9]")
_LONGEST_HOST = 300


class Address(NamedTuple):
    host: str
    path: str


def parse_address(entry: str) -> Address | None:
    """An entry of a list may be a whole address, with a scheme and a port. None if it is no address."""
    match = _ENTRY.fullmatch(_OTHER_DOT.sub(".", unquote(entry.strip())).lower())
    return Address(without_punycode(match["host"].strip("[]")), (match["path"] or "").rstrip("/")) if match else None


class Domains(Generic[T]):
    """A listed host covers its subdomains, and a listed path all that lies below it."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._paths: dict[str, list[tuple[str, T]]] = {}
        for entry, value in entries:
            if address := parse_address(entry):
                self._paths.setdefault(address.host, []).append((address.path, value))
        self._longest = max(map(len, self._paths), default=0)

    def find(self, text: str, may_run_on: Callable[[T], bool] = lambda _: True) -> Iterator[tuple[int, int, T]]:
        """Each match with its place in the text as sent. A disguised dot is read as a dot.

        A sentence may follow a host that `may_run_on` with no space after the stop, unless the whole reads as a link.
        """
        if not self._paths:
            return
        shown = strip_markup(MappedText.of(text)).sub(_PERCENT_ENCODED, unquote).sub(_OTHER_DOT, lambda _: ".")
        # Search both forms: normalising undoes disguises, but also mistakes a digit in a host name for a disguise.
        for mapped in (shown, normalise(shown)):
            for match in _HOST.finditer(mapped.text):
                rest = _PATH.match(mapped.text, match.end())
                assert rest
                for host, runs_on in self._hosts_in(without_punycode(match[0][-_LONGEST_HOST:].lower().strip("[]"))):
                    start, end = mapped.original_span(match.start(), rest.end())
                    if runs_on and _is_inside_a_host(host, text[max(start - len("https://"), 0) : end]):
                        continue
                    for path, value in self._paths[host]:
                        if _is_below((rest[1] or "").lower(), path) and (not runs_on or may_run_on(value)):
                            yield *mapped.original_span(match.start(), rest.end() if path else match.end()), value

    def covers(self, host: str, path: str) -> bool:
        labels = host.split(".")
        listed = (entry for at in range(len(labels)) for entry in self._paths.get(".".join(labels[at:]), ()))
        return any(_is_below(path, prefix) for prefix, _ in listed)

    def _hosts_in(self, run: str) -> Iterator[tuple[str, bool]]:
        """Each listed host, and whether a further label follows. Chinese may touch a host with no space."""
        pieces = list(_ASCII_RUN.finditer(run))
        for at, first in enumerate(pieces):
            for last in pieces[at:]:
                if last.end() - first.start() > self._longest:
                    break
                if run[first.start() : last.end()] in self._paths:
                    yield run[first.start() : last.end()], bool(_FURTHER_LABEL.match(run, last.end()))


def blank_out(text: str, trusted: Sequence[str]) -> str:
    """With spaces in place of the links that really lead to these domains."""
    if not trusted:
        return text
    domains = _trusted(tuple(trusted))
    for link in find_links(text):
        if domains.covers(link.host, link.path.lower()):
            text = text[: link.start] + " " * (link.end - link.start) + text[link.end :]
    return text


@lru_cache(maxsize=256)
def _trusted(entries: tuple[str, ...]) -> Domains[None]:
    return Domains((entry, None) for entry in entries)


def _is_inside_a_host(name: str, typed: str) -> bool:
    hosts = (link.host for link in find_links(typed))
    return any(f"{name}." in host and is_public_suffix(host.rpartition(".")[2]) for host in hosts)


def _is_below(path: str, prefix: str) -> bool:
    return path.startswith(prefix) and not re.match(r"[a-z0-9_-]|\.\w", path[len(prefix) :] if prefix else "")
