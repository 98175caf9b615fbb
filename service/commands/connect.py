"""`fencun connect`."""

from collections.abc import Callable
from typing import Annotated, Literal

import typer

connect = typer.Typer(no_args_is_help=True, help="Run a bot that connects a chat platform to a running Fencun.")

_PLATFORMS = {
    "telegram": ("Telegram", "Telegram groups"),
    "discord": ("Discord", "Discord servers"),
    "onebot": ("OneBot", "QQ groups, through OneBot 11"),
}
# Discord's limit. Telegram takes over 366 days to mean for ever.
_LONGEST_MUTE_MINUTES = 28 * 24 * 60


def _option(variable: str, text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(envvar=f"FENCUN_{variable}", help=text)
    return option


def _command(platform: str) -> Callable[..., None]:
    def run(
        context: typer.Context,
        group: Annotated[list[int] | None, _option("BOT_GROUPS", "A group's or server's id. May be repeated.")] = None,
        moderators: Annotated[int | None, _option("BOT_MODERATORS", "The id of the moderators' channel.")] = None,
        community: Annotated[str, _option("BOT_COMMUNITY", "Whose rules and precedents apply.")] = "default",
        live: Annotated[bool, _option("BOT_LIVE", "Act on decisions. Without it, the bot is in shadow mode.")] = False,
        mute_minutes: Annotated[
            int,
            typer.Option(
                envvar="FENCUN_BOT_MUTE_MINUTES",
                min=0,
                max=_LONGEST_MUTE_MINUTES,
                help="Mute authors whose strikes call for it.",
            ),
        ] = 0,
        language: Annotated[Literal["en", "zh"], _option("BOT_LANGUAGE", "Of the moderators' channel.")] = "en",
        url: Annotated[str, _option("URL", "Where Fencun is.")] = "http://127.0.0.1:8000",
        api: Annotated[str | None, _option("BOT_API", "The platform's API, if not at its usual address.")] = None,
    ) -> None:
        import asyncio
        import hashlib
        import importlib
        import os
        import signal
        from contextlib import closing, suppress

        from connectors.bridge import BotSettings, Bridge
        from connectors.client import FencunClient
        from connectors.ledger import Ledger
        from connectors.logs import log_without
        from connectors.platform import ConnectError
        from service.errors import SetupError
        from service.settings import load_settings

        settings, key, token = (
            load_settings(context.obj),
            os.environ.get("FENCUN_KEY"),
            os.environ.get("FENCUN_BOT_TOKEN"),
        )
        if not key or not token:
            raise SetupError("set FENCUN_KEY to a platform key, and FENCUN_BOT_TOKEN to the bot's token")
        try:
            adapter = getattr(importlib.import_module(f"connectors.{platform}"), _PLATFORMS[platform][0])
        except ModuleNotFoundError:
            raise SetupError(f"this needs an extra: pip install 'fencun[{platform}]'") from None
        log_without(key, token)
        if live and not settings.public_url:
            typer.echo("Set FENCUN_PUBLIC_URL for Fencun and the bot, or authors cannot open their links.", err=True)
        needs = ["delete"] * live + ["mute"] * bool(live and mute_minutes)
        bot = BotSettings(community, live, mute_minutes, language, settings.public_url)
        ledger_file = settings.data_dir / f"{platform}-{hashlib.sha256(community.encode()).hexdigest()[:8]}.db"

        async def serve(ledger: Ledger) -> None:
            fencun = FencunClient(url, key.strip())
            try:
                await Bridge(adapter(token.strip(), group or [], moderators, needs, api), fencun, ledger, bot).run()
            finally:
                await fencun.close()

        signal.signal(signal.SIGINT, signal.default_int_handler)  # a script starts its background jobs ignoring it
        signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
        try:
            with closing(Ledger(ledger_file)) as ledger, suppress(KeyboardInterrupt):
                asyncio.run(serve(ledger))
        except ConnectError as error:
            raise SetupError(str(error)) from None

    return run


for _name, (_, _what) in _PLATFORMS.items():
    connect.command(_name, help=f"Moderate {_what}. It needs FENCUN_KEY and FENCUN_BOT_TOKEN.")(_command(_name))
