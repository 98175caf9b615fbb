"""More examples from labelled ones. All are unchecked until a person passes them."""

import random
from collections.abc import Iterator, Sequence

from agent.llm.chat import Chat, framed, prompt
from agent.llm.schemas import Structured, Words, parse, schema_of
from classifiers.identifiers import mask_identifiers
from classifiers.tokens import Sounds
from classifiers.training.disguise import Disguiser
from classifiers.training.examples import Example
from classifiers.training.tables import Tables
from evaluation.workshop.items import Item
from graph_schema.fields import MAX_TEXT

_TRIES = 10


class _Written(Structured):
    same: Words = ""
    opposite: Words = ""


def disguised_copies(items: Sequence[Item], sounds: Sounds, copies: int) -> Iterator[Item]:
    disguiser, rng = Disguiser(sounds, Tables()), random.Random(0)
    for item in items:
        texts = dict.fromkeys(disguiser.disguise(Example(item.text, None), rng).text for _ in range(copies * _TRIES))
        for text in [text for text in texts if text != item.text][:copies]:
            yield _made_from(item, text, "disguise", item.label)


async def by_llm(chat: Chat, item: Item) -> list[Item]:
    """A like example and a hard pair. Raises ChatError."""
    messages = framed(prompt("synthesize"), {"post": mask_identifiers(item.text)[:1000], "harmful": bool(item.label)})
    async with chat.turn(None):
        reply = await chat.say(messages, 400, schema_of(_Written))
    made = parse(_Written, reply) or _Written()
    return [
        _made_from(item, text, f"model: {chat.settings.model}", label)
        for text, label in ((made.same, item.label), (made.opposite, int(not item.label)))
        if text.strip() and text != item.text
    ]


def _made_from(item: Item, text: str, by: str, label: int | None) -> Item:
    return Item(
        text=text[:MAX_TEXT],
        parent=item.parent,
        label=label,
        categories=item.categories if label == item.label else [],
        labelled_by=by,
        checked=False,
        origin=item.origin or item.text,
    )
