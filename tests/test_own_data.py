"""`cqa train`, `rank`, `score` and `explain` on a user's files."""

import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cqa_utils
from cqa_utils.data.datasets import SAMPLE, load_dataset
from cqa_utils.errors import StudyError
from cqa_utils.files.candidates import Layout, read_candidates
from cqa_utils.files.output import appended, write_csv
from cqa_utils.own import ranking
from cqa_utils.own.explaining import write_explanations
from cqa_utils.own.scoring import score_tables
from cqa_utils.own.splitting import split_files
from cqa_utils.own.training import train_ranker
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.storage import cache_folder
from tests.tiny import cqa

SECRET = "zzprivatezz"


@pytest.fixture
def forum(tmp_path):
    """Text and labels alone, with the good answers first, as people often list them."""
    table = load_dataset("sample").train.sort_values(
        ["question_id", "label"], ascending=[True, False]
    )
    theirs = {
        "question": table.subject + " " + table.question,
        "answer": table.answer + f" {SECRET}",
    }
    pd.DataFrame(theirs | {"label": table.label}).to_csv(tmp_path / "forum.csv", index=False)
    return tmp_path / "forum.csv"


def test_train_rank_score_and_explain(forum, tmp_path):
    out, small = (
        tmp_path / "ranker",
        ["-p", "units", "8", "-p", "epochs", "3", "-p", "learning_rate", "0.01"],
    )
    printed = cqa("train", forum, "--model", "supervised-match-lstm", "--out", out, *small)
    assert (out / "report.md").read_text(encoding="utf-8") in printed
    assert "not clearly better than: the file's order" in printed
    assert sorted(path.name for path in tmp_path.iterdir()) == ["forum.csv", "ranker"]
    assert not [
        path for path in cache_folder().rglob("*.json") if SECRET in path.read_text("utf-8")
    ]

    ranker, candidates = cqa_utils.load_ranker(out), read_candidates(forum, labelled=True)
    ranked = ranking.rank_candidates(ranker, candidates)
    assert list(ranked) == ["question", "answer", "label", "score", "rank"]
    thread = ranked[ranked.question == ranked.question[0]]
    from_python = ranker.rank(thread.question[0], list(thread.answer)).sort_index()
    np.testing.assert_allclose(from_python[["score", "rank"]], thread[["score", "rank"]], atol=1e-5)
    assert ranked.score.mean() == pytest.approx(candidates.table.label.mean(), abs=0.1)

    with (tmp_path / "ranked.csv").open("w", encoding="utf-8", newline="") as stream:
        write_csv(ranked.sample(frac=1, random_state=0), stream)
    metrics = json.loads(cqa("score", forum, tmp_path / "ranked.csv", "--json"))
    assert metrics == pytest.approx(
        FORUM.measure(candidates.table, ranked.score, ranked.score > 0.5), abs=0.2
    )
    assert metrics["map"] > 70

    odd = pd.DataFrame({"question_id": "q", "question": "<script>$x^$", "answer": ["=1 & $5", ""]})
    page = write_explanations(ranker, odd, tmp_path / "why", 5).read_text(encoding="utf-8")
    assert "&lt;script&gt;$x^$" in page
    assert len(list(tmp_path.glob("why/*.png"))) == 2


def test_an_exam_sheet_with_a_textbook_and_a_failure_that_loses_nothing(tmp_path):
    exams = load_dataset("sample-exams").train
    sheet = exams.pivot(index="question", columns="option", values="answer")[list("ABCD")]
    sheet = sheet.join(exams[exams.label == 1].set_index("question").option.rename("answer"))
    sheet[sheet.answer.isin(list("ABCD"))].to_excel(file := tmp_path / "exam.xlsx")
    out, book = tmp_path / "ranker", SAMPLE / "exams" / "textbook.txt"
    assert "test accuracy" in train_ranker({"train": file}, "bm25", out, textbooks=[book])
    cqa("rank", file, "--model", out, "--out", tmp_path / "ranked.csv")
    assert score_tables(file, tmp_path / "ranked.csv", Layout())["accuracy"] > 50

    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = contents()
    with pytest.raises(StudyError, match="add --replace"):
        train_ranker({"train": file}, "bm25", out)
    with pytest.raises(StudyError, match="no vectors file"):
        train_ranker(
            {"train": file}, "chance", out, parameters={"vectors": "absent.txt"}, replace=True
        )
    with pytest.raises(StudyError, match="not a saved ranker"):
        train_ranker({"train": file}, "bm25", tmp_path, replace=True)
    assert "needs the columns" in cqa(
        "rank", book, "--out", tmp_path / "ranked.csv", succeeds=False
    )
    assert "the input itself" in cqa("rank", file, "--out", file, succeeds=False)
    assert contents() == before


def test_splits_share_no_question_and_hide_a_telling_order(forum, tmp_path, capsys):
    table = pd.read_csv(forum)
    table[:60].assign(question=table.question.str.upper()).to_csv(
        tmp_path / "test.csv", index=False
    )
    tables = split_files({"train": forum, "test": tmp_path / "test.csv"}, Layout())
    train, dev, test = (set(each.question.str.lower()) for each in tables.values())
    assert len(train | dev | test) == len(train) + len(dev) + len(test) == table.question.nunique()
    assert f"{len(test)} questions are also in" in capsys.readouterr().err
    assert tables["train"].groupby("question_id").label.first().mean() < 0.6
    table[:20].to_csv(forum, index=False)
    with pytest.raises(StudyError, match="too small"):
        split_files({"train": forum}, Layout())


def test_scoring_matches_formulas_and_twins_and_names_a_missing_row(tmp_path):
    gold, ranked = tmp_path / "gold.csv", tmp_path / "ranked.csv"
    gold.write_text("question,answer,label,score\n=Q,- a,0,9\n=Q,same,1,9\n=Q,same,0,9\n")
    write_csv(appended(read_candidates(gold).shown, score=[0.9, 0.6, 0.1]), stream := io.StringIO())
    ranked.write_text(stream.getvalue())
    assert score_tables(gold, ranked, Layout())["map"] == 50
    ranked.write_text("\n".join(stream.getvalue().splitlines()[:-1]))
    with pytest.raises(StudyError, match=r"lacks answers.*same"):
        score_tables(gold, ranked, Layout())


@pytest.mark.parametrize(
    ("name", "tolerance"), [("qa-lstm-cnn", 1e-5), ("metadata", 1e-5), ("thread-ranker", 0.02)]
)
def test_a_ranker_saved_by_an_earlier_release_still_opens(name, tolerance):
    folder = Path(__file__).parent / "stored"
    scores = json.loads((folder / "scores.json").read_text())[name]
    ranker = cqa_utils.load_ranker(folder / name, exact=True)
    ranked = ranker.rank("Renew a visa?", ["At the office.", "lol"])
    assert ranked.sort_index().score.tolist() == pytest.approx(scores, abs=tolerance)
