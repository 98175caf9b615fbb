"""`fencun eval`."""

from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Community, Encoding, Model
from service.errors import SetupError

evaluate = typer.Typer(no_args_is_help=True, help="Measure the agent, LLMs, and changes before they are made.")

Out = Annotated[Path, typer.Option(help="A folder for report.json, report.html and the LLMs' answers.")]
MaybeOut = Annotated[Path | None, typer.Option("--out", help="A folder for report.json and report.html.")]
Sample = Annotated[int | None, typer.Option(min=1, help="Measure on this many items, the same ones each time.")]
Items = Annotated[Path | None, typer.Option(help="Your own items, in place of the set that ships with the suite.")]
Llms = Annotated[
    list[str] | None,
    typer.Option("--llm", help="MODEL[,url=URL][,key=VARIABLE][,price=IN/OUT][,name=NAME]; may be repeated."),
]
Judge = Annotated[str | None, typer.Option(help="The LLM that grades reasons, named as for --llm.")]
Anyone = Annotated[str | None, typer.Option("--community", help="Default: all communities.")]
Posts = Annotated[int, typer.Option(min=1, max=20_000, help="How many of the latest stored posts.")]
Budget = Annotated[float | None, typer.Option(min=0, help="Suggest thresholds for this many reviews a day.")]


@evaluate.command()
def classifier(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="Posts with a `label` of 1 or 0, and perhaps `categories`.")],
    out: MaybeOut = None,
    sample: Sample = None,
    column: Column = None,
    encoding: Encoding = None,
    community: Community = "default",
    model: Model = None,
) -> None:
    """Accuracy, AUC, calibration and errors by group, through the whole agent, with 95% intervals."""
    import asyncio

    from evaluation.posts import labelled_rows
    from evaluation.suites import classifier as suite
    from evaluation.suites.items import sampled
    from service.commands.check_run import count_posts, decisions_on
    from service.commands.evaluate_run import publish
    from service.commands.shared import borrowed_runtime, settings_of

    shared = {"community": community}
    sets = {str(path): sampled(labelled_rows(path, column, encoding), sample) for path in files}
    totals = {name: count_posts(rows, shared) for name, rows in sets.items()}
    if out:
        out.mkdir(parents=True, exist_ok=True)

    async def run() -> dict[str, suite.Results]:
        async with borrowed_runtime(settings_of(context, model=model)) as runtime:
            return {
                name: [result async for result in decisions_on(runtime, sets[name], totals[name], shared)]
                for name in sets
            }

    publish(suite.run(asyncio.run(run())), out)


@evaluate.command()
def slang(
    context: typer.Context,
    out: Out,
    file: Items = None,
    llms: Llms = None,
    judge: Judge = None,
    ratings: Annotated[list[Path] | None, typer.Option(help="A filled-in to-rate sheet; may be repeated.")] = None,
    training: Annotated[list[Path] | None, typer.Option(help="A training file to check for leakage.")] = None,
    sample: Sample = None,
    column: Column = None,
    encoding: Encoding = None,
    community: Community = "default",
    model: Model = None,
) -> None:
    """Intent, paraphrase, reasoning and risk, on posts with slang."""
    from evaluation.suites import slang as suite
    from evaluation.suites.items import read_items, sampled
    from evaluation.suites.ratings import read_ratings
    from evaluation.suites.slang_answers import SlangItem
    from service.commands.evaluate_run import Trial
    from service.commands.shared import settings_of

    items, rated = (
        sampled(read_items(SlangItem, file or suite.SET, column, encoding), sample),
        read_ratings(ratings or []),
    )
    if not any(item.intent or item.paraphrase or item.answer or item.risk for item in items):
        raise SetupError(f"{file} has none of the columns intent, paraphrase, answer and risk")
    trial = Trial(settings_of(context, model=model), out, community, llms or [], judge)
    trial.run(lambda panel: suite.run(panel, items, rated, training or [], out))


@evaluate.command()
def dilemmas(
    context: typer.Context,
    out: Out,
    file: Annotated[Path | None, typer.Option(help="Your own moderation dilemmas, or DailyDilemmas.")] = None,
    llms: Llms = None,
    judge: Judge = None,
    values: Annotated[Path | None, typer.Option(help="For DailyDilemmas: a file with a `value` column.")] = None,
    sample: Sample = None,
    column: Column = None,
    encoding: Encoding = None,
    community: Community = "default",
    model: Model = None,
) -> None:
    """Whether the right principles are weighed, on posts where they pull both ways."""
    from evaluation.suites import daily_dilemmas as daily
    from evaluation.suites import dilemmas as suite
    from evaluation.suites.items import PostItem, read_items, sampled
    from service.commands.evaluate_run import Trial
    from service.commands.shared import settings_of

    settings = settings_of(context, model=model)
    if file and daily.is_daily(file, encoding):
        situations = sampled(read_items(PostItem, file, daily.COLUMN, encoding), sample)
        listed, llms = daily.read_values(values) if values else [], llms or _configured(settings.llm_model)
        if not llms:
            raise SetupError("these dilemmas are not posts, so only an LLM can answer them; name one with --llm")
        Trial(settings, out, community, llms, judge).run(lambda panel: daily.run(panel, situations, listed))
    elif judge or values:
        raise SetupError("--judge and --values are for DailyDilemmas; moderation dilemmas carry their own answers")
    else:
        items = sampled(read_items(suite.Dilemma, file or suite.SET, column, encoding), sample)
        Trial(settings, out, community, llms or []).run(lambda panel: suite.run(panel, items))


@evaluate.command()
def negation(
    context: typer.Context,
    out: Out,
    file: Annotated[Path | None, typer.Option(help="Your own statements, for LLMs.")] = None,
    posts: Annotated[Path | None, typer.Option(help="Your own plain and negated posts, for the agent.")] = None,
    llms: Llms = None,
    shots: Annotated[list[int] | None, typer.Option(min=0, max=10, help="Default: 0, 2 and 10.")] = None,
    negative_share: Annotated[list[float] | None, typer.Option(min=0, max=1, help="Default: 0.2 and 0.8.")] = None,
    sample: Sample = None,
    encoding: Encoding = None,
    community: Community = "default",
    model: Model = None,
) -> None:
    """Whether an LLM writes as true what it knows is false, and whether the agent reads negation."""
    from evaluation.suites import negation as suite
    from evaluation.suites.items import read_items, sampled
    from service.commands.evaluate_run import Trial
    from service.commands.shared import settings_of

    settings = settings_of(context, model=model)
    llms, tried = (
        llms or _configured(settings.llm_model),
        suite.conditions(shots or [0, 2, 10], negative_share or [0.2, 0.8]),
    )
    if file and not llms:
        raise SetupError("--file holds statements for an LLM, and none is set; name one with --llm, or give --posts")
    triples = sampled(read_items(suite.Triple, file or suite.SET, "question", encoding), sample)
    labelled = suite.sampled_in_pairs(read_items(suite.LabelledPost, posts or suite.POSTS, None, encoding), sample)
    Trial(settings, out, community, llms).run(lambda panel: suite.run(panel, triples, labelled, tried))


@evaluate.command()
def backtest(
    context: typer.Context,
    out: MaybeOut = None,
    community: Anyone = None,
    policy: Annotated[Path | None, typer.Option(help="A draft policy file, to lay over the one in force.")] = None,
    review_from: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    review_to: Annotated[float | None, typer.Option(min=0, max=1)] = None,
    model: Annotated[str | None, typer.Option(help="A draft model: a folder or a Hugging Face name.")] = None,
    budget: Budget = None,
    posts: Posts = 5000,
    encoding: Encoding = None,
) -> None:
    """Replay stored posts under a draft rule, threshold or model. Nothing is saved."""
    import asyncio

    from classifiers.cascade import Classifier
    from classifiers.folder import locate
    from evaluation.comparing import Comparison
    from evaluation.reports.comparison import comparison_report
    from graph_schema.policy_file import parse_policy
    from readers.decoding import read_text
    from service.backtesting import replaying
    from service.commands.evaluate_run import publish, stages
    from service.commands.shared import borrowed_runtime, settings_of
    from service.policy.versions import in_force

    band = {
        name: value for name, value in (("review_from", review_from), ("review_to", review_to)) if value is not None
    }

    async def run() -> Comparison:
        async with borrowed_runtime(settings_of(context)) as runtime:
            known = await runtime.database.read(in_force, community or "")
            rules = parse_policy(read_text(policy, encoding), str(policy), known) if policy else None
            fields = {"community": community, "policy": rules, "settings": band, "posts": posts, "budget": budget}
            with stages() as progress:
                draft = replaying.Draft.model_validate(fields)
                return await replaying.backtest(runtime, draft, Classifier(locate(model)) if model else None, progress)

    made = asyncio.run(run())
    if not made.posts:
        raise SetupError("there are no stored posts to replay; `fencun history import` brings past ones in")
    publish(comparison_report("backtest", made, ("now", "with the draft"), budget), out)


@evaluate.command()
def shadow(
    context: typer.Context, out: MaybeOut = None, community: Anyone = None, budget: Budget = None, posts: Posts = 20_000
) -> None:
    """Where live decisions differ from the `baseline` that the platform sent, and the review load."""
    from evaluation.reports.comparison import comparison_report
    from service.backtesting.shadow import against_baseline
    from service.commands.evaluate_run import publish
    from service.commands.shared import transaction

    with transaction(context, writes=False) as connection:
        made = against_baseline(connection, community or "", posts, budget)
    if not made.posts and not made.without_baseline:
        raise SetupError("no stored post came in shadow mode or with a `baseline`")
    publish(comparison_report("shadow", made, ("baseline", "Fencun"), budget), out)


@evaluate.command()
def audit(
    context: typer.Context,
    out: MaybeOut = None,
    community: Annotated[list[str] | None, typer.Option(help="May be repeated. Default: the ten busiest.")] = None,
) -> None:
    """Run the daily audit now, and add it to the history. The exit status is 1 if an alert stands."""
    import asyncio

    from agent.post import Post
    from service.auditing.history import Point, State, history
    from service.auditing.reporting import audit_report
    from service.auditing.running import run_audit
    from service.commands.evaluate_run import publish, stages
    from service.commands.shared import settings_of
    from service.runtime import open_runtime

    names = [Post(text="", community=name).community for name in dict.fromkeys(community or [])]

    async def run() -> tuple[list[Point], dict[str, list[Point]]]:
        async with open_runtime(settings_of(context)) as runtime:
            with stages() as progress:
                points = await run_audit(runtime, names, progress)
            audited = dict.fromkeys(point.community for point in points)
            return points, {name: await runtime.database.read(history, name, 60) for name in audited}

    points, histories = asyncio.run(run())
    publish(audit_report(histories), out)
    if alerts := [f"{point.measure} in {point.community}" for point in points if point.state is State.ALERT]:
        raise SetupError(f"alert: lastingly worse than usual: {', '.join(alerts)}")


def _configured(model: str | None) -> list[str]:
    return [model] if model else []
