"""Policies as YAML."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import yaml
from pydantic import ValidationError

from graph_schema.policy import Policy
from graph_schema.typed_entries import domain_fault, split_domains


class PolicyError(ValueError):
    """A policy is refused whole. The message names the place."""


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads `no`, `007` and `1.10` as the words that a policy lead typed."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def parse_policy(source: str, name: str, beneath: Policy) -> Policy:
    """`beneath` holds what the policy may refer to besides itself."""
    try:
        content = yaml.load(source, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise PolicyError(f"{name}, line {line}: {error.problem}") from None
    except yaml.YAMLError as error:
        raise PolicyError(f"{name} is not YAML: {str(error).splitlines()[0]}") from None
    if not isinstance(content, dict):
        raise PolicyError(f"{name}, line 1: expected sections such as `principles:` or `lists:`")
    if content.get("format") == "1":
        content["format"] = 1
    try:
        policy = Policy.model_validate(content)
        fault = next(chain(policy.faults(beneath), _domain_faults(policy)), None)
    except ValidationError as error:
        first = error.errors()[0]
        fault = first["loc"], first["msg"].removeprefix("Value error, ")
    if fault:
        line, field = _locate(yaml.compose(source, _Loader), fault[0])
        raise PolicyError(f"{name}, line {line}: {field}: {fault[1]}")
    return policy


def dump_policy(policy: Policy) -> str:
    content: dict[str, Any] = {"format": policy.format} | policy.model_dump(mode="json", exclude_defaults=True)
    content["principles"] = [{"id": entry["id"]} | entry for entry in content.get("principles", [])]
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=120)


def _domain_faults(policy: Policy) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """`Policy` itself does not check these, since it must load whatever is already stored."""
    for index, fixed in enumerate(policy.lists):
        for at, line in enumerate(fixed.domains):
            for fault in filter(None, map(domain_fault, split_domains(line))):
                yield ("lists", index, "domains", at), fault


def _locate(node: Any, path: Sequence[str | int]) -> tuple[int, str]:
    """The line of the deepest part of the path that the file has, and the field's name."""
    line, field = node.start_mark.line, ""
    for step in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            field = str(step)
            found = next(((key, value) for key, value in node.value if key.value == step), None)
            if not found:
                break
            line, node = found[0].start_mark.line, found[1]
    return line + 1, field
