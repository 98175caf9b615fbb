import json
import random
import re
import shutil
from pathlib import Path

import pytest
import yaml

from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from classifiers.near_duplicates import NearCopies, canonical_form
from classifiers.training.examples import Example
from classifiers.training.recipe import BUNDLED_RECIPE, WRITTEN
from classifiers.training.sources import read_written

WHY = "training needs PyTorch; run FENCUN_TEST_ALL=1 scripts/test"


def test_the_written_training_data_reads_and_holds_no_post_of_the_quality_gate():
    root, gate = Path(__file__).parents[2], NearCopies()
    for name in ("tests/known_faults.jsonl", "tests/real_use.jsonl", "loadtests/studies/sets/kinds.jsonl"):
        for line in (root / name).read_text().splitlines():
            text = json.loads(line)["post"]["text"]
            if len(canonical_form(text).encode()) > 12:  # "you" and "好的" are anybody's
                gate.add(text, text)
    texts = [row.text for path in sorted(WRITTEN.glob("train/**/*.txt")) for row in read_written(path)]
    assert len(texts) > 10_000
    assert [text for text in texts if gate.find(text)] == []


def test_the_committed_labels_hold_hashes_and_no_text():
    rows = [line for path in BUNDLED_RECIPE.parent.glob("labels/*.tsv") for line in path.read_text().splitlines()[1:]]
    assert len(rows) > 50_000
    assert [row for row in rows if not re.fullmatch(r"\w+\t[0-9a-f]{16}\t[a-z]+\t[a-z_,|]+", row, re.ASCII)] == []


@pytest.mark.slow
def test_weights_restored_from_the_bundle_score_as_it_does_and_export_to_the_same(classifier, tmp_path):
    torch = pytest.importorskip("torch", reason=WHY)
    from classifiers.encoder import Encoder
    from classifiers.training.batches import collate
    from classifiers.training.export import export, restore

    network, vocabulary = restore(BUNDLE, classifier.manifest.shape)
    export(network, vocabulary, tmp_path)
    shutil.copy(BUNDLE / "pairs.npz", tmp_path)
    examples = [
        Example("you are an idiot", 1),
        Example("今天天气真好", 0),
        Example("exactly", 1, parent="she is a pig"),
    ]
    with torch.no_grad():
        restored, _ = network(collate(examples, vocabulary, "cpu")[0])
    for example, logits in zip(examples, restored.numpy(), strict=True):
        first, second = (
            encoder.judge(example.text, encoder.read_parent(example.parent))
            for encoder in (classifier.encoder, Encoder(tmp_path))
        )
        assert abs(logits - first.categories).mean() < 0.3  # ONNX rounds the activations to eight bits too
        assert second.categories == pytest.approx(first.categories, abs=0.01)


@pytest.mark.slow
def test_a_community_adapts_the_model_to_its_labels_and_a_second_run_resumes(fencun, classifier):
    fencun.faked = False
    pytest.importorskip("torch", reason=WHY)
    shapes = ["who wants {}", "I love {} so much", "{} again tonight", "just had some {}", "is {} any good", "more {}"]
    foods = {
        1: ["durian", "durian cake", "fresh durian", "durian tart"],
        0: ["mango", "lemon cake", "bread", "apple tart"],
    }
    rows = [f"{shape.format(food)},{label}" for shape in shapes for label in foods for food in foods[label]]
    (fencun.folder / "labels.csv").write_text("\n".join(["text,label", *rows]))
    (fencun.folder / "posts.txt").write_text("good morning all\nanyone up for lunch\n")
    command = (
        "train",
        "labels.csv",
        "--unlabelled",
        "posts.txt",
        "--out",
        "model",
        "--epochs",
        16,
        "--learning-rate",
        2e-4,
    )
    fencun.run(*command)
    adapted = Classifier(fencun.folder / "model")
    assert adapted.classify("they sell durian here").risk > 0.5 > classifier.classify("they sell durian here").risk
    assert adapted.classify("they sell bread here").risk < 0.5 < adapted.classify("shut up you worthless idiot").risk
    assert adapted.manifest.embedding_version == classifier.manifest.embedding_version
    again = fencun.run(*command).stderr
    assert "Resuming" in again
    assert "labels:" not in again


@pytest.mark.slow
def test_a_recipe_builds_a_model_folder(fencun):
    fencun.faked = False
    pytest.importorskip("torch", reason=WHY)
    data, rng = fencun.folder / "data", random.Random(0)
    for name in ("train", "tables"):
        (data / name).mkdir(parents=True)
    (data / "tables" / "chaizi.jsonl").write_text('{"char": "好", "splits": [["女", "子"]]}\n')
    (data / "tables" / "emoji_zh.jsonl").write_text('{"emoji": "🐴", "name": "马头", "keywords": ["马"]}\n')
    rows = [
        {"text": f"{text} {rng.randrange(999)}", "label": 0, "categories": [], "split": "dev" if at % 2 else "train"}
        for text in ("see you at the station tomorrow", "明天车站见")
        for at in range(40)
    ]
    (data / "train" / "calm.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    for name in ("en-threats.txt", "zh-threats.txt"):
        shutil.copy(BUNDLED_RECIPE.parent / "written" / "train" / name, fencun.folder)
    rules = yaml.safe_load((BUNDLED_RECIPE.parent / "written" / "rules" / "mixed.yaml").read_bytes())["rules"][:8]
    (fencun.folder / "rules.yaml").write_text(yaml.safe_dump({"rules": rules}))
    sources = [
        {"files": "calm.jsonl", "rows": [32], "everyday": True, "calibration": 1},
        {"files": "*-threats.txt", "format": "written", "rows": [96], "calibration": 1},
    ]
    recipe = {
        "start": yaml.safe_load(BUNDLED_RECIPE.with_name("recipe-curated.yaml").read_text())["start"]
        | {"vocabulary_size": 9000},
        "rounds": [{"learning_rate": 1e-4}],
        "rules": "rules.yaml",
        "sources": sources,
    }
    (fencun.folder / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    fencun.run("train", "--recipe", "recipe.yaml", "--data", data, "--out", "model")
    built = Classifier(fencun.folder / "model")
    assert set(built.manifest.calibration) == {"zh", "en"}
    assert built.classify("I will kill you").risk > built.classify("see you at the station").risk

    command = "train", "--recipe", "recipe.yaml", "--data", data, "--out", "model"
    assert "round-1:" not in fencun.run(*command).stderr
    (fencun.folder / "recipe.yaml").write_text(yaml.safe_dump(recipe | {"rounds": [{"learning_rate": 2e-4}]}))
    assert "other data or settings" in fencun.run(*command, ok=False).stderr
    (data / "train" / "calm.jsonl").write_text('{"text": "hi", "label": "1"}')
    assert "calm.jsonl, line 1: label" in fencun.run(*command, ok=False).stderr


def test_training_refuses_labels_that_cannot_teach(fencun):
    (fencun.folder / "labels.csv").write_text("text,label\nhello,maybe\n")
    assert "labels.csv, line 2: the label 'maybe'" in fencun.run("train", "labels.csv", "--out", "m", ok=False).stderr
    (fencun.folder / "labels.csv").write_text("text,label,checked\nhello,0,\nidiot,1,FALSE\n")
    assert "found 1, 0 harmful" in fencun.run("train", "labels.csv", "--out", "m", ok=False).stderr
    assert "--epochs has no use" in fencun.run("train", "--data", ".", "--epochs", 2, "--out", "m", ok=False).stderr
