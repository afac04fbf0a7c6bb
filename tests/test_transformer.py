import shutil

import numpy as np
import pandas as pd
import pytest

import cqa_utils
from cqa_utils.data.datasets import load_dataset
from cqa_utils.errors import BackboneError
from cqa_utils.neural.losses import listwise
from cqa_utils.own import ranking
from cqa_utils.ranker import Training
from cqa_utils.report.results import gather_results
from cqa_utils.storage import READY, read_json
from cqa_utils.study.building import build
from cqa_utils.study.cells import load_builder
from cqa_utils.transformer.backbone import Backbone, fetch, reference
from cqa_utils.transformer.layers import Adapted
from cqa_utils.transformer.pieces import PieceBatches, Texts
from cqa_utils.transformer.threads import text_cues
from tests.backbone import tiny_backbone
from tests.tiny import tiny_materials


def pieces(first, second, backbone, limits=(8, 16)):
    batches = PieceBatches(Texts(first, second, np.arange(len(first))), backbone, *limits)
    return batches.batch(np.arange(len(first)))


@pytest.mark.parametrize(("precision", "tolerance"), [("float32", 1e-5), ("bfloat16", 0.1)])
def test_the_layer_computes_what_keras_hub_does(precision, tolerance):
    batch = pieces(["where is it", "x"], ["by the port", ""], Backbone.load(tiny_backbone()))
    inputs = {
        "token_ids": batch["pieces"],
        "segment_ids": (batch["segments"] == 2) * 1,
        "padding_mask": batch["segments"] > 0,
    }
    theirs = reference(fetch(tiny_backbone()))(inputs)["sequence_output"][:, 0]
    layer = Adapted(tiny_backbone(), 4, precision=precision)
    for training in (False, True):
        ours = layer(batch["pieces"], batch["segments"], training=training)
        np.testing.assert_allclose(ours, theirs, atol=tolerance)


@pytest.mark.backend
def test_dropout_acts_only_in_training_and_draws_a_new_mask_each_step():
    batch = pieces(["where is it"], ["by the port"], Backbone.load(tiny_backbone())).values()
    plain, dropped = (
        Adapted(tiny_backbone(), 4, precision="float32", dropout=rate) for rate in (0.0, 0.3)
    )
    np.testing.assert_allclose(dropped(*batch), plain(*batch), atol=1e-6)
    first, second = (np.asarray(dropped(*batch, training=True)) for _ in range(2))
    assert np.abs(first - second).max() > 0.1


def test_cues_are_the_answers_length_and_its_words_in_common_with_the_question():
    answers = ["The VISA office", "", "x" * 2000, "x" * 9000]
    cues = text_cues(pd.DataFrame({"subject": "Visa", "question": "how long?", "answer": answers}))
    np.testing.assert_allclose(cues[:2], [[np.log(16) - 5, 10 / 3], [-5, 0]], rtol=1e-6)
    assert cues[2].tolist() == cues[3].tolist()


def test_a_long_question_keeps_both_ends_and_typed_markers_stay_text():
    backbone = Backbone.load(read_json(READY / "ranker.json")["config"]["backbone"])
    batch = pieces(["a b c d " + "x " * 999 + "e f g h"], ["[SEP] yes " * 99], backbone)
    read = backbone.tokenizer.decode(batch["pieces"][0].tolist(), skip_special_tokens=False)
    assert read == "[CLS] a b c d e f g h [SEP] [ sep ] yes [ [SEP]"
    assert batch["segments"].tolist() == [[1] * 10 + [2] * 6]


def test_a_folder_that_is_no_bert_backbone_is_refused(tmp_path):
    with pytest.raises(BackboneError, match=r"lacks config\.json"):
        Backbone.load(str(tmp_path))
    shutil.copytree(tiny_backbone(), tmp_path, dirs_exist_ok=True)
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(BackboneError, match="gpt2 model, not a BERT one"):
        Backbone.load(str(tmp_path))


@pytest.mark.backend
def test_the_listwise_loss_is_a_softmax_over_a_questions_options():
    targets = np.array([[1, 0], [0, 0], [0, 0], [0, 1], [-1, -1]], "float32")
    scores = np.array([[1], [2], [0], [5], [9]], "float32")
    assert float(listwise(targets, scores)) == pytest.approx(np.log(np.exp([1, 2, 0]).sum()) - 1)


def test_runs_share_an_encoder_only_if_nothing_that_decides_it_differs(tmp_path):
    def encoders(folder, tests=None, **settings):
        small = {
            "backbone": tiny_backbone(),
            "epochs": 1,
            "max_train_pairs": 64,
            "depth": 1,
            "head": False,
        }
        materials = tiny_materials("thread-ranker", **small | settings)
        materials.dataset.tests.update(tests or {})
        ranker = build(load_builder("thread-ranker"), materials)
        history = ranker.fit(Training(materials, 0, tmp_path / folder, tmp_path / folder[0]))
        assert list(history[0]["metrics"]) == ["dev2016"]
        return len(list(tmp_path.glob(f"{folder[0]}/encoder_*"))), ranker.score(
            materials.dev
        ).tolist()

    count, scores = encoders("a1")
    assert (count, encoders("a2", score_tests=False, metadata=False)) == (1, (1, scores))
    assert encoders("a3", ensemble=2)[0] == 2
    count, taught = encoders("a4", teacher=tiny_backbone())
    assert (count, taught == scores) == (3, False)
    other_test = {"test2016": load_dataset("sample").dev.assign(label=0)}
    assert encoders("b1", other_test) == (1, scores)


def test_the_ready_ranker(monkeypatch):
    assert sum(path.stat().st_size for path in READY.iterdir()) < 12e6
    table, ready = load_dataset("sample").dev[:80], cqa_utils.load_ranker()
    fast, exact = (
        ready.score_table(table),
        cqa_utils.load_ranker(exact=True).score_table(table[:13]),
    )
    whole = table.question_id[:13] != table.question_id[13]
    np.testing.assert_allclose(fast[:13][whole], exact[whole], atol=0.35)
    monkeypatch.setattr(ranking, "CHUNK", 10)
    np.testing.assert_allclose(ranking.raw_scores(ready, table), fast, atol=1e-5)

    # With no authors, the order of the rows plays no part. With them, the asker's own posts sink.
    bare = table.drop(columns=["asker", "author"])
    text_only = ready.score_table(bare)
    np.testing.assert_allclose(ready.score_table(bare[::-1])[::-1], text_only, atol=1e-5)
    assert pd.Series(fast - text_only)[table.author == table.asker].mean() < -0.3


def test_the_ready_ranker_is_the_published_single_model_with_the_best_dev_score():
    forum = next(each for each in gather_results() if each.name == "published-compact-semeval")
    single = (each for each in forum.systems if each["variant"] != "ensemble")
    runs = (run for each in single for run in each.records if run["model"] == "thread-ranker")
    best = max(runs, key=lambda run: run["metrics"]["dev2016"]["map"])
    assert read_json(READY / "ranker.json")["calibration"] == pytest.approx(
        best["calibration"], abs=1e-4
    )
