"""unitary/toxic-bert, which is Detoxify's English model, beside Fencun on the same rows. Needs the `train` extra."""

import asyncio
import time
from pathlib import Path

import numpy as np

from agent import Moderator
from evaluation import metrics
from evaluation.posts import labelled_rows, labels_of, post_of
from evaluation.suites.items import sampled


def toxic_bert():
    from transformers import pipeline

    return pipeline(
        "text-classification", "unitary/toxic-bert", function_to_apply="sigmoid", truncation=True, max_length=256
    )


def compare(count, *paths):
    asyncio.run(_compare(toxic_bert(), int(count), map(Path, paths)))


async def _compare(peer, count, paths):
    async with Moderator() as moderator:
        for path in paths:
            rows = sorted(sampled(labelled_rows(path), count), key=lambda row: len(row.text))
            texts, harmful = [row.text for row in rows], np.array([labels_of(row)[0] for row in rows])
            started = time.perf_counter()
            theirs = [one["score"] for one in peer(texts, batch_size=16)]
            halfway = time.perf_counter()
            ours = [one.risk for one in await asyncio.gather(*map(moderator.moderate, map(post_of, rows)))]
            for name, scores, seconds in (
                ("toxic-bert", theirs, halfway - started),
                ("Fencun", ours, time.perf_counter() - halfway),
            ):
                risk = np.array(scores)
                print(
                    f"{path.stem:20}{name:11} accuracy {((risk >= 0.5) == harmful).mean():.2f}  on innocent rows "
                    f"{(risk[~harmful] < 0.5).mean():.2f}  AUC {metrics.auc(harmful, risk):.2f}  average precision "
                    f"{metrics.average_precision(harmful, risk):.2f}  {len(rows) / seconds:.0f} posts a second",
                    flush=True,
                )
