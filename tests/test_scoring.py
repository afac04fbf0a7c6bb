import gzip
import json
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqa_utils.data.datasets import SAMPLE
from cqa_utils.data.semeval import read_semeval
from cqa_utils.errors import StudyError
from cqa_utils.scoring.calibration import Calibration
from cqa_utils.scoring.metrics import Ranking
from cqa_utils.scoring.official import Line, format_lines, score_files
from cqa_utils.scoring.significance import estimate
from tests.tiny import cqa

GOLD = "q1 a 1 1 false\nq1 b 2 0.5 true\nq1 c 3 0.3 true\nq2 d 1 1 false\n"
PREDICTIONS = "q1 a 0 0.2 true\nq1 b 0 0.9 true\nq1 c 0 0.1 false\nq2 d 0 0.5 false\n"
EXPECTED = {
    "map": 125 / 3,
    "avg_rec": 95,
    "mrr": 50,
    "precision": 50,
    "recall": 50,
    "f1": 50,
    "accuracy": 50,
}


@pytest.fixture
def files(tmp_path):
    (tmp_path / "gold.txt").write_text(GOLD)
    (tmp_path / "run.txt").write_text(PREDICTIONS)
    return tmp_path / "gold.txt", tmp_path / "run.txt"


def test_the_command_prints_all_seven_metrics(files):
    assert json.loads(cqa("score", *files, "--json")) == pytest.approx(EXPECTED)
    assert cqa("score", *files).split()[:2] == ["map", "41.6667"]


def test_all_32_official_runs_of_2016(real_data):
    (gold,) = real_data.glob("semeval/gold/SemEval2016*test*")
    runs = sorted(real_data.glob("semeval/submissions2016/*/*.txt"))
    if not runs:
        pytest.skip("The data folder has no submissions2016")
    assert len(runs) == 32
    for run in runs:
        official = re.search(r"ALL SCORES:(.*)", run.with_suffix(".txt.score").read_text())[
            1
        ].split()
        ours = score_files(gold, run)
        assert [
            f"{value if name == 'mrr' else value / 100:.4f}" for name, value in ours.items()
        ] == official, run


@given(
    st.lists(
        st.tuples(st.sampled_from("ab"), st.booleans(), st.integers(0, 3)), min_size=1, max_size=40
    )
)
def test_average_precision_follows_its_definition(rows):
    ranking = Ranking.of(*zip(*rows, strict=True))
    for question, precision, reciprocal in zip(
        ranking.question_ids, ranking.average_precision, ranking.reciprocal_rank, strict=True
    ):
        top = sorted((row for row in rows if row[0] == question), key=lambda row: -row[2])[:10]
        ranks = [rank for rank, row in enumerate(top, start=1) if row[1]]
        expected = [found / rank for found, rank in enumerate(ranks, start=1)] or [0]
        assert (precision, reciprocal) == pytest.approx(
            (100 * np.mean(expected), 100 * expected[0])
        )


@pytest.mark.parametrize(
    "content",
    [
        PREDICTIONS.encode("utf-8-sig"),
        PREDICTIONS.encode("utf-16"),
        re.sub(r"(\S+)", r'"\1"', PREDICTIONS).encode(),
        PREDICTIONS.replace("\n", " \r\n\r\n").replace(" ", "\t").encode(),
        PREDICTIONS.replace("true", "TRUE").replace("false", "False").encode(),
        "".join(reversed(PREDICTIONS.splitlines(keepends=True))).encode(),
    ],
)
def test_files_as_people_save_them(files, content):
    files[1].write_bytes(content)
    assert score_files(*files) == pytest.approx(EXPECTED)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PREDICTIONS[:-8], "line 4: it has 4 fields"),
        (PREDICTIONS.replace("0.9", "0,9"), "line 2: the score '0,9'"),
        (PREDICTIONS.replace("0.9", "nan"), "line 2: the score 'nan'"),
        (PREDICTIONS.replace("false", "0"), "line 3: '0' is neither"),
        (PREDICTIONS + "q1 a 0 1 true", "line 5: answer a is listed a second time"),
        (PREDICTIONS + "q9 z 0 1 true", "not in .* q9 z"),
        (PREDICTIONS.rsplit("q2")[0], "lacks answers .* q2 d"),
        ("", "no lines"),
    ],
)
def test_bad_predictions_name_the_file_and_the_fault(files, content, message):
    files[1].write_text(content)
    with pytest.raises(StudyError, match=f"run.txt.*{message}"):
        score_files(*files)


def test_a_missing_file_is_a_message(files):
    assert "nowhere.txt: No such file" in cqa("score", files[0], "nowhere.txt", succeeds=False)


def test_gold_as_xml_and_predictions_gzipped(tmp_path):
    table = read_semeval(SAMPLE / "dev2016.xml")
    lines = map(Line, table.question_id, table.answer_id, table.label, table.label == 1)
    (tmp_path / "run.txt.gz").write_bytes(gzip.compress(format_lines(lines).encode()))
    metrics = score_files(SAMPLE / "dev2016.xml", tmp_path / "run.txt.gz")
    assert metrics["map"] == pytest.approx(100 * table.groupby("question_id").label.max().mean())
    assert metrics["f1"] == 100


def test_calibration_recovers_the_odds_and_keeps_the_order():
    random = np.random.default_rng(0)
    scores = random.normal(size=5000)
    labels = random.random(5000) < Calibration(2, -1).probability(scores)
    fitted = Calibration.fit(scores, labels)
    assert (fitted.slope, fitted.intercept) == pytest.approx((2, -1), abs=0.15)
    assert Calibration.fit(-scores, labels).slope > 0


def test_pairing_removes_what_two_systems_share():
    random = np.random.default_rng(0)
    difficulty = random.normal(70, 25, 300)
    worse, better = (difficulty + gain + random.normal(0, 2, (3, 300)) for gain in (0, 1))
    paired = estimate(better, worse)
    assert 0.5 < paired.low < 1 < paired.high < 1.5
    assert paired.p < 0.001
    assert estimate(better).low < worse.mean()
    assert estimate(better[:2], worse).p is None


def test_the_luck_of_seeds_widens_an_interval():
    steady = np.full((3, 100), 50.0)
    lucky = estimate(steady + np.array([[-3], [0], [6]]), steady)
    assert lucky.low < 0 < lucky.high
    assert lucky.p > 0.05
