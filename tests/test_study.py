"""The whole study on the sample, and a reader's extension of it, as the docs describe them."""

import re
import shlex
import shutil
from pathlib import Path

import nbformat
import pandas as pd

from cqa_utils.storage import NOTEBOOKS, PROJECT, read_json, write_json
from cqa_utils.study import batch, running
from cqa_utils.study.manifest import MODELS
from cqa_utils.study.records import read_records
from tests.tiny import cqa


def test_every_notebook_runs_and_a_reader_extends_one_as_the_docs_say(tmp_path):
    """In one output folder, so that row G is trained once and the report is built once."""
    out = tmp_path / "mine"
    check_every_notebook(out)
    page = (PROJECT / "docs" / "extending.md").read_text(encoding="utf-8")
    follow(page, tmp_path)
    check_the_sample_is_apart(out / "report")

    test, table, figure = (
        out / "report" / name for name in re.findall(r"`((?:tables|figures)/.*?)`", page)
    )
    row = pd.read_csv(test).set_index("model").loc["dot-match-lstm"]
    assert row["seeds"] == "3 v 3"
    assert 0 < float(row["test2017 p"]) <= 1
    assert re.search(
        r"^dot-match-lstm & 3 & \d\d\.\d\d ± .* \\\\$",
        table.read_text(encoding="utf-8"),
        re.MULTILINE,
    )
    assert re.search(rb"/MediaBox \[ 0 0 237\.6 ", figure.read_bytes())
    scores = {
        record.predictions("dev2016").score[0]
        for record in read_records(out / "runs")
        if record["model"] in {"dot-match-lstm", "supervised-match-lstm"}
        and record["variant"] == "default"
    }
    assert len(scores) == 2


def check_every_notebook(out):
    typed = {"question": "Is $5 or $x^ enough 🦄?", "answer": "007", "thread": "S0_C1"}
    printed = cqa("run", "--out", out, *(part for each in typed.items() for part in ("-p", *each)))
    assert len(list(out.glob("notebooks/*.ipynb"))) == len(NOTEBOOKS)
    assert "Mean body length" in next(out.glob("notebooks/*_01_*")).read_text(encoding="utf-8")
    dev = {
        r["model"]: r["metrics"][r.dev][r.task.metric]
        for r in read_records(out / "runs")
        if r["variant"] == "default"
    }
    assert set(dev) == set(MODELS)
    forum = [name for name, model in MODELS.items() if model.family in {"forum", "thread"}]
    assert all(dev[name] > dev["random"] + 5 for name in forum if not MODELS[name].control)
    assert min(dev["bm25"], dev["retrieval-reader"]) > dev["chance"] + 20

    (heatmaps,) = (part for part in printed.split("== ") if part.startswith("sample_sample_09_"))
    assert heatmaps.count("epoch 1:") == 1  # For `no-tfidf`; the typed pair needs no training.
    executed = next(out.glob("notebooks/*_09_*")).read_text(encoding="utf-8")
    assert "Your pair: P(Good)" in executed
    assert "S0_C1: P(Good)" in executed


def follow(page, folder):
    """Only seed 0 is trained. Copies of its record stand for the other seeds."""
    copy, *runs, report = (
        shlex.split(line)
        for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
        for line in block.splitlines()
    )
    mine = shutil.copy(PROJECT / copy[1], folder / copy[2])
    notebook = nbformat.read(mine, as_version=4)
    imports = next(cell for cell in notebook.cells if "model" in cell.metadata.get("tags", ()))
    imports.source += "\n" + re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    for old, new in re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|$", page, re.MULTILINE):
        assert any(old in cell.source for cell in notebook.cells)
        for cell in notebook.cells:
            cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, mine)
    for _, *arguments in runs:
        cqa(*re.sub(r" --seed [12]", "", " ".join(arguments)).split(), cwd=folder)
        model = arguments[arguments.index("--model") + 1]
        (first,) = folder.glob(f"mine/runs/*_{model}_default_seed0")
        for seed in (1, 2):
            path = shutil.copytree(first, first.with_name(f"{first.name[:-1]}{seed}")) / "run.json"
            write_json(path, read_json(path) | {"seed": seed})
    assert str(Path("mine", "report", "index.html")) in cqa(*report[1:], cwd=folder)


def check_the_sample_is_apart(report):
    page = (report / "index.html").read_text(encoding="utf-8")
    parts = {part.split('"')[0]: part for part in page.split('<h2 id="')}
    published, sample = parts["published-compact-semeval"], parts["yours-sample-sample"]
    sample += parts["yours-sample-sample-exams"]
    assert "88.38" in published
    assert "model-written" not in published
    assert "model-written" in sample
    assert "quoted" not in re.sub(r'src="[^"]*"', "", sample)
    assert {"sample", "compact"} <= set(pd.read_csv(report / "results.csv").profile)


def test_two_jobs_at_once_each_get_their_own_seed(tmp_path):
    cqa("run", "--model", "random", "--seed", 1, "--seed", 2, "--jobs", 2, "--out", tmp_path)
    first, second = read_records(tmp_path / "runs")
    assert (first["seed"], second["seed"]) == (1, 2)
    assert first["metrics"] != second["metrics"]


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
