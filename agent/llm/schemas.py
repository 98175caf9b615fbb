"""Structured output: a pydantic model gives the schema that is asked for, and reads the reply."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from graph_schema.fields import storable

Words = Annotated[str, BeforeValidator(storable)]


class Structured(BaseModel):
    """Strict mode wants every key required and no others allowed. Replies are read more leniently."""

    model_config = ConfigDict(
        json_schema_serialization_defaults_required=True, json_schema_extra={"additionalProperties": False}
    )


Model = TypeVar("Model", bound=BaseModel)


def schema_of(model: type[Structured], **choices: Sequence[str]) -> dict[str, Any]:
    """`choices` limit the strings in the fields so named, at any depth."""
    schema = model.model_json_schema(mode="serialization")
    for definition in (schema, *schema.get("$defs", {}).values()):
        for name, field in definition.get("properties", {}).items():
            for needless in ("title", "default"):
                field.pop(needless, None)
            while "items" in field:
                field = field["items"]
            if choices.get(name):
                field["enum"] = list(choices[name])
    return schema


def parse(model: type[Model], reply: str) -> Model | None:
    """From the first JSON object in a reply, whatever prose or code fence stands around it."""
    for opening in list(re.finditer(r"\{", reply))[:20]:
        try:
            return model.model_validate(json.JSONDecoder(strict=False).raw_decode(reply, opening.start())[0])
        except ValidationError:
            return None
        except (ValueError, RecursionError):
            continue
    return None
