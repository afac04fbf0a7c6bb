"""The `cqa` command. Each subcommand imports what it needs, so that the others start at once."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cqa_utils import load_ranker
from cqa_utils.errors import StudyError

if TYPE_CHECKING:
    from cqa_utils.files.candidates import Layout

PATH = click.Path(path_type=Path)
Command = Callable[..., None]
parameter_option = click.option(
    "-p",
    "parameters",
    nargs=2,
    multiple=True,
    metavar="NAME VALUE",
    help="Set a notebook parameter. Repeatable.",
)


def layout_options(command: Command) -> Command:
    command = click.option("--sheet", help="The worksheet, if several hold a table.")(command)
    hint = "Read the file's column THEIRS as OURS, as in question=Title. Repeatable."
    return click.option("--column", "columns", multiple=True, metavar="OURS=THEIRS", help=hint)(
        command
    )


def ranker_options(command: Command) -> Command:
    hint = "Score a transformer with Keras, not with int8 weights. Slower."
    command = click.option("--exact", is_flag=True, help=hint)(command)
    return click.option("--model", type=PATH, help="A saved ranker. Default: the ready one.")(
        command
    )


def _layout(columns: Sequence[str], sheet: str | None) -> "Layout":
    from cqa_utils.files.candidates import Layout

    if not all("=" in each for each in columns):
        raise StudyError("--column takes OURS=THEIRS, as in --column question=Title.")
    return Layout(dict(each.split("=", 1) for each in columns), sheet)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
def cqa() -> None:
    """Run and report a study of answer selection, or rank answers of your own."""


@cqa.command()
@click.option("--profile", help="sample, compact or paper. Default: CQA_PROFILE, else sample.")
@click.option("--model", "models", multiple=True, help="Train this model. Repeatable.")
@click.option("--variant", "variants", multiple=True, help="A variant in the manifest. Repeatable.")
@click.option("--notebook", type=PATH, help="Run this notebook, such as your own copy of one.")
@click.option("--seed", "seeds", type=int, multiple=True, help="Repeatable. Default: 0.")
@parameter_option
@click.option("--data", type=PATH, help="The real data. Default: CQA_DATA, else your cache.")
@click.option("--out", type=PATH, default="output", show_default=True, help="Where records go.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="How many runs at once.")
@click.option("--scheduler", metavar="ADDRESS", help="Send the runs to this Dask cluster.")
@click.option("--unpublished", is_flag=True, help="Leave out runs that have a published record.")
@click.option("--dry-run", is_flag=True, help="List the runs with time estimates, and stop.")
def run(
    profile: str | None,
    models: tuple[str, ...],
    variants: tuple[str, ...],
    notebook: Path | None,
    seeds: tuple[int, ...],
    parameters: tuple[tuple[str, str], ...],
    data: Path | None,
    out: Path,
    jobs: int,
    scheduler: str | None,
    unpublished: bool,
    dry_run: bool,
) -> None:
    """Train models; with none named, run all that the manifest lists for the profile."""
    from cqa_utils.storage import PUBLISHED, output_folder
    from cqa_utils.study import batch, running
    from cqa_utils.study.records import read_records

    request = {"profile": profile, "out": str(output_folder(out)), "data": data and str(data)}
    planned = batch.plan(request, dict(parameters), models, variants, seeds, notebook)
    published = [each for each in read_records(PUBLISHED / "runs") if each.is_current]
    skipped = {each.folder.name for each in published if unpublished}
    planned = [job for job in planned if job.name not in skipped]
    if scheduler and jobs > 1:
        raise StudyError("Give --jobs or --scheduler, not both: a cluster's workers set its pace.")
    if dry_run:
        running.list_jobs(planned, published)
        return
    if failed := planned and running.run_all(planned, published, jobs, scheduler):
        raise StudyError(f"{len(failed)} of {len(planned)} runs failed: {', '.join(failed)}")
    print(f"Done. Records and executed notebooks are in {planned[0].out if planned else out}")


@cqa.command()
@click.option("--runs", type=PATH, help="Your own runs, to show beside the published ones.")
@click.option("--out", type=PATH, required=True, help="Where the report goes.")
def report(runs: Path | None, out: Path) -> None:
    """Build index.html, report.md, results.csv, figures/ and tables/ from run records."""
    from cqa_utils.report.page import write_report

    print(f"The report is at {write_report(out, runs)}")


@cqa.command()
@click.argument("gold", type=PATH)
@click.argument("predictions", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, at full precision.")
@layout_options
def score(
    gold: Path, predictions: Path, as_json: bool, columns: Sequence[str], sheet: str | None
) -> None:
    """Print SemEval's seven official metrics, or an exam's accuracy, in percent.

    GOLD is any labelled file, and PREDICTIONS the output of `cqa rank`. Either may instead have
    the official scorer's lines of "question_id answer_id rank score true|false".
    """
    from cqa_utils.scoring.official import is_official, score_files

    if is_official(predictions) and (is_official(gold) or gold.suffix.lower() == ".xml"):
        metrics = score_files(gold, predictions)
    else:
        from cqa_utils.own.scoring import score_tables

        metrics = score_tables(gold, predictions, _layout(columns, sheet))
    lines = (f"{name:<10}{value:8.4f}" for name, value in metrics.items())
    print(json.dumps(metrics) if as_json else "\n".join(lines))


@cqa.command()
@click.argument("file", type=PATH)
@click.option("--model", required=True, help="Any model of the study, such as thread-ranker.")
@click.option("--out", type=PATH, required=True, help="The new folder for the ranker.")
@click.option("--dev", type=PATH, help="Labelled questions to choose the epoch on. Default: 15%.")
@click.option("--test", type=PATH, help="Labelled questions to report on. Default: 15%.")
@click.option("--vectors", help="A word vectors file, or glove. Default: learnt from FILE.")
@click.option(
    "--textbook",
    "textbooks",
    type=PATH,
    multiple=True,
    help="Plain text to look things up in. Repeatable.",
)
@click.option("--seed", type=int, default=0)
@click.option("--notebook", type=PATH, help="Take the model from your own copy of a notebook.")
@click.option("--replace", is_flag=True, help="Replace the ranker in OUT, once training succeeds.")
@parameter_option
@layout_options
def train(
    file: Path,
    model: str,
    out: Path,
    dev: Path | None,
    test: Path | None,
    vectors: str | None,
    textbooks: tuple[Path, ...],
    seed: int,
    notebook: Path | None,
    replace: bool,
    parameters: tuple[tuple[str, str], ...],
    columns: Sequence[str],
    sheet: str | None,
) -> None:
    """Train a model on your labelled FILE, and report how it compares with trivial rankings."""
    from cqa_utils.own.training import train_ranker

    files = {split: path for split, path in (("train", file), ("dev", dev), ("test", test)) if path}
    given = {"seed": str(seed), **({"vectors": vectors} if vectors else {}), **dict(parameters)}
    print(
        train_ranker(
            files, model, out, _layout(columns, sheet), given, textbooks, notebook, replace
        )
    )
    print(f"The ranker and this report are in {out}")


@cqa.command()
@click.argument("file", type=PATH)
@ranker_options
@click.option("--out", type=PATH, help="Write this CSV file, whole or not at all.")
@layout_options
def rank(
    file: Path,
    model: Path | None,
    exact: bool,
    out: Path | None,
    columns: Sequence[str],
    sheet: str | None,
) -> None:
    """Print FILE's rows as CSV, with the probability that each answer is good, and its rank."""
    from cqa_utils.files.candidates import read_candidates
    from cqa_utils.files.output import write_csv
    from cqa_utils.own.ranking import rank_candidates
    from cqa_utils.storage import atomically

    if out and (out.is_dir() or (out.exists() and file.exists() and out.samefile(file))):
        raise StudyError(f"{out} is a folder, or the input itself. Name a new CSV file.")
    candidates = read_candidates(file, _layout(columns, sheet))
    ranked = rank_candidates(load_ranker(model, exact), candidates)
    if out is None:
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")  # type: ignore[union-attr]
        write_csv(ranked, sys.stdout)
        return
    # The byte-order mark tells Excel that this is UTF-8.
    with (
        atomically(out) as draft,
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as stream,
    ):
        write_csv(ranked, stream)


@cqa.command()
@click.argument("file", type=PATH)
@ranker_options
@click.option("--out", type=PATH, required=True, help="The folder for index.html and its pictures.")
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True, help="Answers.")
@layout_options
def explain(
    file: Path,
    model: Path | None,
    exact: bool,
    out: Path,
    limit: int,
    columns: Sequence[str],
    sheet: str | None,
) -> None:
    """Draw attention heatmaps, or what each word adds to the score, for FILE's first answers."""
    from cqa_utils.files.candidates import read_candidates
    from cqa_utils.own.explaining import write_explanations

    table = read_candidates(file, _layout(columns, sheet)).table
    page = write_explanations(load_ranker(model, exact), table, out, limit)
    print(f"{min(limit, len(table)):,} of {len(table):,} answers are explained in {page}")


@cqa.command()
@click.argument("folder", type=PATH, default="notebooks")
def notebooks(folder: Path) -> None:
    """Copy the study's notebooks into FOLDER, to read and edit. No file there is replaced."""
    from cqa_utils.storage import NOTEBOOKS

    folder.mkdir(parents=True, exist_ok=True)
    for source in NOTEBOOKS.values():
        if (copy := folder / source.name).exists():
            print(f"Kept your {copy}")
        else:
            copy.write_bytes(source.read_bytes())
            print(f"Copied {copy}")


@cqa.command()
@click.argument("out", type=click.Path(exists=True, path_type=Path), default="output")
def publish(out: Path) -> None:
    """For maintainers: add the real-data runs in OUT to reports/."""
    from cqa_utils.study.publishing import publish_runs

    for name in publish_runs(out):
        print(f"Published {name}")


def main() -> None:
    if not sys.stderr.isatty() and sys.argv[1:2] != ["rank"]:
        os.environ.setdefault("TQDM_DISABLE", "1")  # A bar for every epoch would flood a log.
    try:
        cqa()
    except (StudyError, OSError) as error:
        sys.exit(f"Error: {error}")
