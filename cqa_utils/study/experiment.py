"""One run: build a model, train it, score it, and write its record."""

import time
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from filelock import FileLock

from cqa_utils import machine
from cqa_utils.errors import StudyError
from cqa_utils.ranker import History, Ranker, Training
from cqa_utils.scoring.official import Line
from cqa_utils.storage import digest
from cqa_utils.study.analyses import kept_examples, per_question
from cqa_utils.study.breakdown import error_counts
from cqa_utils.study.building import build
from cqa_utils.study.cells import Builder, model_name, running_source
from cqa_utils.study.manifest import describe
from cqa_utils.study.materials import Materials
from cqa_utils.study.records import Record, best_epoch, run_name


@dataclass(frozen=True)
class Experiment:
    builder: Builder
    materials: Materials
    profile: str
    variant: str
    seed: int
    out: Path

    @cached_property
    def causes(self) -> dict[str, Any]:
        """Everything that decides the result. Nothing is reused unless all of it is the same."""
        model = model_name(self.builder.__name__)
        return {
            "profile": self.profile,
            "dataset": self.materials.dataset.name,
            "model": model,
            "variant": self.variant,
            "seed": self.seed,
            "revision": describe(model).revision,
            "source": running_source(self.builder),
            "settings": self.materials.settings.model_dump(),
            "inputs": self.materials.checksums,
        }

    @property
    def name(self) -> str:
        return run_name(self.causes)

    @property
    def training(self) -> Training:
        checkpoints = self.out / "checkpoints"
        shared = checkpoints / "{model}_revision{revision}".format(**self.causes)
        folder = checkpoints / f"{self.name}_{digest(self.causes)}"
        return Training(self.materials, self.seed, folder, shared)

    def recorded_in(self, out: Path) -> Record | None:
        folder = out / "runs" / self.name
        record = Record.open(folder) if folder.exists() else None
        return record if record and record.causes == self.causes else None

    def ranker(self) -> Ranker:
        """The trained model: from its checkpoint if there is one, else by training."""
        with FileLock(self.training.folder / ".lock"):
            ranker, *_ = self._fitted
        ranker.calibration = self.training.calibrate(ranker.score(self.materials.dev))
        return ranker

    def run(self) -> Record:
        """Train and score. The record stays among the checkpoints until `Record.file_in`."""
        staged = self.training.folder / "record"
        with FileLock(self.training.folder / ".lock"):
            return Record.open(staged) if staged.exists() else self._record(staged)

    @cached_property
    def _fitted(self) -> tuple[Ranker, History, float]:
        ranker, started = build(self.builder, self.materials, self.seed), time.perf_counter()
        history = ranker.fit(self.training)
        return ranker, history, time.perf_counter() - started

    def _record(self, folder: Path) -> Record:
        started, commit = time.perf_counter(), machine.commit()
        ranker, history, fit_seconds = self._fitted
        dataset, scored = self.materials.dataset, self.materials.scored
        # Metrics come from the scores as they are stored, so that `cqa score` repeats them.
        scores = {split: ranker.score(pairs).round(6) for split, pairs in scored.items()}
        if not all(np.isfinite(values).all() for values in scores.values()):
            raise StudyError(f"{self.causes['model']} gave scores that are not finite.")
        ranker.calibration = self.training.calibrate(scores[dataset.dev_name])
        predictions, errors = {}, {}
        for split, values in scores.items():
            table, decisions = scored[split].table, ranker.calibration.decide(values)
            predictions[split] = list(
                map(Line, table.question_id, table.answer_id, values.tolist(), decisions)
            )
            errors[split] = error_counts(scored[split], values, decisions)
        questions = pd.concat(
            per_question(ranker, self.materials, split, values) for split, values in scores.items()
        )
        examples = kept_examples(ranker, self.materials)
        train_seconds = sum(entry["seconds"] for entry in history) or fit_seconds
        run = self.causes | {
            "task": dataset.task.name,
            "dev_split": dataset.dev_name,
            "metrics": self.training.measure(scores),
            "best_epoch": best_epoch(history, dataset.dev_name, dataset.task) if history else None,
            "calibration": asdict(ranker.calibration),
            "train_pairs": len(dataset.train),
            "train_pairs_per_second": len(dataset.train) * max(len(history), 1) / train_seconds,
            "train_seconds": train_seconds,
            # A resumed run's earlier epochs count too.
            "wall_seconds": time.perf_counter() - started + max(train_seconds - fit_seconds, 0),
            "finished": datetime.now(UTC).isoformat(timespec="seconds"),
            "commit": commit,
            **ranker.environment,
            "hardware": machine.hardware(),
            "versions": machine.versions(),
            "history": history,
            "errors": errors,
        }
        return Record.write(folder, run, predictions, questions, examples)
