"""Settings: from flags, then FENCUN_* variables, then a TOML file. Nothing else reads those."""

import difflib
import json
import os
import sys
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from readers.decoding import read_text
from service.errors import SetupError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FENCUN_", env_ignore_empty=True, extra="forbid", frozen=True, use_attribute_docstrings=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    workers: int = Field(1, ge=1)
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("fencun", appauthor=False)
    )
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    neo4j_url: str | None = None
    neo4j_user: str | None = None
    neo4j_password: SecretStr | None = None
    model: str | None = None
    rate_limit: float = Field(10_000, ge=0)
    public_url: str | None = Field(None, pattern="^https?://")
    retention_days: float = Field(90, ge=0)
    precedent_days: float = Field(730, gt=0)
    allow_private_webhooks: bool = False
    audit_every_hours: float = Field(24, ge=0)
    log_level: Annotated[Literal["warning", "info"], BeforeValidator(lambda name: str(name).lower())] = "warning"

    llm_base_url: str | None = Field(None, pattern="^https?://")
    llm_model: str | None = None
    llm_api_key: SecretStr | None = None
    llm_deadline: float = Field(5, gt=0)
    llm_concurrency: int = Field(8, ge=1)
    llm_daily_tokens: int = Field(5_000_000, ge=0)
    llm_extra: Annotated[
        dict[str, Any], NoDecode, BeforeValidator(lambda given: json.loads(given) if isinstance(given, str) else given)
    ] = {}
    llm_format: Literal["chat", "qwen3guard", "llamaguard"] = "chat"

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
    """No error, since other programs set FENCUN_* variables too."""
    given = {name.lower().removeprefix("fencun_") for name in os.environ if name.startswith("FENCUN_")}
    for name in sorted(given - Settings.model_fields.keys()):
        for meant in difflib.get_close_matches(name, Settings.model_fields, 1, 0.75):
            print(f"FENCUN_{name.upper()} is no setting; did you mean FENCUN_{meant.upper()}?", file=sys.stderr)
