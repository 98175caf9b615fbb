"""`fencun llm`."""

from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Encoding

llm = typer.Typer(no_args_is_help=True, help="Try out the LLM.")

_FEWEST = 20


@llm.command()
def qualify(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Option(help="Your own labelled posts. Default: the starter pack's cases.")
    ] = None,
    cases: Annotated[int, typer.Option(min=_FEWEST, help="The most cases to put to it.")] = 150,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Run the LLM on a gold set, and store how far to trust it. A running service takes that up within seconds."""
    import asyncio
    import random
    from collections import Counter

    from evaluation import qualifying
    from evaluation.posts import labelled_rows, labels_of, post_of
    from service.commands.shared import progress_bar, settings_of
    from service.errors import SetupError
    from service.runtime import open_runtime, trust_note
    from service.storage.counters import write_note

    settings = settings_of(context)
    if not settings.llm_base_url:
        raise SetupError("no LLM is set; set FENCUN_LLM_BASE_URL and FENCUN_LLM_MODEL")
    gold = (
        [(post_of(row), labels_of(row)[0]) for row in labelled_rows(file, column, encoding)]
        if file
        else qualifying.starter_gold()
    )
    random.Random(0).shuffle(gold)  # a file may be sorted by its label

    async def run() -> qualifying.Qualification:
        async with open_runtime(settings) as runtime:
            assert runtime.llm
            doubtful = await qualifying.doubtful(runtime.assessor, gold, cases)
            if len(doubtful) < _FEWEST:
                raise SetupError(
                    f"only {len(doubtful)} of the posts are doubtful enough to reach the LLM; {_FEWEST} are needed"
                )
            if len({case.harmful for case in doubtful}) < 2:
                raise SetupError("the posts that reach the LLM all have the same label; both are needed")
            with progress_bar() as progress:
                task = progress.add_task("Asking", total=len(doubtful))
                result = await qualifying.qualify(
                    runtime.assessor, runtime.llm.chat, doubtful, lambda: progress.advance(task)
                )
            # An outage says nothing about the model.
            outages = Counter(trial.error for trial in result.trials if trial.is_outage)
            if outages.total() > len(doubtful) / 2:
                raise SetupError(f"the LLM mostly failed ({outages.most_common(1)[0][0]}), so nothing was stored")
            await runtime.database.write(write_note, trust_note(settings), result.trust.model_dump_json())
            return result

    result = asyncio.run(run())
    trials, trust = result.trials, result.trust
    right = [(trial.verdict.breach > 0.5) == trial.case.harmful for trial in trials if trial.verdict]
    in_time = sum(trial.seconds <= settings.llm_deadline and not trial.is_outage for trial in trials) / len(trials)
    print(f"Cases that reached the LLM      {len(trials)}")
    conditions = f"{settings.llm_deadline:g} s, with {settings.llm_concurrency} posts at once"
    print(f"Answers within the deadline     {in_time:.0%}, of {conditions}")
    print(f"Answers that passed the checks  {len(right)}, of which {sum(right)} were right")
    print(
        f"Accuracy on these cases         {result.accuracy(None):.3f} without it, {result.accuracy(trust):.3f} with it"
    )
    print(f"Weight of finding no breach     {trust.keeping:g}")
    print(f"Weight of finding a breach      {trust.weight:g}")
    for error, count in Counter(trial.error for trial in trials if trial.error).most_common(1):
        print(f"In {count} cases {error}.")
    if not trust.is_worth_asking:
        print("It adds nothing that can be told from chance, so it will not be asked.")
    elif in_time < 0.9:
        print("It is often late, and then helps only with open cases. Raise FENCUN_LLM_DEADLINE, or see `llm_settles`.")
