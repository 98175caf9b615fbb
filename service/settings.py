"""Settings: from flags, then FENCUN_* variables, then a TOML file. Nothing else reads those."""

import difflib
import json
import os
import sys
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    BeforeValidator,
    Field,
    SecretStr,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from readers.decoding import read_text
from service.errors import SetupError


def _checked_url(url: str) -> str:
    TypeAdapter(AnyHttpUrl).validate_python(url)
    return url


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FENCUN_", env_ignore_empty=True, extra="forbid", frozen=True, use_attribute_docstrings=True
    )

    host: str = "127.0.0.1"
    """The address to listen on. The flag `--host` sets it too."""
    port: int = Field(8000, ge=0, le=65535)
    """The port to listen on; `0` takes any free one. The flag `--port` sets it too."""
    workers: int = Field(1, ge=1)
    """How many processes serve requests. The flag `--workers` sets it too."""
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("fencun", appauthor=False)
    )
    """The folder for the SQLite file `fencun.db`. By default it is `fencun` in the user's data folder."""
    database_url: SecretStr | None = None
    """A database such as `postgresql://user:password@host/database`. Without one, Fencun uses SQLite."""
    redis_url: SecretStr | None = None
    """A Redis or Valkey such as `redis://host:6379/0`, which gives all workers one cache and one rate limit."""
    neo4j_url: str | None = None
    """A Neo4j such as `neo4j://host:7687`. Without one, each worker holds the value graph in memory."""
    neo4j_user: str | None = None
    """The user name for Neo4j."""
    neo4j_password: SecretStr | None = None
    """The password for Neo4j."""
    model: str | None = None
    """A folder from `fencun train`, or a Hugging Face repository that holds one, in place of the bundled model."""
    rate_limit: float = Field(10_000, ge=0)
    """How many posts a second each key may send; `0` means no limit."""
    public_url: str | None = Field(None, pattern="^https?://")
    """The address at which people reach the service, used in appeal links. By default it is each request's own."""
    retention_days: float = Field(90, ge=0)
    """How many days a post's text is kept, unless a case, a precedent or the right to appeal still needs it.
    `0` keeps text and precedents for ever."""
    precedent_days: float = Field(730, gt=0)
    """How many days a precedent is kept, with its post's text. It has no effect if `FENCUN_RETENTION_DAYS` is `0`."""
    allow_private_webhooks: bool = False
    """Whether webhooks may be sent to loopback and private addresses."""
    audit_every_hours: float = Field(24, ge=0)
    """The hours between the service's audits of itself; `0` turns them off."""
    log_level: Annotated[Literal["warning", "info"], BeforeValidator(lambda name: str(name).lower())] = "warning"
    """`warning` logs faults, and `info` also logs every request."""

    llm_base_url: Annotated[str, Field(pattern="^https?://"), AfterValidator(_checked_url)] | None = None
    """The address of an OpenAI-compatible LLM server, usually ending in `/v1`. Set `FENCUN_LLM_MODEL` with it."""
    llm_model: str | None = None
    """The name of the model to ask on that server."""
    llm_api_key: SecretStr | None = None
    """The key for that server, if it needs one."""
    llm_deadline: float = Field(5, gt=0)
    """How many seconds a post waits for all of its LLM calls, including the wait for a turn."""
    llm_concurrency: int = Field(8, ge=1)
    """How many posts each worker may have at the LLM at once."""
    llm_daily_tokens: int = Field(5_000_000, ge=0)
    """How many tokens all workers together may use in a UTC day; `0` means no limit."""
    llm_extra: Annotated[
        dict[str, Any], NoDecode, BeforeValidator(lambda given: json.loads(given) if isinstance(given, str) else given)
    ] = {}
    """A JSON object whose fields are added to every request to the LLM."""
    llm_format: Literal["chat", "qwen3guard", "llamaguard"] = "chat"
    """`chat` for a general model, or `qwen3guard` or `llamaguard` for those guard models."""

    @model_validator(mode="after")
    def _llm_is_named_in_full(self) -> Self:
        if bool(self.llm_base_url) != bool(self.llm_model):
            raise ValueError("set both FENCUN_LLM_BASE_URL and FENCUN_LLM_MODEL, or neither")
        return self


def secret_named(variable: str) -> str:
    """For a secret that would show in the list of processes if it were an argument."""
    if not os.environ.get(variable):
        raise SetupError("key= takes the name of an environment variable that is set, not the key itself")
    return os.environ[variable]


def load_settings(config: Path | None = None, **flags: Any) -> Settings:
    """The file is `config`, or FENCUN_CONFIG, or fencun.toml in the working folder if there is one."""
    named = config or os.environ.get("FENCUN_CONFIG")
    path = Path(named or "fencun.toml")
    try:
        from_file = tomllib.loads(read_text(path)) if named or path.is_file() else {}
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{path} is not valid TOML: {error}") from None
    from_environment = EnvSettingsSource(Settings)()
    _warn_of_misspelt_variables()
    from_flags = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**(from_file | from_environment | from_flags))
    except ValidationError as error:
        first = error.errors()[0]
        cause = "there is no such setting" if first["type"] == "extra_forbidden" else first["msg"]
        if not first["loc"]:
            raise SetupError(cause.removeprefix("Value error, ")) from None
        name = str(first["loc"][0])
        variable = f"FENCUN_{name.upper()}" if name in from_environment else f"{name} in {path}"
        raise SetupError(f"{f'--{name}' if name in from_flags else variable}: {cause}") from None


def _warn_of_misspelt_variables() -> None:
    """Only warns, since other programs set FENCUN_* variables too."""
    given = {name.lower().removeprefix("fencun_") for name in os.environ if name.startswith("FENCUN_")}
    for name in sorted(given - Settings.model_fields.keys()):
        for meant in difflib.get_close_matches(name, Settings.model_fields, 1, 0.75):
            print(f"FENCUN_{name.upper()} is no setting; did you mean FENCUN_{meant.upper()}?", file=sys.stderr)
