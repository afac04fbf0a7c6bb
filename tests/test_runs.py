"""Runs as users make them: through `cqa run` and papermill."""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace

import nbformat
import psutil
import pytest

import cqa_utils
from cqa_utils.data.datasets import SAMPLE
from cqa_utils.errors import StudyError
from cqa_utils.scoring.official import score_files
from cqa_utils.storage import NOTEBOOKS, PUBLISHED
from cqa_utils.study import batch, manifest
from cqa_utils.study.cells import load_builder, source_checksum, tagged_cells
from cqa_utils.study.notebook import Study
from cqa_utils.study.publishing import publish_runs
from cqa_utils.study.records import read_records
from tests.tiny import CQA, cqa


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-p", "epoch", "1"], "Unknown parameter epoch"),
        (["-p", "epochs", "many"], "epochs = 'many'"),
        (["-p", "dropout", "1.5"], "dropout = '1.5'"),
        (["--model", "bert"], "no model 'bert'"),
        (["--variant", "best"], "no variant 'best'"),
        (["--profile", "huge"], "profile = 'huge'"),
        (["--notebook", "absent.ipynb"], "Cannot read absent.ipynb"),
        (["--out", PUBLISHED], "holds the published results"),
    ],
)
def test_a_bad_request_starts_nothing(tmp_path, arguments, message):
    assert message in cqa("run", "--model", "match-lstm", *arguments, succeeds=False, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("epoch", "1", "Unknown parameter epoch"),
        ("epochs", "1.5", "epochs = 1.5"),
        ("model", "bert", "no model 'bert'"),
    ],
)
def test_plain_papermill_is_checked_too(tmp_path, name, value, message):
    command = [
        sys.executable,
        "-m",
        "papermill",
        NOTEBOOKS["04"],
        "done.ipynb",
        "-p",
        name,
        value,
    ]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode
    assert message in done.stderr
    assert not (tmp_path / "output" / "runs").exists()


def test_plain_papermill_trains_a_variant_with_a_progress_bar(tmp_path, monkeypatch):
    monkeypatch.delenv("TQDM_DISABLE")
    given = {"model": "qa-lstm", "variant": "printed-2017", "loss": "cross-entropy", "epochs": "1"}
    options = [part for item in given.items() for part in ("-p", *item)]
    command = [sys.executable, "-m", "papermill", NOTEBOOKS["03"], "done.ipynb", *options]
    subprocess.run(command, capture_output=True, cwd=tmp_path, check=True)
    (record,) = read_records(tmp_path / "output" / "runs")
    assert record["variant"] == "split=printed-2017,loss=cross-entropy,epochs=1"
    assert list(record["metrics"]) == ["dev2017", "test2017"]
    assert "batch/s" in (tmp_path / "done.ipynb").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "message"), [("1 / 0", "ZeroDivisionError"), ("import os; os._exit(1)", "kernel died")]
)
def test_a_failure_after_training_leaves_no_record(tmp_path, code, message):
    notebook = nbformat.read(NOTEBOOKS["05"], as_version=4)
    notebook.cells.insert(-1, nbformat.v4.new_code_cell(code))
    nbformat.write(notebook, tmp_path / "faulty.ipynb")
    assert message in cqa(
        "run", "--notebook", "faulty.ipynb", "--model", "metadata", succeeds=False, cwd=tmp_path
    )
    assert not (tmp_path / "output" / "runs").exists()


@pytest.mark.backend
def test_a_killed_run_resumes_exactly_even_when_started_twice(tmp_path, monkeypatch):
    sizes = [
        "-p",
        "epochs",
        "5",
        "-p",
        "patience",
        "5",
        "-p",
        "question_tokens",
        "15",
        "-p",
        "answer_tokens",
        "16",
    ]
    command = ["run", "--model", "match-lstm", *sizes, "--out"]
    cqa(*command, tmp_path / "whole")
    # With the cache filled, a run needs neither gensim nor, on JAX, TensorFlow.
    for absent in {"gensim", "tensorflow"} - {os.environ.get("KERAS_BACKEND", "tensorflow")}:
        (tmp_path / f"{absent}.py").write_text("raise ModuleNotFoundError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    def start():
        return subprocess.Popen(
            [*CQA, *command, tmp_path / "broken"],
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    doomed = start()
    while not list(tmp_path.glob("broken/checkpoints/*/history.json")):
        assert doomed.poll() is None
        time.sleep(0.02)
    for process in [*psutil.Process(doomed.pid).children(recursive=True), doomed]:
        process.kill()
    doomed.communicate()
    assert not (tmp_path / "broken" / "runs").exists()

    twins = [start(), start()]
    output = "".join(twin.communicate()[0] for twin in twins)
    assert [twin.returncode for twin in twins] == [0, 0]
    assert (
        output.count("Resuming after epoch"),
        output.count("epoch 5:"),
        output.count("epoch 1:"),
    ) == (1, 1, 0)
    (whole,), (resumed,) = (read_records(tmp_path / name / "runs") for name in ("whole", "broken"))
    assert [each["loss"] for each in whole["history"]] == [
        each["loss"] for each in resumed["history"]
    ]
    assert whole.predictions("test2017").equals(resumed.predictions("test2017"))
    exported = tmp_path / "whole" / "predictions" / whole.folder.name / "test2017.txt"
    assert score_files(SAMPLE / "test2017.xml", exported) == pytest.approx(
        whole["metrics"]["test2017"]
    )


def study_of(out, **parameters):
    parameters = {"profile": "sample", "model": "metadata", "out": str(out), **parameters}
    return Study.open({"In": ["\n".join(f"{name} = None" for name in parameters)], **parameters})


def test_nothing_that_changed_is_reused(tmp_path, monkeypatch):
    builder, study = load_builder("metadata"), study_of(tmp_path)
    study.record(builder)
    study.close()
    experiment = study.experiment(builder)
    assert experiment.recorded_in(tmp_path)

    materials, edited = experiment.materials, load_builder("metadata")
    edited.__globals__["In"].append("def build_metadata(): return FeatureRanker([Earliness()])")
    changes = [
        {
            "materials": replace(
                materials, settings=materials.settings.model_copy(update={"units": 5})
            )
        },
        {
            "materials": replace(
                materials, dataset=replace(materials.dataset, checksums={"train.xml": "new"})
            )
        },
        {"builder": edited},
    ]
    for changed in (replace(experiment, **change) for change in changes):
        assert changed.recorded_in(tmp_path) is None
        assert changed.training.folder != experiment.training.folder
    assert study.experiment(edited).variant.startswith("edited-")

    monkeypatch.setitem(
        manifest.MODELS, "metadata", replace(manifest.MODELS["metadata"], revision=99)
    )
    later = study_of(tmp_path)
    later.record(builder)
    later.close()
    assert [record["revision"] for record in read_records(tmp_path / "runs")] == [99]
    assert [record["revision"] for record in read_records(tmp_path / "superseded")] == [
        experiment.causes["revision"]
    ]


def test_a_builders_checksum_follows_its_code_and_helpers_alone():
    cells = "\n".join(tagged_cells(NOTEBOOKS["04"], "model"))

    def checksum(builder, old="", new=""):
        assert old in cells
        return source_checksum(builder, [cells.replace(old, new)])

    row_e, row_g = "build_match_lstm", "build_supervised_match_lstm"
    assert checksum(row_g, "Row G:", "Reworded:") == checksum(row_g)
    assert checksum(row_g, "Pool(pooling)", "Pool('max')") != checksum(row_g)
    assert checksum(row_e, "Pool(pooling)", "Pool('max')") == checksum(row_e)


def test_overridden_settings_name_their_own_variant():
    def name(**overrides):
        return manifest.resolve("compact", "supervised-match-lstm", overrides=overrides)[0]

    assert (name(), name(units=128), name(guide_tfidf=False)) == ("default", "default", "no-tfidf")
    assert name(epochs=1, units=8) == "units=8,epochs=1"


def test_a_tuning_run_scores_no_test_set(tmp_path):
    record = study_of(tmp_path, variant="trial-weaker").record(load_builder("metadata"))
    assert (
        list(record["metrics"])
        == list(record["errors"])
        == list(set(record.questions.split))
        == ["dev2016"]
    )


def test_typed_text_stays_text():
    (job,) = batch.plan(
        {"out": "o"},
        {"question": "007", "answer": "None", "epochs": "2"},
        notebook=NOTEBOOKS["09"],
    )
    assert [job.parameters[name] for name in ("question", "answer", "epochs")] == ["007", "None", 2]


def test_the_manifests_runs_are_all_distinct_and_valid():
    for profile in manifest.PROFILES:
        listed = [runs for runs in manifest.RUNS if runs.profile == profile]
        count = sum(
            len(each.notebooks) + len(each.models) * len(each.variants) * len(each.seeds)
            for each in listed
        )
        assert len(cqa("run", "--profile", profile, "--dry-run").splitlines()) == count


def test_publishing_takes_real_runs_and_replaces_none(tmp_path):
    source = read_records(PUBLISHED / "runs")[0].folder
    shutil.copytree(source, tmp_path / "out" / "runs" / source.name)
    study = study_of(tmp_path / "out")
    study.record(load_builder("metadata"))
    study.close()
    assert publish_runs(tmp_path / "out", tmp_path / "published") == [source.name]
    assert publish_runs(tmp_path / "out", tmp_path / "published") == []


def test_a_saved_ranker_is_never_overwritten_and_a_broken_one_is_named(tmp_path):
    ranker = study_of(tmp_path).experiment(load_builder("metadata")).ranker()
    ranker.save(tmp_path / "saved")
    with pytest.raises(StudyError, match="already exists"):
        ranker.save(tmp_path / "saved")
    (tmp_path / "saved" / "rule-0.npz").write_bytes(b"PK\x03\x04")
    with pytest.raises(StudyError, match="not a whole saved ranker"):
        cqa_utils.load_ranker(tmp_path / "saved")
