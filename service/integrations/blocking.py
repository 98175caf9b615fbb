"""For software that can only pass a message or refuse it."""

from agent.decision import Action, Decision


def should_block(decision: Decision) -> bool:
    """Such software cannot fold, so it blocks. That costs authors little: they are told why and keep their text."""
    return decision.action is Action.FOLD or not decision.visible


def refusal_text(decision: Decision) -> str:
    return decision.help or decision.reason
