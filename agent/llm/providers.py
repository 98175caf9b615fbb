"""Where OpenAI-compatible servers differ: how thinking is turned off, and what their refusals mean."""

import re
from typing import Any
from urllib.parse import urlsplit

_OLLAMA_PORT = 11434
_THINKS_BY_TEMPLATE = re.compile(r"qwen3(?!guard)|deepseek|glm-?[45]|smollm3|hunyuan", re.IGNORECASE)
_FILTERED = re.compile(
    r"content[ _]?(?:filter|policy|management policy|exists risk)|data_?inspection_?failed|ResponsibleAIPolicy",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|maximum context", re.IGNORECASE)
_CURES = {
    _TOO_LONG.pattern: "give the model a context of 8,192 tokens",
    "enable_thinking must be": """set FENCUN_LLM_EXTRA to '{"enable_thinking": false}'""",
    "roles must alternate": "if it is a guard model, set FENCUN_LLM_FORMAT",
}
# Extra tokens for a model whose thinking cannot be turned off.
_THOUGHT_TOKENS = 2000


def least_thinking(base_url: str, model: str) -> dict[str, Any]:
    """The options that turn thinking off or down, where the server or the model is known."""
    address, name = urlsplit(base_url), model.lower()
    host = address.hostname or ""
    if "gpt-oss" in name or re.match(r"o\d", name):
        return {"reasoning_effort": "low"}
    if host.endswith("deepseek.com"):
        return {"thinking": {"type": "disabled"}}
    if host.startswith("dashscope"):
        return {"enable_thinking": False}
    if address.port == _OLLAMA_PORT or "ollama" in host:
        return {"reasoning_effort": "none"}
    if re.match(r"gpt-5(?!\.)", name):  # later ones do not think unless asked
        return {"reasoning_effort": "minimal"}
    return {"chat_template_kwargs": {"enable_thinking": False}} if _THINKS_BY_TEMPLATE.search(name) else {}


def room_for_thought(options: dict[str, Any]) -> int:
    return _THOUGHT_TOKENS if options.get("reasoning_effort", "none") != "none" else 0


def is_filtered(complaint: str) -> bool:
    return bool(_FILTERED.search(complaint))


def cure_for(complaint: str) -> str | None:
    """In our own words, since a server's may quote the post."""
    return next((cure for sign, cure in _CURES.items() if re.search(sign, complaint, re.IGNORECASE)), None)


def refused_options(complaint: str, sent: set[str]) -> set[str]:
    """The options that a 400 error names. A "prompt too long" error names the token limit, but does not refuse it."""
    complaint = complaint.replace("json_schema", "response_format")
    named = {name for name in sent if re.search(rf"\b{name}\b", complaint)}
    return set() if _TOO_LONG.search(complaint) else named
