"""`fencun data`."""

from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Community, Encoding
from service.errors import SetupError

data = typer.Typer(no_args_is_help=True, help="From raw posts to training files, a step at a time.")

Posts = Annotated[Path, typer.Argument(help="A file of posts.")]
Out = Annotated[Path, typer.Option(help="The JSON Lines file to write.")]
Folder = Annotated[Path, typer.Option(help="The folder to write into.")]


class Tool(StrEnum):
    LABEL_STUDIO = "label-studio"
    DOCCANO = "doccano"
    SHEETS = "sheets"


def _need_extra() -> None:
    if not all(map(find_spec, ("ftfy", "feedparser"))):
        raise SetupError("this needs the `data` extra: in the checkout, run pip install '.[data]'")


@data.command()
def collect(
    context: typer.Context,
    out: Out,
    community: Annotated[str | None, typer.Option(help="Take this community's stored posts.")] = None,
    file: Annotated[list[Path] | None, typer.Option(help="A file of posts; may be repeated.")] = None,
    url: Annotated[list[str] | None, typer.Option(help="A page, or an RSS or Atom feed; may be repeated.")] = None,
    selector: Annotated[str, typer.Option(help="The CSS selector of a page's posts.")] = "p",
    delay: Annotated[float, typer.Option(min=0, help="Seconds between requests to a site.")] = 1,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Gather posts from the service's records, files, pages and feeds, with thread and time."""
    from evaluation.workshop.items import read_items, write_lines
    from service.commands.shared import transaction
    from service.records.stored_items import stored_items

    if not (community or file or url):
        raise typer.BadParameter("give --community, --file or --url")
    items = [item for path in file or [] for item in read_items(path, column, encoding)]
    if community:
        with transaction(context, writes=False) as connection:
            items += stored_items(connection, community, reviewed_only=False)
    if url:
        _need_extra()
        import httpx
        import soupsieve

        from service.records.web import Collector

        try:
            soupsieve.compile(selector)
        except soupsieve.SelectorSyntaxError:
            raise typer.BadParameter("--selector is not a CSS selector") from None
        with httpx.Client(timeout=30) as client:
            collector = Collector(client, delay)
            items += (item for address in url for item in collector.collect(address, selector))
    print(f"Wrote {write_lines(out, items):,} posts to {out}.")


@data.command()
def clean(
    file: Posts,
    out: Out,
    language: Annotated[list[str] | None, typer.Option(help="Keep this language. Default: zh and en.")] = None,
    drop_list: Annotated[Path | None, typer.Option(help="Drop posts with any of these words, one a line.")] = None,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Mend encodings and markup, mask personal details, and drop noise and near-duplicates, saying why."""
    _need_extra()
    from collections import Counter

    from evaluation.workshop.cleaning import clean
    from evaluation.workshop.items import read_items, write_lines
    from readers.decoding import read_text

    words = read_text(drop_list).splitlines() if drop_list else []
    results = list(clean(read_items(file, column, encoding), language or ["zh", "en"], words))
    kept, dropped = write_lines(out, (item for item, why in results if not why)), out.with_suffix(".dropped.jsonl")
    write_lines(dropped, ({"text": item.text, "why": why} for item, why in results if why))
    print(f"Kept {kept:,} of {len(results):,} posts in {out}. The others are in {dropped}.")
    for why, count in Counter(why for _, why in results if why).most_common():
        print(f"{count:8,}  {why}")


@data.command()
def discover(
    context: typer.Context,
    file: Posts,
    out: Annotated[Path | None, typer.Option(help="Write a draft of lexicon entries to fill in and import.")] = None,
    recent: Annotated[float, typer.Option(min=0.01, max=0.9, help="The latest share of the posts to look at.")] = 0.2,
    top: Annotated[int, typer.Option(min=1)] = 20,
    community: Community = "default",
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """List rising terms that the lexicon lacks, with examples."""
    from evaluation.workshop.discovery import discover, draft_entries
    from evaluation.workshop.items import read_items
    from service.commands.shared import print_table, slang_of

    found = discover(read_items(file, column, encoding), slang_of(context, community), recent, top)
    print_table(
        ("term", "recent", "earlier", "example"),
        ((candidate.term, candidate.recent, candidate.earlier, candidate.examples[0][:60]) for candidate in found),
    )
    if out:
        with out.open("x", encoding="utf-8") as draft:
            draft.write(draft_entries(found))


@data.command()
def pick(
    context: typer.Context,
    file: Posts,
    out: Out,
    count: Annotated[int, typer.Option(min=1)] = 300,
    random: Annotated[float, typer.Option(min=0, max=1, help="The share to pick at random, for measuring on.")] = 0.1,
    skip: Annotated[list[Path] | None, typer.Option(help="Leave out these posts, such as earlier picks.")] = None,
    community: Community = "default",
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Choose the unlabelled posts most worth labelling: doubtful, flagged or disputed, and unlike each other."""
    import asyncio

    from evaluation.workshop.items import Item, read_items, write_lines
    from evaluation.workshop.picking import pick
    from service.commands.evaluate_run import stages
    from service.commands.shared import borrowed_runtime, settings_of
    from service.policy.communities import standing

    done = {"", *(item.text.strip() for path in skip or [] for item in read_items(path))}
    items = [
        item for item in read_items(file, column, encoding) if item.label is None and item.text.strip() not in done
    ]

    async def run() -> list[Item]:
        async with borrowed_runtime(settings_of(context)) as runtime:
            await runtime.policy_sync.catch_up_with(community)
            settings = (await runtime.database.read(standing, community)).settings
            with stages() as progress:
                return await pick(runtime.assessor.with_llm(None), items, community, settings, count, random, progress)

    print(f"Picked {write_lines(out, asyncio.run(run())):,} of {len(items):,} unlabelled posts into {out}.")


@data.command()
def tasks(
    file: Posts, out: Folder, tool: Tool = Tool.LABEL_STUDIO, column: Column = None, encoding: Encoding = None
) -> None:
    """Write posts as tasks for a labelling tool, with its label set."""
    from evaluation.workshop import labelling, sheets
    from evaluation.workshop.items import read_items

    write = {
        Tool.LABEL_STUDIO: labelling.for_label_studio,
        Tool.DOCCANO: labelling.for_doccano,
        Tool.SHEETS: sheets.write_sheets,
    }[tool]
    print(f"Wrote {' and '.join(write(read_items(file, column, encoding), out))} in {out}.")


@data.command()
def merge(
    files: Annotated[
        list[Path], typer.Argument(help="Label Studio's JSON, doccano's JSONL or zip, or sheets' .labels.")
    ],
    out: Out,
    labels: Annotated[int, typer.Option(min=1, help="How many labels an item needs.")] = 3,
    labelled_by: Annotated[str, typer.Option(help="Who labelled them, such as `model`.")] = "annotators",
    hashed: Annotated[Path | None, typer.Option(help="Also write every label, with hashes in place of texts.")] = None,
) -> None:
    """Bring labels back: what is agreed, Fleiss' kappa, and a list for arbitration."""
    from evaluation.workshop.items import read_items, write_lines
    from evaluation.workshop.labelling import merge, read_votes
    from evaluation.workshop.sheets import SUFFIX, read_sheet_votes, write_hashed

    disputed = out.with_suffix(".arbitration.jsonl")
    if disputed.is_file() and disputed.stat().st_size and any(item.label is not None for item in read_items(disputed)):
        raise SetupError(f"{disputed} holds your labels, which this would replace; move it, or name another --out")
    votes = [vote for path in files if path.suffix != SUFFIX for vote in read_votes(path)]
    votes += read_sheet_votes(path for path in files if path.suffix == SUFFIX)
    merged = merge(votes, labels, labelled_by)
    if hashed:
        write_hashed(votes, hashed)
    print(f"Agreed: {write_lines(out, merged.agreed):,}, in {out}.")
    print(f"For arbitration: {write_lines(disputed, merged.arbitration):,}, in {disputed}.")
    print(f"Fleiss' kappa: {'not defined for these labels' if merged.kappa is None else f'{merged.kappa:.3f}'}")


@data.command()
def synthesize(
    context: typer.Context,
    file: Posts,
    out: Out,
    disguises: Annotated[int, typer.Option(min=0, help="Disguised copies of each post.")] = 1,
    llm: Annotated[bool, typer.Option(help="Also have the LLM write a like example and a hard pair for each.")] = False,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Make more examples from labelled posts. They are marked unchecked, and `export` leaves those out."""
    import asyncio

    from agent.llm.chat import ChatError
    from evaluation.posts import in_order
    from evaluation.workshop.items import read_items, write_lines
    from evaluation.workshop.synthesis import by_llm, disguised_copies
    from service.commands.shared import borrowed_runtime, settings_of

    items = [item for item in read_items(file, column, encoding) if item.label is not None]

    async def run() -> None:
        async with borrowed_runtime(settings_of(context)) as runtime:
            if llm and not runtime.llm:
                raise SetupError("no LLM is set; set FENCUN_LLM_BASE_URL and FENCUN_LLM_MODEL")
            made = list(disguised_copies(items, runtime.assessor.classifier.encoder.vocabulary.sounds, disguises))
            try:
                if llm and (chat := runtime.llm and runtime.llm.chat):
                    async for _, more in in_order(lambda item: by_llm(chat, item), items, chat.settings.concurrency):
                        made += more
            except ChatError as error:
                raise SetupError(f"the LLM failed: {error}") from None
            finally:
                print(
                    f"Wrote {write_lines(out, made):,} unchecked examples from {len(items):,} labelled posts to {out}."
                )

    asyncio.run(run())


@data.command()
def export(
    context: typer.Context,
    out: Folder,
    files: Annotated[list[Path] | None, typer.Argument(help="Labelled posts.")] = None,
    community: Annotated[str | None, typer.Option(help="Add this community's reviewed decisions and slang.")] = None,
    test_share: Annotated[float, typer.Option(min=0, max=0.9)] = 0.15,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Write files for `fencun train`, and for instruction tuning and DPO in TRL. Near-copies stay on one side."""
    from evaluation.workshop.exporting import export
    from evaluation.workshop.items import read_items
    from service.commands.shared import slang_of, transaction
    from service.records.stored_items import stored_items

    items = [item for path in files or [] for item in read_items(path, column, encoding)]
    if community:
        with transaction(context, writes=False) as connection:
            items += (stored.masked() for stored in stored_items(connection, community, reviewed_only=True))
    usable = list({item.id: item for item in items if item.checked and item.label is not None}.values())
    for name, rows in export(usable, slang_of(context, community or ""), out, test_share).items():
        print(f"{rows:8,}  {out / name}")
    print(f"Left out {len(items) - len(usable):,} posts that are unchecked, unlabelled or repeated.")
