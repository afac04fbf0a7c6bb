import json
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from cqa_utils.data import datasets
from cqa_utils.data.exams import read_arc, read_sciq
from cqa_utils.data.library import Library, plain
from cqa_utils.errors import StudyError
from cqa_utils.ranker import Training
from cqa_utils.retrieval.evidence import Retriever
from cqa_utils.scoring.tasks import EXAM
from cqa_utils.study.analyses import per_question
from cqa_utils.study.building import build
from cqa_utils.study.cells import load_builder
from cqa_utils.study.manifest import VARIANTS
from cqa_utils.text.tokens import with_swapped_questions
from tests.backbone import tiny_backbone
from tests.tiny import prepared, tiny_materials


def arc_line(labels="ABC", key="B", stem="Why?", name="007"):
    choices = [{"text": f"option {label}", "label": label} for label in labels]
    return json.dumps(
        {"id": name, "question": {"stem": stem, "choices": choices}, "answerKey": key}
    )


@pytest.mark.parametrize(
    ("labels", "key"), [("ABC", "B"), ("ABCDE", "B"), ("1234", "2"), ("1234", 2)]
)
def test_arc_has_three_to_five_options_and_letter_or_number_keys(tmp_path, labels, key):
    (tmp_path / "exam.jsonl").write_text(arc_line(labels, key))
    table = read_arc(tmp_path / "exam.jsonl")
    assert (list(table.answer_id), table.question_id[0]) == (list(labels), "007")
    assert list(np.flatnonzero(table.label)) == [1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (arc_line(key="D", name="x"), "line 2: the key 'D'"),
        (arc_line()[:40], "line 2"),
        ('{"id": "x"}', "line 2: the field 'question' is missing"),
        (arc_line(), "007 twice"),
    ],
)
def test_a_bad_exam_file_is_named(tmp_path, line, message):
    (tmp_path / "exam.jsonl").write_text(f"{arc_line()}\n{line}")
    with pytest.raises(StudyError, match=f"exam.jsonl.*{message}"):
        read_arc(tmp_path / "exam.jsonl")


def test_sciq_is_shuffled_the_same_way_each_time_and_hides_its_support(tmp_path):
    wrong = {f"distractor{at}": f"wrong {at}" for at in (1, 2, 3)}
    items = [
        {"question": f"Q{at}?", "correct_answer": "right", "support": "giveaway", **wrong}
        for at in range(200)
    ]
    (tmp_path / "sciq.json").write_text(json.dumps(items))
    table = read_sciq(tmp_path / "sciq.json")
    assert table.equals(read_sciq(tmp_path / "sciq.json"))
    assert (table.label == (table.answer == "right")).all()
    assert table.option[table.label == 1].value_counts().between(35, 65).tolist() == [True] * 4
    assert "giveaway" not in table.to_csv()


def test_the_reduced_sciq_file_gets_three_distinct_distractors():
    options = read_sciq(datasets.SAMPLE / "exams" / "sciq-train.json").groupby("question_id")
    assert (options.answer.nunique() == 4).all()
    assert (options.label.sum() == 1).all()


def test_a_training_question_that_recurs_is_dropped(tmp_path, monkeypatch):
    shutil.copytree(datasets.SAMPLE / "exams", tmp_path / "exams")
    monkeypatch.setattr(datasets, "SAMPLE", tmp_path)
    before = datasets.load_dataset("sample-exams")
    again = before.tests["sciq-test"].question[0].upper().replace(" ", "  ")
    with (tmp_path / "exams" / "train.jsonl").open("a") as file:
        file.write(f"{arc_line(stem=again)}\n{arc_line(stem='New?', name='new')}\n")
    added = set(datasets.load_dataset("sample-exams").train.question) - set(before.train.question)
    assert added == {"New?"}


def test_real_exams_have_the_published_sizes(real_data):
    exams = datasets.load_dataset("exams", real_data)
    assert [each.question_id.nunique() for each in exams.held_out.values()] == [
        869,
        2376,
        1172,
        1000,
        500,
    ]
    assert 19_800 < exams.train.question_id.nunique() < 3370 + 4957 + 11679
    assert not pd.concat(exams.splits.values()).duplicated(["question_id", "answer_id"]).any()


@pytest.mark.parametrize("right", range(4))
def test_constant_scores_get_chance_wherever_the_right_option_stands(right):
    table = pd.DataFrame({"question_id": "q", "label": np.arange(4) == right})
    assert EXAM.measure(table, np.zeros(4), None) == {"accuracy": 25}
    assert EXAM.measure(table, np.array([1, 1, 0, 0]), None) == {"accuracy": 50 * (right < 2)}


def test_a_forum_model_cannot_see_an_options_place(tmp_path):
    materials = tiny_materials("chronological", dataset="sample-exams")
    ranker = build(load_builder("chronological"), materials)
    ranker.fit(Training(materials, 0, tmp_path))
    assert len(set(ranker.score(materials.dev))) == 1


def test_the_library_quotes_no_held_out_question(tmp_path):
    held_out = "Ice floats. Water is densest at four degrees and"
    book = "Head\tIron is a metal. So water is densest at FOUR degrees, and sinks. Is tin one?"
    (tmp_path / "book.txt").write_text(book)
    train = pd.DataFrame({"question": "What rusts?", "answer": ["iron", "gold"], "label": [1, 0]})
    library = Library.of([tmp_path / "book.txt"], train, [held_out])
    assert library.texts == ["Iron is a metal.", "What rusts? iron"]


@pytest.mark.parametrize("search", ["bm25", "dense"])
def test_retrieval_never_returns_a_passage_made_from_the_question(search):
    materials, retriever = tiny_materials("bm25"), Retriever(search, 20, tiny_backbone())
    retriever.prepare(materials)
    right = materials.dataset.train.query("label == 1")[:30]

    def own_passages(questions):
        found = retriever.find(list(questions), list(right.answer)).passages
        return sum(
            f"{q} {a}" in each
            for q, a, each in zip(right.question, right.answer, found, strict=True)
        )

    assert own_passages(right.question) == own_passages(right.question.str.upper()) == 0
    # A different question with nearly the same words does find them.
    assert own_passages(right.question.map(lambda text: plain(text) + "x")) > 15


def test_a_swap_gives_every_question_another():
    table = tiny_materials("bm25").dataset.dev
    swapped = with_swapped_questions(table)
    assert (swapped.question != table.question).all()
    assert set(swapped.question) == set(table.question)
    assert (swapped.groupby("question_id").question.nunique() == 1).all()


def test_row_4_is_blind_to_the_question_and_row_6_is_not():
    def changed(model):
        ranker, materials = prepared(model)
        table = materials.dev.table
        moves = ranker.score_table(with_swapped_questions(table)) - ranker.score_table(table)
        measures = per_question(ranker, materials, "arc-dev", ranker.score(materials.dev))
        return pd.Series(moves).groupby(table.question_id).std().max(), measures.changed.sum()

    assert changed("exam-cnn-200") == (pytest.approx(0, abs=1e-6), 0)
    assert changed("exam-two-layer")[0] > 1e-6


def test_each_side_claims_variant_changes_its_run():
    for model, variant in [
        ("exam-attention", "cnn-first"),
        ("exam-cnn-100", "average-pooling"),
        ("exam-cnn-100", "wider-filters"),
    ]:
        default, changed = (prepared(model, **each)[0].model for each in ({}, VARIANTS[variant]))
        assert default.to_json() != changed.to_json()
    whole, less = tiny_materials("bm25"), tiny_materials("bm25", **VARIANTS["no-extra-data"])
    assert set(less.dataset.train.category) == {"arc-easy"}
    assert less.library == whole.library


def test_an_unknown_word_is_zeros():
    ranker, materials = prepared("answer-only")
    pairs = replace(materials.dev.select(np.arange(2)), answers=[["zzyzx"], ["qwxyz"]])
    first, second = ranker.score(pairs)
    assert first == second
