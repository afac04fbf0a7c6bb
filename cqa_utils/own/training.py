"""`cqa train`: run a model's notebook on a user's file, and leave a saved ranker."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from filelock import FileLock, Timeout

from cqa_utils.data.datasets import write_own
from cqa_utils.data.sources import GLOVE, data_folder
from cqa_utils.errors import KernelDiedError, StudyError
from cqa_utils.files.candidates import Layout
from cqa_utils.own.splitting import split_files
from cqa_utils.own.summary import summarise
from cqa_utils.storage import output_folder, private_cache
from cqa_utils.study import batch
from cqa_utils.study.cells import declared_parameters, family_of, home_of
from cqa_utils.study.manifest import resolve
from cqa_utils.study.records import read_records
from cqa_utils.study.settings import Request

STEPS_AN_EPOCH, SMALLEST_BATCH = 50, 16


def train_ranker(
    files: Mapping[str, Path],
    model: str,
    out: Path,
    layout: Layout | None = None,
    parameters: Mapping[str, str] | None = None,
    textbooks: Sequence[Path] = (),
    notebook: Path | None = None,
    replace: bool = False,
) -> str:
    """Train on `files["train"]`, save the ranker as `out`, and return its report as Markdown.

    All that is made of the user's text lies in one work folder beside `out`. It is removed at the
    end, unless the run is interrupted: the same call then resumes it.
    """
    out, home = output_folder(out), home_of(model, notebook)
    _check_target(out, replace)
    tables = split_files(files, layout or Layout())
    work = out.with_name(f".{out.name}.training")
    given = dict(parameters or {})
    chosen = _defaults(model, home, given, len(tables["train"])) | given
    if chosen.get("vectors") == "glove":
        chosen["vectors"] = str(GLOVE.fetch(data_folder()))
    chosen |= {"dataset": "own", "save_to": str(work / "ranker")}
    request = {"out": str(work), "data": str(work / "data")}
    (job,) = batch.plan(request, chosen, [model], notebook=home)
    try:
        with FileLock(work / ".training", timeout=0), private_cache(work / "cache"):
            shutil.rmtree(work / "ranker", ignore_errors=True)
            shutil.rmtree(work / "runs", ignore_errors=True)
            write_own(work / "data", tables, textbooks)
            job.run(brief=True)
            (record,) = read_records(work / "runs")
            report = summarise(record, tables)
            (work / "ranker" / "report.md").write_text(report, encoding="utf-8")
            shutil.copytree(record.folder, work / "ranker" / "run")
            _check_target(out, replace)
            if out.exists():
                out.rename(work / "replaced")
            (work / "ranker").rename(out)
    except Timeout:
        raise StudyError(
            f"Another `cqa train` is writing {out}. Wait, or choose another."
        ) from None
    except StudyError as error:
        if not isinstance(error, KernelDiedError):
            shutil.rmtree(work)
        raise
    shutil.rmtree(work)
    return report


def _check_target(out: Path, replace: bool) -> None:
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if not (out / "ranker.json").exists():
        raise StudyError(f"{out} exists and is not a saved ranker. Choose a new folder.")
    if not replace:
        raise StudyError(f"{out} already holds a ranker. Choose a new folder, or add --replace.")


def _defaults(model: str, home: Path, given: Mapping[str, str], pairs: int) -> dict[str, str]:
    """The compact settings, less whatever belongs to the study's own data."""
    profile = given.get("profile", "compact")
    _, settings = resolve(
        Request.check({"profile": profile}).profile, model, family=family_of(home)
    )
    wanted = {
        "profile": profile,
        "training_sets": "all",
        "swap_questions": False,
        "vectors": "fasttext" if settings.vectors == "glove" else settings.vectors,
        "batch_size": min(settings.batch_size, max(pairs // STEPS_AN_EPOCH, SMALLEST_BATCH)),
    }
    return {name: str(value) for name, value in wanted.items() if name in declared_parameters(home)}
