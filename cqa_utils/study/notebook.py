"""What a notebook holds on to: its parameters, its inputs, and the runs that it makes."""

import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cqa_utils import neural
from cqa_utils.data.facts import facts_in
from cqa_utils.errors import StudyError
from cqa_utils.report import tables, walkthrough
from cqa_utils.report.results import Results, group_results, results_of
from cqa_utils.report.table import Table
from cqa_utils.storage import PUBLISHED, output_folder
from cqa_utils.study.building import build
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
from cqa_utils.study.experiment import Experiment
from cqa_utils.study.manifest import DATASETS, DEFAULT, FORUM, resolve
from cqa_utils.study.materials import Materials
from cqa_utils.study.records import Record, read_records, run_name
from cqa_utils.study.settings import Request, Settings

INJECTED = "# Parameters\n"  # How papermill's cell begins.


@dataclass
class Study:
    request: Request
    overrides: dict[str, Any]
    namespace: Mapping[str, Any] = field(repr=False)
    family: str = FORUM
    records: dict[str, Record] = field(default_factory=dict, repr=False)
    _loaded: dict[Settings, Materials] = field(default_factory=dict, repr=False)

    @classmethod
    def open(cls, namespace: Mapping[str, Any], family: str = FORUM) -> "Study":
        """Check the parameters in a notebook's `globals()`, and say what is in use.

        `family` names the manifest's settings for the notebook's data, and for a model of your own.
        """
        # Libraries ask tqdm for a notebook widget. Its text bars serve as well.
        warnings.filterwarnings("ignore", "IProgress not found")
        given = {
            name: namespace[name]
            for name in _parameter_names(namespace)
            if namespace[name] is not None
        }
        request = Request.check(
            {name: given[name] for name in Request.model_fields if name in given}
        )
        study = cls(
            request,
            {name: given[name] for name in Settings.model_fields if name in given},
            namespace,
            family,
        )
        output_folder(request.out)
        if request.save_to and not request.model:
            raise StudyError("`save_to` saves one model, so set `model` too.")
        variant, settings = resolve(
            request.profile, request.model or "", request.variant, study.overrides, family
        )
        print(
            f"Profile: {request.profile}." + ("" if variant == DEFAULT else f" Variant: {variant}.")
        )
        if settings.backbone:
            neural.prefer_large_operations(settings.precision)
        print(f"Data: {DATASETS[settings.dataset].credit}.")
        return study

    @property
    def out(self) -> Path:
        return output_folder(self.request.out)

    @property
    def materials(self) -> Materials:
        return self.materials_of(self.family)

    def materials_of(self, family: str) -> Materials:
        """The data and vectors of that family of models."""
        request = self.request
        return self._load(resolve(request.profile, "", request.variant, self.overrides, family)[1])

    def _load(self, settings: Settings) -> Materials:
        if settings not in self._loaded:
            self._loaded[settings] = Materials.load(settings, self.request.data)
        return self._loaded[settings]

    def experiment(self, builder: Builder, variant: str | None = None) -> Experiment:
        request, model = self.request, model_name(builder.__name__)
        name, settings = resolve(
            request.profile, model, variant or request.variant, self.overrides, self.family
        )
        if (source := running_source(builder)) != (shipped_source(model) or source):
            name = f"{name},edited-{source[:6]}".removeprefix(f"{DEFAULT},")
        return Experiment(
            builder, self._load(settings), request.profile, name, request.seed, self.out
        )

    def record(self, builder: Builder, variant: str | None = None) -> Record:
        """The run's record: an earlier one that matches in every way, or else a new one."""
        return self._record(self.experiment(builder, variant))

    def _record(self, experiment: Experiment) -> Record:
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
        """The records that this notebook has used so far, on the data set of the first."""
        records = list(self.records.values())
        return results_of([each for each in records if each["dataset"] == records[0]["dataset"]])

    def row(self, builder: Builder, show: bool = True) -> None:
        """Run one row and show it, unless the `model` parameter names another."""
        model = self.request.model
        if model and model != model_name(builder.__name__):
            return
        experiment = self.experiment(builder)
        record, materials = self._record(experiment), experiment.materials
        if self.request.save_to:
            experiment.ranker().save(self.request.save_to)
        elif show:
            walkthrough.show_row(build(builder, materials), record, materials.dataset)

    def gathered(self) -> Results | None:
        """The part of `all_gathered` that is on the notebook's own data."""
        name = self.materials.settings.dataset
        return next((each for each in self.all_gathered() if each.dataset == name), None)

    def all_gathered(self) -> list[Results]:
        """The profile's records on every data set: new, in the output folder, or published."""
        found = [
            *read_records(PUBLISHED / "runs"),
            *read_records(self.out / "runs"),
            *self.records.values(),
        ]
        newest = {
            run_name(each.run): each for each in found if each["profile"] == self.request.profile
        }
        return group_results(list(newest.values()), facts_in(PUBLISHED, self.out))

    def show(self, exhibit: Callable[[Any], Any], results: Any) -> None:
        """Display a table or figure of the report, unless only one model is being trained."""
        if self.request.model is None:
            walkthrough.show_exhibit(exhibit(results) if results else None)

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
