"""Run records, grouped for reporting: seeds into systems, and systems by profile."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cqa_utils.data.facts import Facts, facts_in
from cqa_utils.errors import StudyError
from cqa_utils.report.table import Table
from cqa_utils.scoring.tasks import EXAM, UNIONS, Task
from cqa_utils.storage import PUBLISHED
from cqa_utils.study.manifest import DATASETS, DEFAULT, MODELS, PROFILES, VARIANTS, describe
from cqa_utils.study.records import KEY, Record, read_records

PROPOSED, UNGUIDED = "supervised-match-lstm", "enhanced-match-lstm"


@dataclass(frozen=True, eq=False)
class System:
    """The seeds of one variant of one model."""

    records: list[Record]

    def __getitem__(self, name: str) -> Any:
        return self.records[0][name]

    @property
    def label(self) -> str:
        return describe(self["model"]).label + (
            "" if self["variant"] == DEFAULT else f", {self['variant']}"
        )

    @property
    def short_label(self) -> str:
        row = describe(self["model"]).row
        return f"({row}) {self['variant']}" if row and self["variant"] != DEFAULT else self.label

    @property
    def tag(self) -> str:
        return tag_of(self["model"], self["variant"])

    @property
    def is_control(self) -> bool:
        return describe(self["model"]).control

    def has(self, column: str) -> bool:
        return column in self.records[0].questions

    def with_seeds_of(self, other: "System") -> "System | None":
        seeds = {record["seed"] for record in other.records}
        records = [record for record in self.records if record["seed"] in seeds]
        return System(records) if records else None

    def spread(self, split: str, metric: str = "") -> str:
        """The mean, with the standard deviation if there are several seeds."""
        scores = self.scores(split, metric or self.records[0].task.metric)
        if len(scores) < 2:
            return "".join(f"{score:.2f}" for score in scores)
        return f"{scores.mean():.2f} ± {scores.std(ddof=1):.2f}"

    @property
    def tests(self) -> list[str]:
        return [split for split in self["metrics"] if split != self["dev_split"]]

    def scores(self, split: str, metric: str) -> np.ndarray:
        """One a seed; none if the split was not scored."""
        return np.array(
            [each["metrics"][split][metric] for each in self.records if split in each["metrics"]]
        )

    def per_question(self, splits: Sequence[str], column: str) -> np.ndarray:
        """[seeds, questions], with the questions in one order for every system."""
        parts = [part for split in splits for part in UNIONS.get(split, [split])]
        return np.array([table.loc[table.split.isin(parts), column] for table in self._questions])

    def mean(self, splits: Sequence[str], column: str) -> float:
        """Over the seeds, and the questions that have a value."""
        return float(np.nanmean(self.per_question(splits, column)))

    @cached_property
    def _questions(self) -> list[pd.DataFrame]:
        return [each.questions.sort_values(["split", "question_id"]) for each in self.records]


@dataclass(frozen=True)
class Results:
    """All of one origin, profile and data set. Nothing is ever pooled across two of these."""

    published: bool
    profile: str
    dataset: str
    task: Task
    systems: list[System]
    facts: Facts | None = None
    left_out: list[str] = field(default_factory=list)
    fallback: "Results | None" = None

    @property
    def name(self) -> str:
        return f"{'published' if self.published else 'yours'}-{self.profile}-{self.dataset}"

    @property
    def note(self) -> str:
        return describe_origin(self.profile, self.dataset)

    @property
    def title(self) -> str:
        return f"{'Published results' if self.published else 'Your runs'}: {self.note}"

    @property
    def credit(self) -> str:
        return DATASETS[self.dataset].credit

    @property
    def headline_tests(self) -> tuple[str, ...]:
        return ("arc-test",) if self.task is EXAM else ("test2016", "test2017")

    def table(self, caption: str, rows: Any) -> Table | None:
        return Table(f"{caption} ({self.note}).", rows) if rows else None

    def find(self, model: str, variant: str = DEFAULT) -> System | None:
        return next(
            (each for each in self.systems if (each["model"], each["variant"]) == (model, variant)),
            None,
        )

    @cached_property
    def reference(self) -> System | None:
        """The paper's proposed model, row G or row 6: these results' own, else the published."""
        model = "exam-two-layer" if self.task is EXAM else PROPOSED
        return self.find(model) or (self.fallback.find(model) if self.fallback else None)


def tag_of(model: str, variant: str = DEFAULT) -> str:
    """The shortest name that tells a system apart."""
    entry = describe(model)
    name = f"row {entry.row}" if entry.row else entry.title
    return name + f" with {variant}" * (variant != DEFAULT)


def describe_origin(profile: str, dataset: str) -> str:
    """What every table and figure says of itself."""
    return f"{profile} profile, {DATASETS[dataset].title}"


def results_of(
    records: Sequence[Record], facts: Facts | None = None, published: bool = False
) -> Results:
    """Records of one profile and data set."""
    first, (systems, left_out) = records[0], _systems(records)
    return Results(
        published, first["profile"], first["dataset"], first.task, systems, facts, left_out
    )


def gather_results(runs: Path | None = None) -> list[Results]:
    """The published results, then those in `runs`: an output folder, or its `runs` folder."""
    published = _grouped(PUBLISHED / "runs", published=True)
    if runs is None or runs.resolve() in {PUBLISHED.resolve(), PUBLISHED.resolve() / "runs"}:
        return published
    own = _grouped(runs / "runs" if (runs / "runs").is_dir() else runs, published=False)
    if not own:
        raise StudyError(
            f"{runs} holds no run records. Give the folder that `cqa run --out` wrote."
        )
    by_kind = {(each.profile, each.dataset): each for each in published}
    return published + [
        replace(each, fallback=by_kind.get((each.profile, each.dataset))) for each in own
    ]


def results_for(profile: str, out: Path) -> list[Results]:
    """The profile's runs in `out`, or else the published ones."""
    everything = gather_results(out if read_records(out / "runs") else None)
    found = [each for each in everything if each.profile == profile]
    if not found:
        raise StudyError(
            f"{out} has no runs of the {profile} profile. Run notebooks 03 to 08 first."
        )
    return [each for each in found if each.published == found[-1].published]


def long_table(everything: Sequence[Results]) -> pd.DataFrame:
    """results.csv. A user's run takes the place of a published one with the same name."""
    records = {
        tuple(record[part] for part in KEY): record
        for results in everything
        for system in results.systems
        for record in system.records
    }
    rows = [
        record.run | {"split": split, "metric": metric, "value": round(value, 4)}
        for record in records.values()
        for split, metrics in record["metrics"].items()
        for metric, value in metrics.items()
    ]
    return pd.DataFrame(
        rows, columns=["model", "variant", "profile", "dataset", "split", "seed", "metric", "value"]
    )


def group_results(
    records: Sequence[Record], facts: Mapping[str, Facts] | None = None, published: bool = False
) -> list[Results]:
    """One `Results` for each profile and data set. `facts` are by data set."""
    groups: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in records:
        groups[record["profile"], record["dataset"]].append(record)
    order = sorted(groups, key=lambda key: (_place(key[0], PROFILES), _place(key[1], DATASETS)))
    return [results_of(groups[key], (facts or {}).get(key[1]), published) for key in order]


def _grouped(runs: Path, published: bool) -> list[Results]:
    return group_results(read_records(runs), facts_in(PUBLISHED, runs.resolve().parent), published)


def _systems(records: Sequence[Record]) -> tuple[list[System], list[str]]:
    """Seeds are pooled only if all else is as in the newest of them; the rest are named."""
    seeds: dict[tuple[str, str], list[Record]] = defaultdict(list)
    left_out = []
    for record in sorted(records, key=lambda each: each["finished"], reverse=True):
        pooled = seeds[record["model"], record["variant"]]
        if not record.is_current:
            left_out.append(f"{record.folder.name} (another revision of the model)")
        elif pooled and record.causes != pooled[0].causes | {"seed": record["seed"]}:
            left_out.append(
                f"{record.folder.name} (its code, settings or inputs differ from a newer seed's)"
            )
        else:
            pooled.append(record)
    order = sorted(seeds, key=lambda key: (_place(key[0], MODELS), _place(key[1], VARIANTS)))
    return [
        System(sorted(seeds[key], key=lambda each: each["seed"])) for key in order if seeds[key]
    ], left_out


def _place(name: str, known: dict[str, Any]) -> tuple[int, str]:
    return [*known, name].index(name), name
