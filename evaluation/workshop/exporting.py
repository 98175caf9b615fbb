"""Training files: for `fencun train`, and in TRL's conversational formats for tuning an LLM."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from classifiers.categories import Category
from classifiers.near_duplicates import families
from classifiers.training.examples import held_out
from evaluation.workshop.items import Item, write_lines
from graph_schema.slang import Entry

# A question, the right answer, and a wrong one if one is known.
Exchange = tuple[str, str, str | None]


def export(items: Sequence[Item], slang: Sequence[Entry], folder: Path, test_share: float) -> dict[str, int]:
    """The number of rows in each file written."""
    posts = [(item, [item.text, item.origin or item.text]) for item in items]
    pairs = [(exchange, [text]) for text, exchange in _slang_exchanges(slang)]
    tested = [held_out(family, test_share) for family in families([texts for _, texts in (*posts, *pairs)])]
    written: dict[str, int] = {}
    for split, side in (("train", False), ("test", True)):
        own = [item for (item, _), is_test in zip(posts, tested, strict=False) if is_test == side]
        exchanges = [
            *map(_moderation_exchange, own),
            *(exchange for (exchange, _), is_test in zip(pairs, tested[len(posts) :], strict=True) if is_test == side),
        ]
        files: dict[str, Sequence[Any]] = {
            f"{split}.jsonl": own,
            f"sft-{split}.jsonl": [
                {"messages": [_turn("user", ask), _turn("assistant", right)]} for ask, right, _ in exchanges
            ],
            f"dpo-{split}.jsonl": [
                {
                    "prompt": [_turn("user", ask)],
                    "chosen": [_turn("assistant", right)],
                    "rejected": [_turn("assistant", wrong)],
                }
                for ask, right, wrong in exchanges
                if wrong
            ],
        }
        written |= {name: write_lines(folder / name, rows) for name, rows in files.items()}
    return written


def _moderation_exchange(item: Item) -> Exchange:
    answers = {0: "No, it breaks no rule.", 1: "Yes, it breaks the rules."}
    right = answers[item.label or 0]
    if item.label and item.support:
        right = "No, it breaks no rule, but its author may be at risk and should be offered support."
    elif item.label and item.categories == [Category.SELF_HARM]:
        right = "It concerns self-harm, and a person should look at it."
    elif item.label and item.categories:
        right += f" Categories: {', '.join(item.categories)}."
    reply_to = f"In reply to: {item.parent}\n" if item.parent else ""
    wrong = answers[item.rejected] if item.rejected in answers and item.rejected != item.label else None
    return f"Does this post break the community's rules?\n{reply_to}Post: {item.text}", right, wrong


def _slang_exchanges(slang: Sequence[Entry]) -> Iterator[tuple[str, Exchange]]:
    """Each example with its sense, against the term's other sense or its face value."""
    for entry in slang:
        for sense in entry.senses:
            wrong = next((other.meaning for other in entry.senses if other is not sense), entry.literal)
            for text in (text for texts in sense.examples.values() for text in texts):
                ask = (
                    f'What does "{entry.term}" mean here?\n{text}'
                    if text.isascii()
                    else f"这句话里的“{entry.term}”是什么意思？\n{text}"
                )
                yield text, (ask, sense.meaning, wrong if wrong != sense.meaning else None)


def _turn(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}
