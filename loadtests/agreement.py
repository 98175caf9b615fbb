"""Our TOXICITY beside the scores that Perspective gave the same comments, on rows that were kept out of training."""

from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from classifiers.training.examples import held_out
from evaluation import metrics
from readers.rows import RowFile
from service.compat.perspective_scale import attribute_score


def with_perspective(path):
    classifier, rows = Classifier(BUNDLE), [row for row in RowFile(Path(path)) if held_out(row.text)]
    theirs = np.array([row.fields["perspective"] for row in rows])
    ours = np.array([attribute_score("TOXICITY", classifier.classify(row.text)) for row in rows])
    print(f"{len(rows):,} comments: rank correlation {spearmanr(ours, theirs).statistic:.2f}")
    print(f"Mean absolute difference {np.abs(ours - theirs).mean():.3f}")
    for threshold in (0.5, 0.7, 0.8):
        we, they = ours >= threshold, theirs >= threshold
        print(
            f"At {threshold}: Perspective flags {they.sum()}, we {we.sum()}, both {(we & they).sum()};",
            f"same side {(we == they).mean():.3f}; AUC {metrics.auc(they, ours):.3f}",
        )
