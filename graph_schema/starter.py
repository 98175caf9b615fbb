"""The starter pack, which every community sees."""

import hashlib
from functools import cache
from pathlib import Path

from graph_schema.policy import Policy
from graph_schema.policy_file import parse_policy
from graph_schema.slang import Entry

PACK = Path(__file__).with_name("pack")
# Cited when nothing narrower applies.
GENERAL_RESTRICTION, GENERAL_PROTECTION = "moderators-judgement", "room-to-speak"
_FILES = ("principles.yaml", "cases-zh.yaml", "cases-en.yaml", "conflicts-zh.yaml", "conflicts-en.yaml")


@cache
def starter_pack() -> Policy:
    pack = Policy()
    for name in _FILES:
        pack = pack.overlaid(parse_policy((PACK / name).read_text(encoding="utf-8"), name, pack))
    return pack


@cache
def starter_slang() -> list[Entry]:
    """Two files may each give a term some of its senses."""
    entries = []
    for path in sorted((PACK / "slang").glob("*.yaml")):
        entries += parse_policy(path.read_text(encoding="utf-8"), path.name, Policy()).slang
    return entries


@cache
def starter_version() -> str:
    return text_digest("".join(path.read_text(encoding="utf-8") for path in sorted(PACK.rglob("*.yaml"))))[:8]


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
