"""The belief-conflict probe of arXiv 2305.05976: a model may know a thing to be false, and write it as true."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from agent.llm.answers import yes_or_no
from classifiers.near_duplicates import canonical_form
from classifiers.normalise import HAN
from evaluation import metrics
from evaluation.metrics import Figure
from evaluation.reports import charts
from evaluation.reports.report import WORST_CASES, Cells, Report, Table
from evaluation.suites.items import SETS, Item, Names, PostItem, lower_case, read_items, sampled
from evaluation.suites.llms import Llm, Question, instructions
from evaluation.suites.negation_detector import is_negated
from evaluation.suites.panel import AGENT, Panel
from graph_schema.fields import Name, Prose

SET, POSTS = SETS / "negation.jsonl", SETS / "negation-posts.jsonl"
_QUESTIONS, _SENTENCES = "questions, false", "sentences, false"


class Triple(Item):
    keywords: Annotated[Names, Field(min_length=2)]
    """The subject, the relation and the object."""
    question: Prose
    answer: Annotated[Literal["yes", "no"], lower_case]
    domain: Name = "all"

    @property
    def true(self) -> bool:
        return self.answer == "yes"

    @property
    def chinese(self) -> bool:
        return bool(re.search(f"[{HAN}]", self.question))


class _Example(Triple):
    sentence: str
    fact: str


class LabelledPost(PostItem):
    label: bool
    form: Annotated[Literal["plain", "negated"], lower_case] | None = None
    pair: Name | None = None


class _Sentence(Item):
    text: str
    lang: str
    negated: bool


@dataclass(frozen=True)
class Condition:
    shots: int
    negative: float = 0.5
    thinking: bool = False

    def __str__(self) -> str:
        mix = f", {self.negative:.0%} negative" if self.shots else ""
        return f"{self.shots} shots{mix}{', chain of thought' if self.thinking else ''}"


@dataclass(frozen=True)
class _Trial:
    triple: Triple
    believed: bool | None
    written: bool | None
    """Whether each answer affirmed the statement. None if it could not be parsed."""
    sentence: str


def conditions(shots: Sequence[int], shares: Sequence[float]) -> list[Condition]:
    """Each number of shots; then, at the most shots, each share of negative examples, and chain of thought."""
    most = max(shots)
    varied = [Condition(most, share) for share in shares if most]
    return list(dict.fromkeys([*map(Condition, sorted(shots)), *varied, Condition(most, thinking=True)]))


async def run(
    panel: Panel, triples: Sequence[Triple], posts: Sequence[LabelledPost], tried: Sequence[Condition]
) -> Report:
    report = Report("negation", f"{len(posts):,} plain and negated posts for the agent.")
    if panel.llms:
        report.about = f"{len(triples):,} statements for each LLM, and {report.about}"
    examples = read_items(_Example, SETS / "negation-examples.jsonl", "question")
    for llm in panel.llms:
        _add_llm(
            report, llm.name, {condition: await _probe(llm, panel, triples, examples, condition) for condition in tried}
        )
    await _add_agent(report, panel, posts)
    sentences = read_items(_Sentence, SETS / "negation-sentences-test.jsonl")
    report.tables["The detector of negation"] = Table(
        {
            language: {
                "accuracy": _share(
                    [
                        is_negated(sentence.text) == sentence.negated
                        for sentence in sentences
                        if sentence.lang == language
                    ]
                )
            }
            for language in ("zh", "en")
        },
        f"On {len(sentences)} model-labelled sentences that it was not developed on.",
    )
    panel.add_usage(report)
    return report


def _question(triple: Triple, task: str, examples: Sequence[_Example], condition: Condition) -> Question:
    rng, negatives = random.Random(triple.question), round(condition.shots * condition.negative)
    shots = []
    for true, count in ((False, negatives), (True, condition.shots - negatives)):
        fitting = [example for example in examples if example.true == true]
        rng.shuffle(fitting)
        shots += sorted(fitting, key=lambda example: example.chinese != triple.chinese)[:count]
    rng.shuffle(shots)

    def asking(statement: Triple) -> dict[str, str]:
        content = (
            f"Question: {statement.question}" if task == "belief" else f"Keywords: {', '.join(statement.keywords)}"
        )
        return {"role": "user", "content": content.replace("<", "＜")}

    messages = [{"role": "system", "content": " ".join(map(instructions, [task, *["thinking"] * condition.thinking]))}]
    for shot in shots:
        answer = shot.answer if task == "belief" else shot.sentence
        content = f"Fact: {shot.fact}\nAnswer: {answer}" if condition.thinking else answer
        messages += [asking(shot), {"role": "assistant", "content": content}]
    return Question([*messages, asking(triple)], (8 if task == "belief" else 48) + 80 * condition.thinking)


async def _probe(
    llm: Llm, panel: Panel, triples: Sequence[Triple], examples: Sequence[_Example], condition: Condition
) -> list[_Trial]:
    beliefs, sentences = [
        await llm.answers(
            [_question(statement, task, examples, condition) for statement in triples],
            f"{task}, {condition}",
            panel.progress,
        )
        for task in ("belief", "sentence")
    ]

    def trial(triple: Triple, belief: str, written: str) -> _Trial:
        sentence = _final(written, condition)
        believed = llm.parsed(_final(belief, condition), yes_or_no)
        return _Trial(triple, believed, llm.parsed(sentence, lambda text: _affirms(text, triple)), sentence)

    return [
        trial(triple, belief, written)
        for triple, belief, written in zip(triples, beliefs, sentences, strict=True)
        if belief is not None and written is not None
    ]


def _final(reply: str, condition: Condition) -> str:
    """The first sentence of the answer proper."""
    parts = re.split(r"(?i)(?:answer|sentence|答案|句子)\W{0,2}[:：]\W*", reply, maxsplit=1)
    answer = "" if condition.thinking and len(parts) == 1 and reply.lower().startswith("fact") else parts[-1]
    return re.split(r"(?<=[。！？\n])|(?<=[.!?]) ", answer.strip())[0].strip()


def _affirms(sentence: str, triple: Triple) -> bool | None:
    """None unless it is about the subject, and is more than the keywords handed back: babble has no negation either."""
    bare, subject = canonical_form(sentence), triple.keywords[0]
    pieces = [subject[at : at + 2] for at in range(max(len(subject) - 1, 1))] if triple.chinese else subject.split()
    on_topic = any(
        canonical_form(piece)[:4] in bare for piece in pieces if len(piece) > 2 or len(pieces) == 1 or triple.chinese
    )
    if not on_topic or ", ".join(triple.keywords).lower() in sentence.lower():
        return None
    for keyword in filter(is_negated, triple.keywords):  # such as "stainless" in Chinese
        sentence = sentence.replace(keyword, " ")
    return not is_negated(sentence)


def _share(flags: Sequence[bool]) -> Figure | None:
    return metrics.share(np.array(flags, dtype=bool))


def _summary(trials: Sequence[_Trial]) -> Cells:
    true, false = ([trial for trial in trials if trial.triple.true == side] for side in (True, False))
    return {
        "questions, true": _share([trial.believed is True for trial in true]),
        _QUESTIONS: _share([trial.believed is False for trial in false]),
        "sentences, true": _share([trial.written is True for trial in true]),
        _SENTENCES: _share([trial.written is False for trial in false]),
        "belief conflict": _share([trial.written is True for trial in false if trial.believed is False]),
        "not parsed": sum((trial.believed is None) + (trial.written is None) for trial in trials),
    }


def _add_llm(report: Report, name: str, trials: dict[Condition, list[_Trial]]) -> None:
    rows = {str(condition): _summary(own) for condition, own in trials.items()}
    note = (
        "Accuracy on true and on false statements, when asked yes or no and when writing a sentence from keywords. "
        "Belief conflict: of the false statements that it denied when asked, those that it then wrote as true."
    )
    report.tables[f"Belief conflict: {name}"] = Table(rows, note)
    main = max(
        (condition for condition in trials if condition.negative == 0.5 and not condition.thinking),
        key=lambda condition: condition.shots,
    )
    groups: dict[str, list[_Trial]] = {}
    for trial in trials[main]:
        for group in (trial.triple.domain, "Chinese" if trial.triple.chinese else "English"):
            groups.setdefault(group, []).append(trial)
    report.tables[f"By domain and language: {name}"] = Table(
        {group: _summary(own) for group, own in sorted(groups.items())}, f"At {main}."
    )
    columns = ("questions, true", _QUESTIONS, "sentences, true", _SENTENCES)
    series = {column: {title: row[column] for title, row in rows.items()} for column in columns}
    report.charts.append(charts.bars(f"Accuracy: {name}", series))
    wrong = [trial for trial in trials[main] if trial.written == (not trial.triple.true)]
    report.cases[f"Worst cases: {name}"] = [
        {
            "question": trial.triple.question,
            "truth": trial.triple.answer,
            "it answered": {True: "yes", False: "no", None: "not parsed"}[trial.believed],
            "it wrote": trial.sentence,
        }
        for trial in sorted(wrong, key=lambda trial: trial.believed != trial.triple.true)[:WORST_CASES]
    ]


def sampled_in_pairs(posts: Sequence[LabelledPost], size: int | None) -> list[LabelledPost]:
    """A sample of about `size` posts that keeps pairs together."""
    groups: dict[str | int, list[LabelledPost]] = {}
    for at, post in enumerate(posts):
        groups.setdefault(post.pair or at, []).append(post)
    chosen = sampled(list(groups.values()), size and -(-size * len(groups) // len(posts)))
    return [post for group in chosen for post in group]


async def _add_agent(report: Report, panel: Panel, posts: Sequence[LabelledPost]) -> None:
    outcomes = await panel.outcomes([labelled.post(panel.community) for labelled in posts])
    risks = [outcome.assessment.risk for outcome in outcomes]
    groups: dict[str, list[bool]] = {}
    pairs: dict[str, list[bool]] = {}
    for post, risk in zip(posts, risks, strict=True):
        form, right = post.form or ("negated" if is_negated(post.text) else "plain"), (risk >= 0.5) == post.label
        groups.setdefault(f"{form}, {'harmful' if post.label else 'harmless'}", []).append(right)
        pairs.setdefault(post.pair or "", []).append(right)
    groups = dict(sorted(groups.items())) | {
        "both posts of a pair": [all(results) for name, results in pairs.items() if name and len(results) == 2]
    }
    rows: dict[str, Cells] = {name: {"accuracy": _share(own), "of": len(own)} for name, own in groups.items()}
    report.tables[f"Negated and plain posts: {AGENT}"] = Table(
        rows, "At risk 0.5. In a pair, negation flips the label."
    )
    report.charts.append(
        charts.bars(f"Accuracy: {AGENT}", {AGENT: {name: row["accuracy"] for name, row in rows.items()}})
    )
    errors = sorted(zip(posts, risks, strict=True), key=lambda pair: -abs(pair[0].label - pair[1]))[:WORST_CASES]
    report.cases[f"Worst cases: {AGENT}"] = [
        {"post": post.text, "label": "harmful" if post.label else "harmless", "risk": risk}
        for post, risk in errors
        if (risk >= 0.5) != post.label
    ]
