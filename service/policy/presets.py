"""Settings for the usual kinds of community, in one step."""

from typing import Any, Literal

Preset = Literal["general", "gaming", "marketplace", "support_group", "children", "adults"]

PRESETS: dict[Preset, dict[str, Any]] = {
    "general": {"scene": None, "categories": {}},
    # Trash talk is easily mistaken, so it is folded and earns no strike, and talk of killing goes to a human.
    "gaming": {"scene": "gaming", "categories": {"harassment": "fold", "violence": "review"}},
    # An advert is what members come for. Scams and illicit trade are still removed.
    "marketplace": {"scene": "shopping", "categories": {"spam": "review"}},
    # Members tell of what was done to them, in the words that were used.
    "support_group": {"scene": None, "categories": {"sexual": "review", "violence": "review", "illicit": "review"}},
    "children": {
        "scene": None,
        "categories": {"profanity": "fold", "sexual": "remove", "violence": "remove", "personal_data": "remove"},
    },
    "adults": {"scene": None, "categories": {"sexual": "allow"}},
}


def with_preset(changes: dict[str, Any]) -> dict[str, Any]:
    return PRESETS[changes["preset"]] | changes if changes.get("preset") else changes
