"""`fencun explain`."""

from typing import Annotated

import typer

from service.commands.options import Community


def explain(
    context: typer.Context,
    text: str,
    scene: Annotated[str | None, typer.Option(help="Such as gaming, fandom, anime, forum or shopping.")] = None,
    parent: Annotated[str | None, typer.Option(help="The post that it answers.")] = None,
    community: Community = "default",
) -> None:
    """Say what a post's slang means, in plain words."""
    import asyncio

    from agent.post import Earlier, Post
    from service.commands.shared import borrowed_runtime, printable, settings_of
    from service.moderation import explaining

    post = Post(text=text, scene=scene, community=community, context=[Earlier(text=parent)] if parent else [])

    async def run() -> explaining.Explanation:
        async with borrowed_runtime(settings_of(context)) as runtime:
            return await explaining.explain(runtime, post)

    explanation = asyncio.run(run())
    for use in explanation.slang:
        print(printable(f"{use.term}{'  (uncertain)' if use.uncertain else ''}"))
        for sense in use.senses:
            about = f"{sense.category}, {sense.sentiment}, level {sense.risk_level}"
            print(printable(f"  {sense.probability:4.0%}  {sense.meaning}  ({about})"))
    print(f"\nIn plain words: {printable(explanation.paraphrase)}" if explanation.slang else "No slang found.")
