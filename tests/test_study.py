"""The whole study on the sample, and a reader's extension of it, as the docs describe them."""

import re
import shlex
import shutil

import nbformat
import pandas as pd

from cqa_utils.storage import NOTEBOOKS, PROJECT
from cqa_utils.study import batch, running
from cqa_utils.study.manifest import MODELS
from cqa_utils.study.records import read_records
from tests.tiny import cqa


def test_every_notebook_runs_and_the_report_keeps_the_sample_apart(tmp_path):
    cqa("run", "--out", tmp_path)
    assert len(list(tmp_path.glob("notebooks/*.ipynb"))) == len(NOTEBOOKS)
    assert "Mean body length" in next(tmp_path.glob("notebooks/*_01_*")).read_text(encoding="utf-8")
    dev = {
        r["model"]: r["metrics"][r.dev][r.task.metric]
        for r in read_records(tmp_path / "runs")
        if r["variant"] == "default"
    }
    assert set(dev) == set(MODELS)
    forum = [name for name, model in MODELS.items() if model.family in {"forum", "thread"}]
    assert all(dev[name] > dev["random"] + 5 for name in forum if not MODELS[name].control)
    assert min(dev["bm25"], dev["retrieval-reader"]) > dev["chance"] + 20

    assert str(tmp_path / "report" / "index.html") in cqa(
        "report", "--runs", tmp_path, "--out", tmp_path / "report"
    )
    page = (tmp_path / "report" / "index.html").read_text(encoding="utf-8")
    parts = {part.split('"')[0]: part for part in page.split('<h2 id="')}
    published, sample = parts["published-compact-semeval"], parts["yours-sample-sample"]
    sample += parts["yours-sample-sample-exams"]
    assert "88.38" in published
    assert "model-written" not in published
    assert "model-written" in sample
    assert "quoted" not in re.sub(r'src="[^"]*"', "", sample)
    assert {"sample", "compact"} <= set(pd.read_csv(tmp_path / "report" / "results.csv").profile)

    typed = [
        "-p",
        "question",
        "Is $5 or $x^ enough 🦄?",
        "-p",
        "answer",
        "007",
        "-p",
        "thread",
        "S0_C1",
    ]
    assert "epoch 1:" not in cqa("run", "--notebook", NOTEBOOKS["09"], *typed, "--out", tmp_path)
    executed = next(tmp_path.glob("notebooks/*_09_*")).read_text(encoding="utf-8")
    assert "Your pair: P(Good)" in executed
    assert "S0_C1: P(Good)" in executed


def test_following_the_page_on_extending(tmp_path):
    page = (PROJECT / "docs" / "extending.md").read_text(encoding="utf-8")
    copy, *commands = (
        shlex.split(line)
        for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
        for line in block.splitlines()
    )
    mine = shutil.copy(PROJECT / copy[1], tmp_path / copy[2])
    notebook = nbformat.read(mine, as_version=4)
    imports = next(cell for cell in notebook.cells if "model" in cell.metadata.get("tags", ()))
    imports.source += "\n" + re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    for old, new in re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|$", page, re.MULTILINE):
        assert any(old in cell.source for cell in notebook.cells)
        for cell in notebook.cells:
            cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, mine)
    for _, *arguments in commands:
        cqa(*arguments, *(["--jobs", "2"] if arguments[0] == "run" else []), cwd=tmp_path)

    test, table, figure = (
        tmp_path / "mine" / "report" / name
        for name in re.findall(r"`((?:tables|figures)/.*?)`", page)
    )
    (row,) = pd.read_csv(test).to_dict("records")
    assert (row["model"], row["seeds"]) == ("dot-match-lstm", "3 v 3")
    assert 0 < row["test2017 p"] <= 1
    assert re.search(
        r"^dot-match-lstm & 3 & \d\d\.\d\d ± .* \\\\$",
        table.read_text(encoding="utf-8"),
        re.MULTILINE,
    )
    assert re.search(rb"/MediaBox \[ 0 0 237\.6 ", figure.read_bytes())
    scores = {
        record.predictions("dev2016").score[0]
        for record in read_records(tmp_path / "mine" / "runs")
    }
    assert len(scores) == 6


def test_with_no_backbone_the_study_leaves_those_notebooks_out_and_says_why(
    tmp_path, monkeypatch, capsys
):
    for name, value in {"CQA_CACHE": tmp_path, "HF_HOME": tmp_path, "HF_HUB_OFFLINE": 1}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.delenv("HF_HUB_CACHE", raising=False)
    whole = batch.plan({"out": str(tmp_path)}, {})
    jobs = [job for job in whole if job.notebook.name[:2] in {"07", "11"}]
    assert running.run_all(jobs, []) == []
    printed = capsys.readouterr().out
    assert all(f"Left out {job.notebook.name}. The backbone" in printed for job in jobs)
    (named,) = batch.plan({"out": str(tmp_path)}, {}, ["thread-ranker"])
    assert not named.optional
