"""`cqa run`: which notebooks to run with which parameters, and running them with papermill."""

import itertools
import logging
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cqa_utils.errors import StudyError
from cqa_utils.machine import available_cores
from cqa_utils.storage import output_folder
from cqa_utils.study.cells import (
    check_parameters,
    declared_models,
    declared_parameters,
    family_of,
    home_of,
    notebook_path,
)
from cqa_utils.study.manifest import DEFAULT, RUNS, resolve
from cqa_utils.study.records import run_name
from cqa_utils.study.settings import Request, Settings


@dataclass(frozen=True)
class Job:
    notebook: Path
    parameters: dict[str, Any]

    @property
    def name(self) -> str:
        """The run's name, or the notebook's if it is run as a whole."""
        given = self.parameters
        overrides = {name: given[name] for name in Settings.model_fields if name in given}
        variant, settings = resolve(
            given["profile"],
            given.get("model", ""),
            given.get("variant"),
            overrides,
            family_of(self.notebook),
        )
        key = {"dataset": settings.dataset, "model": self.notebook.stem, "seed": 0}
        return run_name(key | given | {"variant": variant})

    @property
    def out(self) -> Path:
        return output_folder(self.parameters["out"])

    def run(self, quiet: bool = False) -> Path:
        """Execute the notebook into `out`/notebooks. A failure's error names its cause."""
        import papermill
        from nbclient.exceptions import DeadKernelError

        logging.getLogger("papermill").setLevel(logging.CRITICAL)
        executed = self.out / "notebooks" / f"{self.name}.ipynb"
        executed.parent.mkdir(parents=True, exist_ok=True)
        streams = {} if quiet else {"stdout_file": sys.stdout, "stderr_file": sys.stderr}
        try:
            papermill.execute_notebook(
                # papermill fills in the braces of a path.
                *(
                    str(path).replace("{", "{{").replace("}", "}}")
                    for path in (self.notebook, executed)
                ),
                self.parameters,
                kernel_name="python3",
                progress_bar=False,
                request_save_on_cell_execute=False,
                extra_arguments=[
                    "--HistoryManager.enabled=False",
                    "--IPKernelApp.log_level=CRITICAL",
                ],
                **streams,
            )
        except papermill.PapermillExecutionError as error:
            if error.ename == StudyError.__name__:
                raise StudyError(error.evalue) from None
            raise StudyError(
                f"Cell {error.exec_count} raised {error.ename}: {error.evalue}\nSee {executed}"
            ) from None
        except DeadKernelError:
            raise StudyError(
                "The kernel died, perhaps for lack of memory. Run it again to resume."
            ) from None
        return executed


def plan(
    request: Mapping[str, Any],
    parameters: Mapping[str, str],
    models: Sequence[str] = (),
    variants: Sequence[str] = (),
    seeds: Sequence[int] = (),
    notebook: Path | None = None,
) -> list[Job]:
    """The jobs asked for, or else the manifest's, all checked before any starts."""
    shared = _typed({**request, **parameters})
    profile = shared["profile"] = Request.check(
        {name: shared[name] for name in Request.model_fields if name in shared}
    ).profile
    models = [*models, *filter(None, [shared.pop("model", None)])]
    chosen: dict[str, Any] = {"variant": variants or [None], "seed": seeds or [None]}
    if models:
        wanted = [(home_of(model, notebook), {"model": [model], **chosen}) for model in models]
    else:
        wanted = [(notebook, chosen)] if notebook else list(_listed(profile, variants, seeds))
    declared = {path: declared_parameters(path) for path, _ in wanted}
    check_parameters(parameters, dict.fromkeys(itertools.chain(*declared.values())))
    jobs = {}
    for path, choices in wanted:
        check_parameters(["profile", "out"], declared[path])
        for values in itertools.product(*choices.values()):
            given = {
                name: value
                for name, value in zip(choices, values, strict=True)
                if value is not None
            }
            job = Job(
                path,
                {
                    name: value
                    for name, value in _typed(given | shared).items()
                    if name in declared[path]
                },
            )
            jobs[job.name] = job
    return list(jobs.values())


def run_all(jobs: Sequence[Job], workers: int = 1) -> list[str]:
    """Run every job, whatever becomes of the others, and return the names of those that failed."""
    if workers > 1 or not sys.stderr.isatty():
        os.environ.setdefault("TQDM_DISABLE", "1")
    if workers > 1:
        for variable in ("TF_NUM_INTEROP_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(variable, str(max(available_cores() // workers, 1)))

    def attempt(job: Job) -> str | None:
        print(f"== {job.name}", flush=True)
        try:
            job.run(quiet=workers > 1)
        except StudyError as error:
            print(f"Error in {job.name}: {error}", file=sys.stderr, flush=True)
            return job.name
        return None

    if workers == 1:
        return list(filter(None, map(attempt, jobs)))
    failed: list[str] = []
    with ThreadPoolExecutor(workers) as pool:
        # A notebook with no models may read what the jobs before it wrote, so it waits.
        for trains, group in itertools.groupby(
            jobs, lambda job: bool(declared_models(job.notebook))
        ):
            failed += filter(None, (pool.map if trains else map)(attempt, group))
    return failed


def _typed(values: Mapping[str, Any]) -> dict[str, Any]:
    """Known parameters take their declared types. Any other stays text, exactly as it was typed."""
    typed = {name: value for name, value in values.items() if value is not None}
    for schema in (Request, Settings):
        known = {name: typed[name] for name in schema.model_fields if name in typed}
        typed |= schema.check(known, typed=False).model_dump(include=set(known))
    return typed


def _listed(
    profile: str, variants: Sequence[str], seeds: Sequence[int]
) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The manifest's runs; `variants` picks among them, and `seeds` replaces theirs."""
    for name in variants:
        resolve(profile, variant=name)
    for runs in (each for each in RUNS if each.profile == profile):
        kept = [name for name in runs.variants if name in variants or not variants]
        for number in runs.notebooks if DEFAULT in kept else ():
            yield notebook_path(number), {"seed": seeds or [None]}
        for seed, model in itertools.product(seeds or runs.seeds, runs.models):
            yield home_of(model), {"model": [model], "variant": kept, "seed": [seed]}
