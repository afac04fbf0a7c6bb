"""The package as a wheel, used from outside the checkout."""

import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest

from cqa_utils.data.datasets import SAMPLE
from cqa_utils.storage import NOTEBOOKS, PROJECT, PUBLISHED
from tests.tiny import cqa

STRAYS = (
    "output/runs/run.json",
    ".ipynb_checkpoints/04_x.ipynb",
    "04_match_lstm-Copy1.ipynb",
    "04_mine.ipynb",
)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Options for `subprocess.run` under which the wheel's copy is the one imported."""
    folder = tmp_path_factory.mktemp("wheel")
    source, left_out = folder / "source", shutil.ignore_patterns(".*", "output", "__pycache__")
    shutil.copytree(PROJECT, source, ignore=left_out)
    for stray in STRAYS:
        (source / "notebooks" / stray).parent.mkdir(parents=True, exist_ok=True)
        (source / "notebooks" / stray).touch()
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return {"env": os.environ | {"PYTHONPATH": str(folder / "site")}}


def test_the_wheel_holds_nothing_that_jupyterlab_left_behind(installed):
    bundled = Path(installed["env"]["PYTHONPATH"], "cqa_utils", "bundled", "notebooks")
    assert {each.name for each in bundled.iterdir()} == {each.name for each in NOTEBOOKS.values()}


def test_a_readers_copy_never_stands_in_for_a_notebook_of_the_study(installed, tmp_path):
    site = shutil.copytree(installed["env"]["PYTHONPATH"], tmp_path / "site")
    for number, path in NOTEBOOKS.items():
        for name in (f"{path.stem}-Copy1", f"{number}_mine"):
            (site / "cqa_utils" / "bundled" / "notebooks" / f"{name}.ipynb").touch()
    listed = cqa("run", "--dry-run", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert re.findall(r"_(\d\d_\w+)_default", listed) == [each.stem for each in NOTEBOOKS.values()]


def test_the_wheel_rebuilds_the_committed_report_with_no_keras_and_no_data(installed, tmp_path):
    code = (
        "import sys, pathlib; from cqa_utils.report.page import write_report, __file__ as file;"
        "assert pathlib.Path(file).parents[2].name == 'site';"
        "write_report(pathlib.Path('.'));"
        "assert not {'keras', 'tensorflow', 'jax'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, **installed)

    def tables(folder):
        paths = [folder / "results.csv", folder / "report.md", *folder.glob("tables/*")]
        return {path.name: path.read_text(encoding="utf-8") for path in paths}

    assert tables(tmp_path) == tables(PUBLISHED), "Run `make reports`."


def test_the_wheel_copies_its_notebooks_out_and_trains_and_ranks(installed, tmp_path):
    (tmp_path / "notebooks").mkdir()
    (mine := tmp_path / "notebooks" / "01_data_statistics.ipynb").write_text("mine")
    options = installed | {"cwd": tmp_path}
    assert cqa("notebooks", **options).count("Copied") == len(NOTEBOOKS) - 1
    assert mine.read_text() == "mine"
    cqa("train", SAMPLE / "train.xml", "--model", "metadata", "--out", "ranker", **options)
    for chosen in (["--model", "ranker"], []):
        ranked = pd.read_csv(io.StringIO(cqa("rank", SAMPLE / "dev2016.xml", *chosen, **options)))
        assert (
            ranked.score[ranked.label == 1].mean() > ranked.score[ranked.label == 0].mean() + 0.05
        )
