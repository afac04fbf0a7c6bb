"""`cqa run`: which notebooks to run with which parameters, and running them with papermill."""

import itertools
import logging
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cqa_utils.errors import BackboneError, KernelDiedError, StudyError
from cqa_utils.storage import NOTEBOOKS, output_folder
from cqa_utils.study.cells import (
    check_parameters,
    declared_parameters,
    family_of,
    home_of,
)
from cqa_utils.study.manifest import DEFAULT, RUNS, resolve
from cqa_utils.study.records import run_name
from cqa_utils.study.settings import Request, Settings


@dataclass(frozen=True)
class Job:
    notebook: Path
    parameters: dict[str, Any]
    optional: bool = False  # Not asked for by name, so it may be left out for want of a backbone.

    @cached_property
    def key(self) -> dict[str, Any]:
        """Which run it is. The model of a notebook that is run as a whole is that notebook."""
        given = self.parameters
        overrides = {name: given[name] for name in Settings.model_fields if name in given}
        chosen = given["profile"], given.get("model", ""), given.get("variant")
        variant, settings = resolve(*chosen, overrides, family_of(self.notebook))
        whole = {"dataset": settings.dataset, "model": self.notebook.stem, "seed": 0}
        return whole | given | {"variant": variant}

    @property
    def name(self) -> str:
        return run_name(self.key)

    @property
    def out(self) -> Path:
        return output_folder(self.parameters["out"])

    def run(self, quiet: bool = False, brief: bool = False) -> Path:
        """Execute the notebook into `out`/notebooks. A failure's error names its cause.

        If `brief`, the error does not point to the executed notebook.
        """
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
            for ours in (StudyError, BackboneError):
                if error.ename == ours.__name__:
                    raise ours(error.evalue) from None
            fault = f"Cell {error.exec_count} raised {error.ename}: {error.evalue}"
            raise StudyError(fault if brief else f"{fault}\nSee {executed}") from None
        except DeadKernelError:
            raise KernelDiedError(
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
    if data := shared.get("data") or os.environ.get("CQA_DATA"):
        shared["data"] = str(Path(data).expanduser().resolve())  # As a cluster's workers need it.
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
                path.resolve(),
                {
                    name: value
                    for name, value in _typed(given | shared).items()
                    if name in declared[path]
                },
                optional=not (models or notebook or "backbone" in parameters),
            )
            jobs[job.name] = job
    return list(jobs.values())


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
            yield NOTEBOOKS[number], {"seed": seeds or [None]}
        for seed, model in itertools.product(seeds or runs.seeds, runs.models):
            yield home_of(model), {"model": [model], "variant": kept, "seed": [seed]}
