"""From a rulebook to a draft, and from a policy file to a version in force."""

import asyncio
import re
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from classifiers.encoder import Vector
from graph_schema.policy import COMMON, Policy
from graph_schema.policy_file import PolicyError, dump_policy, parse_policy
from readers.decoding import read_text
from service.access.callers import COMMAND_LINE, Caller
from service.policy import rulebook, rulebook_formats
from service.policy.drafting import Drafter
from service.policy.rule_checks import checked_rules, idle_warning, llm_reads_rules
from service.policy.versions import beneath, change_policy, in_force, merged
from service.runtime import Runtime, open_runtime
from service.settings import Settings

LARGEST_FILE = 20 << 20
_MOST_SECTIONS = 200
_HEADER = """\
# A draft. Check each principle's stance, concepts and edges. A rule finds posts that the classifier thinks harmless
# only through its examples: give it three violating and three allowed ones, under `examples:`.
"""


class Draft(NamedTuple):
    source: str
    """A policy file."""
    principles: int
    warnings: list[str]
    """What the reader should look at."""


def read_rulebook(path: Path, encoding: str | None) -> rulebook.Rulebook:
    if path.stat().st_size > LARGEST_FILE:
        raise PolicyError(f"{path} is over the limit of {LARGEST_FILE >> 20} MB")
    data = path.read_bytes()
    if data.startswith(b"%PDF") or path.suffix.lower() == ".pdf":
        text = rulebook_formats.pdf_as_text(data, str(path))
    elif data.startswith(b"PK\x03\x04") or path.suffix.lower() in (".docx", ".doc"):
        text = rulebook_formats.docx_as_markdown(data, str(path))
    else:
        text = read_text(path, encoding)
        if path.suffix.lower() in (".html", ".htm") or re.match(r"(?i)\s*<(!doctype|html)", text):
            text = rulebook_formats.html_as_markdown(text)
    book = rulebook.split(text, path.stem)
    if not 0 < len(book.sections) <= _MOST_SECTIONS:
        raise PolicyError(f"{path} has {len(book.sections)} rules; from 1 to {_MOST_SECTIONS} can be imported at once")
    return book


async def draft_policy(runtime: Runtime, book: rulebook.Rulebook, stem: str, owner: str) -> Draft:
    """`stem` is the name of the rulebook's file, from which the ids are made."""
    embedded = runtime.assessor.knowledge.state_of(COMMON).vectors

    def embed(text: str) -> Vector:
        return embedded[text] if text in embedded else runtime.assessor.classifier.embed(text)

    chat = runtime.llm.chat if runtime.llm and runtime.llm.reads_rules else None
    drafter = Drafter(await runtime.database.read(in_force, owner), embed, chat)
    name = re.sub(r"[\W_]+", "-", stem.lower()).strip("-")[:60] or "rules"
    # A community's principle would stand in place of a common one with the same id.
    policy = await drafter.draft(book, f"common.{name}" if owner == COMMON else name)
    return Draft(_HEADER + dump_policy(policy), len(policy.principles), drafter.warnings)


async def write_draft(settings: Settings, path: Path, encoding: str | None, owner: str, out: Path) -> Draft:
    book = read_rulebook(path, encoding)
    _refuse_to_overwrite(out)
    async with _without_neo4j(settings) as runtime:
        draft = await draft_policy(runtime, book, path.stem, owner)
    await asyncio.to_thread(out.write_text, draft.source, "utf-8")
    return draft


async def read_policy_file(runtime: Runtime, owner: str, source: str, name: str, *, replace: bool = False) -> Policy:
    below = await runtime.database.read(beneath if replace else in_force, owner)
    return await asyncio.to_thread(parse_policy, source, name, below)


def idle_entries(runtime: Runtime, policy: Policy) -> list[str]:
    """A warning for each rule that can match nothing."""
    warnings = (idle_warning(rule, with_llm=llm_reads_rules(runtime)) for rule in policy.principles)
    return [warning for warning in warnings if warning]


async def import_policy(
    runtime: Runtime, by: Caller, owner: str, source: str, name: str, *, replace: bool = False
) -> tuple[int, list[str]]:
    """The new version, and warnings. A rule keeps the file's threshold if the community has too few posts to set it."""
    read = await read_policy_file(runtime, owner, source, name, replace=replace)
    checked = await checked_rules(runtime, owner, read.principles)
    rules = [
        given if rule.threshold is None else rule for given, (rule, _) in zip(read.principles, checked, strict=True)
    ]
    new = read.model_copy(update={"principles": rules})

    def save(connection: Connection) -> int:
        def change(old: Policy) -> Policy:
            return new if replace else merged(connection, owner, old, new)

        return change_policy(connection, by, owner, f"imported {Path(name).name}", change)

    return await runtime.database.write(save), await asyncio.to_thread(idle_entries, runtime, new)


async def import_policy_file(
    settings: Settings, path: Path, encoding: str | None, owner: str, *, replace: bool
) -> tuple[int, list[str]]:
    source = read_text(path, encoding)
    async with _without_neo4j(settings) as runtime:
        return await import_policy(runtime, COMMAND_LINE, owner, source, str(path), replace=replace)


def _without_neo4j(settings: Settings) -> AbstractAsyncContextManager[Runtime]:
    """The service copies a new version to Neo4j, so a command need not reach it."""
    return open_runtime(settings.model_copy(update={"neo4j_url": None}))


def _refuse_to_overwrite(out: Path) -> None:
    if out.is_file():
        raise PolicyError(f"{out} exists, and may hold your edits; remove it, or name another with --out")
