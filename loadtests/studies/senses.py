"""Sentences labelled with the sense in which they use a slang term, and the fit of the weights that choose one."""

import csv

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from agent.policy.slang import Lexicon, SenseReader
from agent.post import Earlier, Post
from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from classifiers.linear import Floats
from classifiers.normalise import normalise
from evaluation.suites.items import SETS
from graph_schema.slang import Sense
from graph_schema.starter import starter_slang

# Those sentences are clearer than real posts, so the weights are held well back from certainty.
_RESTRAINT = 1


def sentences(split: str) -> list[tuple[Post, str, Sense]]:
    entries = {entry.term: entry for entry in starter_slang()}
    lines = (SETS / f"slang-senses-{split}.tsv").read_text(encoding="utf-8").splitlines()[1:]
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


def fit_weights() -> None:
    classifier, lexicon = Classifier(BUNDLE), Lexicon(starter_slang())
    reader, choices = SenseReader(classifier), []
    for post, term, meant in sentences("dev"):
        found = lexicon.find(post.text, normalise(post.text))
        signs = reader.signs(post, found, classifier.classify(post.text, post.parent).risk)
        choices += [
            (rows, one.senses.index(meant))
            for one, rows in zip(found, signs, strict=True)
            if one.term == term and one.has_choice and meant in one.senses
        ]

    def cost(weights: Floats) -> float:
        return float(_RESTRAINT * weights @ weights - sum(log_softmax(rows @ weights)[at] for rows, at in choices))

    weights = minimize(cost, np.zeros(choices[0][0].shape[1])).x
    right = np.mean([(rows @ weights).argmax() == at for rows, at in choices])
    print(f"_WEIGHTS = {weights.round(2).tolist()}: right on {right:.1%} of the {len(choices)} that it was fitted to")
