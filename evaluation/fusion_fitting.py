"""The last stage of building a model: weigh the agent's signals, and measure the risk from which it may remove."""

import csv
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.policy.knowledge import Knowledge
from agent.policy.slang import SIGNS, Lexicon, SenseReader
from agent.post import Earlier, Post
from classifiers.cascade import Classifier
from classifiers.folder import Calibration, write_manifest
from classifiers.fusion import Signal, probability_of_harm
from classifiers.linear import Floats, logistic_weights
from classifiers.odds import logit
from classifiers.training.calibrating import Weighted, removal_threshold
from classifiers.training.examples import Example, fully_labelled
from classifiers.training.progress import Progress
from evaluation.posts import in_order
from evaluation.suites.items import SETS
from graph_schema.policy import COMMON, Case, Finding, Policy
from graph_schema.slang import Sense
from graph_schema.starter import starter_slang

_WITH_HISTORY, _PRECEDENTS = "with-history", 2000
_HARMLESS_POSTS_FOR_SENSES = 3000
# The labelled sentences are clearer than real posts, so the weights are held well back from certainty.
_RESTRAINT = 1


def lexicon_examples() -> list[Example]:
    senses = (sense for entry in starter_slang() for sense in entry.senses)
    labelled = ((labels, text) for sense in senses for labels, texts in sense.examples.items() for text in texts)
    return [Example(text, *fully_labelled(labels.split("+"))) for labels, text in labelled]


async def fit_agent(classifier: Classifier, folder: Path, mix: Sequence[Weighted], progress: Progress) -> None:
    """Rewrites the manifest of the classifier's folder."""
    manifest = classifier.manifest
    harmless = [row for row, _ in mix if row.risk == 0][:_HARMLESS_POSTS_FOR_SENSES]
    classifier.manifest = manifest = manifest.model_copy(update={"sense_weights": _sense_weights(classifier, harmless)})
    knowledge, rng = Knowledge(classifier), random.Random(0)
    await knowledge.set_policy(COMMON, Policy(), 0)
    # Held-out posts stand in for past decisions. Those that the model was trained on would tell it nothing new.
    decided = {row.text: row for row, _ in rng.sample(mix, min(_PRECEDENTS, len(mix) // 2)) if row.risk in (0, 1)}
    cases = [
        Case(id=f"p{at}", text=row.text, finding=Finding.VIOLATES if row.harmful else Finding.ALLOWED)
        for at, row in enumerate(decided.values())
    ]
    await knowledge.change_precedents(_WITH_HISTORY, [(case, classifier.embed(case.text)) for case in cases], [])
    assessor, found = Assessor(classifier, knowledge), list[tuple[Assessment, Example, float]]()
    rows = [
        (_post(row, "default" if row.text in decided else rng.choice(["default", _WITH_HISTORY])), row, weight)
        for row, weight in mix
    ]
    async for (_, row, weight), (assessment, _) in in_order(lambda item: assessor.assess(item[0], keep=False), rows):
        found.append((assessment, row, weight))
        progress("fitting the fusion", len(found), len(rows))
    await assessor.close()

    # Both languages share the agent's weights, since few posts have these signals.
    moved = [
        (assessment, row, weight)
        for assessment, row, weight in found
        if assessment.signals and assessment.first.language_supported
    ]
    weights = logistic_weights(
        [assessment.signals for assessment, _, _ in moved],
        [row.risk or 0 for _, row, _ in moved],
        [weight for _, _, weight in moved],
        [logit(assessment.first.risk) for assessment, _, _ in moved],
    )
    calibration = {
        language: _completed(own, weights, [item for item in found if item[0].first.language == language])
        for language, own in manifest.calibration.items()
    }
    write_manifest(folder, manifest.model_copy(update={"calibration": calibration}))


def labelled_senses(path: Path) -> list[tuple[Post, str, Sense]]:
    """Sentences with the term that each uses, and the sense in which it does."""
    entries, lines = {entry.term: entry for entry in starter_slang()}, path.read_text(encoding="utf-8").splitlines()[1:]
    return [
        (
            Post(
                text=row["text"],
                scene=row["scene"] or None,
                context=[Earlier(text=row["parent"])] if row["parent"] else [],
            ),
            row["term"],
            entries[row["term"]].senses[int(row["sense"])],
        )
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    ]


def _completed(
    own: Calibration, added: dict[Signal, float], found: list[tuple[Assessment, Example, float]]
) -> Calibration:
    weights = own.weights | added
    judged = [
        (probability_of_harm(assessment.first.signals | assessment.signals, weights), row.harmful)
        for assessment, row, _ in found
        if row.risk in (0, 1)
    ]
    return own.model_copy(update={"weights": weights, "remove_from": removal_threshold(judged)})


def _sense_weights(classifier: Classifier, harmless: Sequence[Example]) -> list[float]:
    """From sentences labelled with their sense, and from harmless real posts, in which no harmful sense is meant."""
    lexicon, reader, choices = Lexicon(starter_slang()), SenseReader(classifier), []
    known: list[tuple[Post, str | None, Sense | None]] = [*labelled_senses(SETS / "slang-senses-dev.tsv")]
    for post, term, meant in (*known, *((_post(row, "default"), None, None) for row in harmless)):
        screened = classifier.screen(post.text, post.parent)
        found = [
            match
            for match in lexicon.find(post.text, screened.parsed.said)
            if match.has_choice and (meant or match.may_be_harmful)
        ]
        if not found:
            continue
        risk = classifier.judge(screened.unsettled_at([match.start for match in found if match.may_be_harmful])).risk
        for match, rows in zip(found, reader.signs(post, post.text, found, risk), strict=True):
            right = [match.term == term and sense == meant if meant else not sense.is_harmful for sense in match.senses]
            if any(right):
                choices.append((rows, np.array(right)))

    def cost(weights: Floats) -> float:
        return float(
            _RESTRAINT * weights @ weights
            - sum(logsumexp(log_softmax(rows @ weights)[right]) for rows, right in choices)
        )

    return list(minimize(cost, np.zeros(SIGNS), method="L-BFGS-B").x.round(3).tolist())


def _post(row: Example, community: str) -> Post:
    return Post(text=row.text, community=community, context=[Earlier(text=row.parent)] if row.parent else [])
