"""`cqa run`: running planned jobs here or on a cluster, and saying how they went."""

import itertools
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

from cqa_utils.errors import BackboneError, StudyError
from cqa_utils.machine import available_cores
from cqa_utils.study.batch import Job
from cqa_utils.study.cells import declared_models
from cqa_utils.study.cluster import cluster_map
from cqa_utils.study.progress import grade, minutes
from cqa_utils.study.records import Record


def run_all(
    jobs: Sequence[Job], published: Sequence[Record], workers: int = 1, scheduler: str | None = None
) -> list[str]:
    """Run every job, whatever becomes of the others, and return the names of those that failed."""
    quiet, failed, left_out = workers > 1 or scheduler is not None, [], []
    if quiet:
        os.environ.setdefault("TQDM_DISABLE", "1")
    with cluster_map(scheduler, jobs[0].out) if scheduler else _local_map(workers) as run:
        # A notebook with no models may read what the jobs before it wrote, so it waits.
        for trains, group in itertools.groupby(
            jobs, lambda job: bool(declared_models(job.notebook))
        ):
            for together in [list(group)] if trains else [[job] for job in group]:
                for job, error in run(partial(_attempt, quiet=quiet), together):
                    if isinstance(error, BackboneError) and job.optional:
                        left_out.append(f"Left out {job.notebook.name}. {error}")
                    elif error:
                        print(f"Error in {job.name}: {error}", file=sys.stderr, flush=True)
                        failed.append(job.name)
                    elif (folder := job.out / "runs" / job.name).exists():
                        lines = [f"Finished {job.name}", *grade(Record.open(folder), published)]
                        print(*lines, sep="\n   ", flush=True)
    for notice in dict.fromkeys(left_out):
        print(notice)
    return failed


def list_jobs(jobs: Sequence[Job], published: Sequence[Record]) -> None:
    """`--dry-run`. The total goes to standard error, so that the output stays one line a job."""
    names, left = {each.folder.name for each in published}, []
    for job in jobs:
        notes = ["published"] * (job.name in names)
        if (job.out / "runs" / job.name).exists():
            notes.append("in the output folder")
        else:
            left.append(time := minutes(job.key, published))
            notes += [] if time is None else [f"about {max(time, 1):.0f} min"]
        print(job.name + (f"  ({', '.join(notes)})" if notes else ""))
    known = [time for time in left if time is not None]
    print(
        f"{len(left)} of {len(jobs)} are left. The {len(known)} with an estimate take about "
        f"{sum(known) / 60:.1f} hours, one at a time on a core like that of the published runs.",
        file=sys.stderr,
    )


def _attempt(job: Job, quiet: bool) -> StudyError | None:
    print(f"== {job.name}", flush=True)
    try:
        job.run(quiet)
    except StudyError as error:
        return error
    return None


@contextmanager
def _local_map(workers: int) -> Iterator[Callable[[Any, Sequence[Any]], Iterator[Any]]]:
    if workers > 1:
        for variable in ("TF_NUM_INTEROP_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(variable, str(max(available_cores() // workers, 1)))
    with ThreadPoolExecutor(workers) as pool:
        each = pool.map if workers > 1 else map
        yield lambda function, jobs: zip(jobs, each(function, jobs), strict=True)
