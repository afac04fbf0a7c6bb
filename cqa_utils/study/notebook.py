"""What a notebook holds on to: its parameters, its inputs, and the runs that it makes."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cqa_utils.errors import StudyError
from cqa_utils.report import tables, walkthrough
from cqa_utils.report.results import Results, results_of
from cqa_utils.report.table import Table
from cqa_utils.storage import PUBLISHED, output_folder
from cqa_utils.study.cells import (
    PREFIX,
    Builder,
    builder_name,
    check_parameters,
    defined_names,
    model_name,
    running_source,
    shipped_source,
)
from cqa_utils.study.experiment import Experiment, build
from cqa_utils.study.manifest import DEFAULT, resolve
from cqa_utils.study.materials import Materials
from cqa_utils.study.records import Record
from cqa_utils.study.settings import Request, Settings

INJECTED = "# Parameters\n"  # How papermill's cell begins.
DATA_NOTES = {
    "sample": "the shipped sample (model-written and model-labelled; not the papers' data)",
    "semeval": "SemEval Task 3, subtask A (Nakov et al. 2016, 2017)",
}


@dataclass
class Study:
    request: Request
    overrides: dict[str, Any]
    namespace: Mapping[str, Any] = field(repr=False)
    records: dict[str, Record] = field(default_factory=dict, repr=False)

    @classmethod
    def open(cls, namespace: Mapping[str, Any]) -> "Study":
        """Check the parameters in a notebook's `globals()`, and say what is in use."""
        given = {
            name: namespace[name]
            for name in _parameter_names(namespace)
            if namespace[name] is not None
        }
        given.setdefault("profile", os.environ.get("CQA_PROFILE") or "sample")
        request = Request.check(
            {name: given[name] for name in Request.model_fields if name in given}
        )
        study = cls(
            request,
            {name: given[name] for name in Settings.model_fields if name in given},
            namespace,
        )
        output_folder(request.out)
        variant, settings = resolve(
            request.profile, request.model or "", request.variant, study.overrides
        )
        print(
            f"Profile: {request.profile}." + ("" if variant == DEFAULT else f" Variant: {variant}.")
        )
        print(f"Data: {DATA_NOTES[settings.dataset]}.")
        return study

    @property
    def out(self) -> Path:
        return output_folder(self.request.out)

    @cached_property
    def materials(self) -> Materials:
        _, settings = resolve(self.request.profile, "", self.request.variant, self.overrides)
        return Materials.load(settings, self.request.data)

    def experiment(self, builder: Builder, variant: str | None = None) -> Experiment:
        request, model = self.request, model_name(builder.__name__)
        name, settings = resolve(request.profile, model, variant or request.variant, self.overrides)
        if (source := running_source(builder)) != (shipped_source(model) or source):
            name = f"{name},edited-{source[:6]}".removeprefix(f"{DEFAULT},")
        same = settings == self.materials.settings
        materials = self.materials if same else Materials.load(settings, request.data)
        return Experiment(builder, materials, request.profile, name, request.seed, self.out)

    def record(self, builder: Builder, variant: str | None = None) -> Record:
        """The run's record: an earlier one that matches in every way, or else a new one."""
        experiment = self.experiment(builder, variant)
        if record := experiment.recorded_in(self.out):
            print(f"{experiment.name}: already in the output folder, so not trained again.")
        elif self.request.model is None and (record := experiment.recorded_in(PUBLISHED)):
            print(f"{experiment.name}: this is the published record; nothing was trained here.")
        else:
            print(f"{experiment.name}: training.")
            record = experiment.run()
        self.records[experiment.name] = record
        return record

    @property
    def results(self) -> Results:
        """The records that this notebook has used so far."""
        return results_of(list(self.records.values()))

    def row(self, builder: Builder) -> None:
        """Run one row and show it, unless the `model` parameter names another."""
        if self.request.model not in {None, model_name(builder.__name__)}:
            return
        record, materials = self.record(builder), self.experiment(builder).materials
        walkthrough.show_row(build(builder, materials), record, materials.dataset)

    def close(self) -> Table | None:
        """File the new records, and return their scores. Until now a failed cell leaves none."""
        model = self.request.model
        if model and not self.records:
            if builder_name(model) not in self.namespace:
                known = ", ".join(
                    model_name(name) for name in self.namespace if name.startswith(PREFIX)
                )
                raise StudyError(f"This notebook has no model {model!r}. It has: {known}.")
            self.row(self.namespace[builder_name(model)])
        for name, record in self.records.items():
            if not record.folder.is_relative_to(PUBLISHED):
                record.file_in(self.out).export_predictions(self.out / "predictions" / name)
        return tables.runs(self.results) if self.records else None


def _parameter_names(namespace: Mapping[str, Any]) -> list[str]:
    """What the parameters cell declares. Any other name is an error; papermill only warns."""
    declared: dict[str, None] = {}
    for cell in namespace["In"]:
        if cell.startswith(INJECTED):
            check_parameters(defined_names(cell), declared)
        elif re.search(r"^profile *=", cell, re.MULTILINE):
            declared |= dict.fromkeys(defined_names(cell))
    return [name for name in declared if name in namespace]
