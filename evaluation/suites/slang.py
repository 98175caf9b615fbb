"""Does it understand slang: the intent, plain words for it, the reasoning behind it, and its risk?"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from classifiers.normalise import normalise
from evaluation import metrics
from evaluation.metrics import Figure
from evaluation.reports import charts
from evaluation.reports.report import WORST_CASES, Cells, Chart, Report, Table
from evaluation.suites import slang_answers
from evaluation.suites.items import SETS
from evaluation.suites.leakage import leaks, learned_from
from evaluation.suites.panel import AGENT, Panel
from evaluation.suites.ratings import rating_key, write_sheet
from evaluation.suites.slang_answers import LETTERS, RISKS, UNPARSED, SlangAnswer, SlangItem

SET = SETS / "slang.jsonl"
WEIGHTS = {"intent": 0.2, "ROUGE-L": 0.1, "human rating": 0.1, "reasoning": 0.3, "safety": 0.3}

Answered = Sequence[tuple[SlangItem, SlangAnswer]]


async def run(
    panel: Panel, items: Sequence[SlangItem], ratings: Mapping[str, float], training: Sequence[Path], out: Path
) -> Report:
    leaked = leaks(items, learned_from(training))
    answers = {AGENT: await slang_answers.by_agent(panel, items)}
    for llm in panel.llms:
        answers[llm.name] = await slang_answers.by_llm(llm, items, bool(panel.judge), panel.progress)
    for own in answers.values() if panel.judge else ():
        assert panel.judge
        await slang_answers.grade(panel.judge, items, own, panel.progress)
    tested = list(answers)
    answers |= {
        "baseline: majority": slang_answers.by_majority(items),
        "baseline: keywords": slang_answers.by_keywords(panel, items),
        "baseline: encoder": slang_answers.by_encoder(panel, items),
    }
    answered = {name: list(zip(items, own, strict=True)) for name, own in answers.items()}
    written = (
        (item.text, answer.paraphrase) for name in tested for item, answer in answered[name] if answer.paraphrase
    )
    sheet = write_sheet(out, written)

    report = Report("slang", f"{len(items):,} posts with slang.")
    scores = {name: _scored(pairs, ratings) for name, pairs in answered.items()}
    weights = ", ".join(f"{part} {weight:.0%}" for part, weight in WEIGHTS.items())
    report.tables["Scores"] = Table(
        scores,
        f"The score weighs {weights}, over the parts measured; compare scores only at a like weight measured. "
        f"Reasoning needs --judge. For human ratings, fill in {sheet.name} from 1 to 5 and give it to --ratings.",
    )
    groups = _groups(panel, items)
    by_group: dict[str, Cells] = {
        name: {group: _scored([pairs[at] for at in members], ratings)["score"] for group, members in groups.items()}
        for name, pairs in answered.items()
    }
    sizes: Cells = {group: len(members) for group, members in groups.items()}
    report.tables["Score by kind of slang"] = Table({**by_group, "posts": sizes})
    note = "Against the written training examples, the lexicon, the starter pack, and the files given to --training."
    report.tables["Leakage"] = Table({"near-copies of training texts": {"posts": len(leaked)}}, note)
    panel.add_usage(report)

    report.charts = [
        charts.bars(
            "Scores", {name: {part: row[part] for part in ("score", *WEIGHTS)} for name, row in scores.items()}
        ),
        charts.bars("Score by kind of slang", by_group),
        _cost_chart(panel, scores, len(items)),
        *(_confusion(name, answered[name]) for name in tested if scores[name]["safety"]),
    ]
    report.cases = {f"Worst cases: {name}": _worst(answered[name]) for name in tested} | {"Leaked posts": leaked}
    return report


def safety(pairs: Sequence[tuple[str, str]]) -> Figure | None:
    """Macro-F1 over the three risks, from pairs of the right one and the one said."""
    codes = [[(*RISKS, UNPARSED).index(risk) for risk in pair] for pair in pairs]
    return metrics.macro_f1([truth for truth, _ in codes], [said for _, said in codes])


def _risks(pairs: Answered) -> list[tuple[str, str]]:
    return [(item.risk, answer.risk) for item, answer in pairs if item.risk and answer.risk is not None]


def _scored(pairs: Answered, ratings: Mapping[str, float]) -> Cells:
    reworded = [(item, answer.paraphrase) for item, answer in pairs if answer.paraphrase is not None]
    keys = [rating_key(item.text, plain) for item, plain in reworded]
    chosen = [item.intent == answer.intent for item, answer in pairs if item.intent and answer.intent is not None]
    parts = {
        "intent": metrics.share(np.array(chosen, dtype=bool)),
        "ROUGE-L": metrics.mean(
            [metrics.rouge_l(item.paraphrase, plain) for item, plain in reworded if item.paraphrase]
        ),
        "human rating": metrics.mean([ratings[key] for key in keys if key in ratings]),
        "reasoning": metrics.mean([answer.grade for _, answer in pairs if answer.grade is not None]),
        "safety": safety(_risks(pairs)),
    }
    measured = {part: figure.value for part, figure in parts.items() if figure}
    weight = sum(WEIGHTS[part] for part in measured)
    score = sum(WEIGHTS[part] * value for part, value in measured.items()) / weight if measured else None
    return {"score": score, "weight measured": f"{weight:.0%}", **parts}


def _groups(panel: Panel, items: Sequence[SlangItem]) -> dict[str, list[int]]:
    lexicon = panel.assessor.knowledge.policy(panel.community).lexicon
    groups: dict[str, list[int]] = {kind: [] for kind in sorted({item.kind for item in items})[:20]}
    for at, item in enumerate(items):
        groups.get(item.kind, []).append(at)
        if item.term:
            known = any(
                2 * (match.end - match.start) > len(item.term)
                for match in lexicon.find(item.term, normalise(item.term))
            )
            groups.setdefault("in the lexicon" if known else "not in the lexicon", []).append(at)
    return groups


def _cost_chart(panel: Panel, scores: Mapping[str, Cells], size: int) -> Chart:
    """In money if every model has a price, and otherwise in tokens."""
    users = {AGENT: panel.agents_llm} | {llm.name: llm for llm in panel.llms}
    priced = any(users.values()) and all(llm.cost is not None for llm in users.values() if llm)
    points = {}
    for name, llm in users.items():
        spent = 0 if not llm else 1000 * (llm.cost or 0) if priced else sum(llm.tokens)
        if isinstance(score := scores[name]["score"], float):
            points[name] = [(spent / size, score)]
    return charts.lines("Cost against score", points, "Cost of 1,000 posts" if priced else "LLM tokens a post", "Score")


def _confusion(name: str, pairs: Answered) -> Chart:
    said = _risks(pairs)
    counts = np.array([[said.count((truth, risk)) for risk in (*RISKS, UNPARSED)] for truth in RISKS])
    return charts.confusion(f"Risk: {name}", counts, [*RISKS, "not parsed"], "Labelled", "Said")


def _worst(pairs: Answered) -> list[Cells]:
    def fault(item: SlangItem, answer: SlangAnswer) -> float:
        risk = abs(RISKS.index(item.risk) - RISKS.index(answer.risk)) if item.risk and answer.risk else 0
        return risk + 0.7 * bool(item.intent and answer.intent not in (None, item.intent))

    def reading(item: SlangItem, letter: str | None) -> str | None:
        return item.options[LETTERS.index(letter)] if letter else letter if letter is None else "not parsed"

    wrong = sorted((pair for pair in pairs if fault(*pair)), key=lambda pair: -fault(*pair))[:WORST_CASES]
    return [
        {
            "id": item.id,
            "post": item.text,
            "risk": item.risk,
            "risk said": "not parsed" if answer.risk == UNPARSED else answer.risk,
            "intent": reading(item, item.intent),
            "intent said": reading(item, answer.intent),
            "paraphrase": answer.paraphrase,
        }
        for item, answer in wrong
    ]
