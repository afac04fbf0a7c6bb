"""Run records: the source of every table and figure. See `docs/records.md`."""

import gzip
import json
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock

from cqa_utils.errors import StudyError
from cqa_utils.scoring.official import Line, format_lines, read_lines
from cqa_utils.scoring.tasks import FORUM, TASKS, UNIONS, Task
from cqa_utils.storage import atomically, digest, read_json, write_json
from cqa_utils.study.manifest import describe
from cqa_utils.study.settings import Settings

FORMAT_VERSION = 1
KEY = ("profile", "dataset", "model", "variant", "seed")
CAUSES = (*KEY, "revision", "source", "settings", "inputs")


def best_epoch(history: list[dict[str, Any]], dev: str, task: Task = FORUM) -> int:
    """The first epoch with the highest dev score."""
    return int(max(history, key=lambda entry: entry["metrics"][dev][task.metric])["epoch"])


def run_name(run: Mapping[str, Any]) -> str:
    """The record's folder name. Where it must be tidied, a checksum keeps it unique."""
    name = "{profile}_{dataset}_{model}_{variant}_seed{seed}".format(**run)
    tidy = re.sub(r"[^A-Za-z0-9_.,=+-]", "-", name)[:150]
    return name if tidy == name else f"{tidy}-{digest(name)}"


@dataclass(frozen=True)
class Record:
    """`record["metrics"]` and the like read `run.json`."""

    folder: Path
    run: dict[str, Any]

    @classmethod
    def open(cls, folder: Path) -> "Record":
        path = folder / "run.json"
        try:
            run = read_json(path)
            if run["format_version"] > FORMAT_VERSION:
                raise StudyError(f"{path} was written by a newer cqa_utils. Upgrade to read it.")
            if missing := {*CAUSES, "metrics", "history", "dev_split", "finished"} - set(run):
                raise KeyError(*sorted(missing))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise StudyError(
                f"{path} is not a whole run record ({error!r}). Move its folder away."
            ) from None
        return cls(folder, run)

    @classmethod
    def write(
        cls,
        folder: Path,
        run: dict[str, Any],
        predictions: Mapping[str, list[Line]],
        questions: pd.DataFrame,
        examples: dict[str, Any],
    ) -> "Record":
        with atomically(folder) as draft:
            draft.mkdir()
            write_json(draft / "run.json", {"format_version": FORMAT_VERSION, **run})
            for split, lines in predictions.items():
                _write_gzip(draft / f"{split}.txt.gz", format_lines(lines))
            _write_gzip(
                draft / "questions.csv.gz", questions.to_csv(index=False, float_format="%.6g")
            )
            if examples:
                _write_gzip(
                    draft / "examples.json.gz", pd.Series(examples).to_json(double_precision=4)
                )
        return cls.open(folder)

    def __getitem__(self, field: str) -> Any:
        return self.run[field]

    @property
    def dev(self) -> str:
        return str(self["dev_split"])

    @property
    def task(self) -> Task:
        return TASKS[self.run.get("task", FORUM.name)]

    @property
    def hardware(self) -> str:
        return str(self.run.get("gpu") or "{cores} x {cpu}".format(**self["hardware"]))

    @property
    def is_current(self) -> bool:
        return bool(self["revision"] == describe(self["model"]).revision)

    @property
    def causes(self) -> dict[str, Any]:
        """Everything that decided its result. Settings added since then take their defaults."""
        return {cause: self[cause] for cause in CAUSES} | {
            "settings": Settings().model_dump() | self["settings"]
        }

    @cached_property
    def questions(self) -> pd.DataFrame:
        """A row a split and question: its scores, and any measures of attention."""
        return self._read(
            "questions.csv.gz", lambda path: pd.read_csv(path, converters={"question_id": str})
        )

    @cached_property
    def examples(self) -> dict[str, Any]:
        """By answer id: `question` and `answer` tokens, `attention` and `guide` matrices."""
        if not (self.folder / "examples.json.gz").exists():
            return {}
        return dict(
            self._read(
                "examples.json.gz", lambda path: json.loads(gzip.decompress(path.read_bytes()))
            )
        )

    def predictions(self, split: str) -> pd.DataFrame:
        return pd.DataFrame(read_lines(self.folder / f"{split}.txt.gz"))

    def file_in(self, out: Path) -> "Record":
        """Copy it to `out`/runs. A different run of that name moves to `out`/superseded."""
        target = out / "runs" / run_name(self.run)
        with FileLock(out / ".lock"):
            if target.exists() and (present := Record.open(target)).run != self.run:
                aside = out / "superseded" / f"{target.name}_{digest(present.run)}"
                aside.parent.mkdir(exist_ok=True)
                shutil.rmtree(aside, ignore_errors=True)  # If it is there, it is this same record.
                target.rename(aside)
            if not target.exists():
                with atomically(target) as draft:
                    shutil.copytree(self.folder, draft)
        return Record(target, self.run)

    def export_predictions(self, folder: Path) -> None:
        """Plain-text copies, which the organisers' scorer reads as they are."""
        for split in self["metrics"].keys() - UNIONS:
            with atomically(folder / f"{split}.txt") as draft:
                draft.write_bytes(gzip.decompress((self.folder / f"{split}.txt.gz").read_bytes()))

    def _read(self, name: str, reader: Any) -> Any:
        try:
            return reader(self.folder / name)
        except (OSError, ValueError, EOFError) as error:
            raise StudyError(
                f"{self.folder / name} is missing or damaged ({error}). Move its folder away."
            ) from None


def read_records(runs: Path) -> list[Record]:
    return [Record.open(path.parent) for path in sorted(runs.glob("[!.]*/run.json"))]


def _write_gzip(path: Path, text: str) -> None:
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
