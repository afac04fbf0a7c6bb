"""The `cqa` command. Each subcommand imports what it needs, so that the others start at once."""

import json
import sys
from pathlib import Path

import click

from cqa_utils.errors import StudyError

PATH = click.Path(path_type=Path)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
def cqa() -> None:
    """Run, score and report a reproducibility study of answer selection."""


@cqa.command()
@click.option("--profile", help="sample, compact or paper. Default: CQA_PROFILE, else sample.")
@click.option("--model", "models", multiple=True, help="Train this model. Repeatable.")
@click.option("--variant", "variants", multiple=True, help="A variant in the manifest. Repeatable.")
@click.option("--notebook", type=PATH, help="Run this notebook, such as your own copy of one.")
@click.option("--seed", "seeds", type=int, multiple=True, help="Repeatable. Default: 0.")
@click.option(
    "-p",
    "parameters",
    nargs=2,
    multiple=True,
    metavar="NAME VALUE",
    help="Set a notebook parameter. Repeatable.",
)
@click.option("--data", type=PATH, help="The real data. Default: CQA_DATA, else your cache.")
@click.option("--out", type=PATH, default="output", show_default=True, help="Where records go.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="How many runs at once.")
@click.option("--unpublished", is_flag=True, help="Leave out runs that have a published record.")
@click.option("--dry-run", is_flag=True, help="List the runs, and stop.")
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
    unpublished: bool,
    dry_run: bool,
) -> None:
    """Train models; with none named, run all that the manifest lists for the profile."""
    from cqa_utils.storage import PUBLISHED, output_folder
    from cqa_utils.study import batch
    from cqa_utils.study.records import read_records

    request = {"profile": profile, "out": str(output_folder(out)), "data": data and str(data)}
    planned = batch.plan(request, dict(parameters), models, variants, seeds, notebook)
    published = {each.folder.name for each in read_records(PUBLISHED / "runs") if each.is_current}
    planned = [job for job in planned if not (unpublished and job.name in published)]
    if dry_run:
        for job in planned:
            print(job.name + ("  (published)" if job.name in published else ""))
        return
    if failed := batch.run_all(planned, jobs):
        raise StudyError(f"{len(failed)} of {len(planned)} runs failed: {', '.join(failed)}")
    print(f"Done. Records and executed notebooks are in {planned[0].out if planned else out}")


@cqa.command()
@click.option("--runs", type=PATH, help="Your own runs, to show beside the published ones.")
@click.option("--out", type=PATH, required=True, help="Where the report goes.")
def report(runs: Path | None, out: Path) -> None:
    """Build index.html, results.csv, figures/ and tables/ from run records."""
    from cqa_utils.report.page import write_report

    print(f"The report is at {write_report(out, runs)}")


@cqa.command()
@click.argument("gold", type=PATH)
@click.argument("predictions", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, at full precision.")
def score(gold: Path, predictions: Path, as_json: bool) -> None:
    """Print SemEval's seven official metrics, in percent.

    Both files have lines of "question_id answer_id rank score true|false". GOLD may also be a
    labelled SemEval XML file.
    """
    from cqa_utils.scoring.official import score_files

    metrics = score_files(gold, predictions)
    lines = (f"{name:<10}{value:8.4f}" for name, value in metrics.items())
    print(json.dumps(metrics) if as_json else "\n".join(lines))


@cqa.command()
@click.argument("out", type=click.Path(exists=True, path_type=Path), default="output")
def publish(out: Path) -> None:
    """For maintainers: add the real-data runs in OUT to reports/."""
    from cqa_utils.study.publishing import publish_runs

    for name in publish_runs(out):
        print(f"Published {name}")


def main() -> None:
    try:
        cqa()
    except (StudyError, OSError) as error:
        sys.exit(f"Error: {error}")
