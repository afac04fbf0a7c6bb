"""Facts about a data set, stored once so that the report needs no data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cqa_utils.scoring.official import read_lines
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.storage import atomically, read_json, write_json
from cqa_utils.text.tokens import Pairs, vocabulary


@dataclass(frozen=True)
class Facts:
    """What `write_facts` stored. Questions come in the order of `System.per_question`."""

    folder: Path

    @cached_property
    def counts(self) -> dict[str, Any]:
        return dict(read_json(self.folder / "facts.json"))

    @cached_property
    def _questions(self) -> pd.DataFrame:
        questions = pd.read_csv(self.folder / "questions.csv", converters={"question_id": str})
        return questions.sort_values("question_id")

    def column(self, split: str, name: str) -> np.ndarray:
        return self._questions.loc[self._questions.split == split, name].to_numpy()

    @cached_property
    def submissions(self) -> pd.DataFrame | None:
        """AP on test2016: a row a question, and a column a run, such as "Kelp/primary"."""
        path = self.folder / "submissions.csv"
        return pd.read_csv(path, index_col="question_id") if path.exists() else None

    def submission(self, name: str) -> np.ndarray | None:
        return None if self.submissions is None else self.submissions[name].to_numpy()


def facts_in(*folders: Path) -> dict[str, Facts]:
    """By data set, from the first of the `folders` that has them."""
    paths = [
        path.parent for folder in reversed(folders) for path in folder.glob("facts/*/facts.json")
    ]
    return {path.name: Facts(path) for path in paths}


def write_submissions(runs: Path, test2016: pd.DataFrame, folder: Path) -> None:
    """Rescore the 2016 teams' own runs, if the data folder has them as `runs`/TEAM/*.txt."""
    columns = {}
    for path in sorted(runs.glob("[!_]*/subtask_A_*.txt")):
        lines = pd.DataFrame(read_lines(path)).merge(test2016, on=["question_id", "answer_id"])
        scores = FORUM.per_question(lines, lines.score.to_numpy()).set_index("question_id")
        columns[f"{path.parent.name}/{path.stem.removeprefix('subtask_A_')}"] = scores.ap
    if columns:
        with atomically(folder / "submissions.csv") as draft:
            pd.DataFrame(columns).to_csv(draft, float_format="%.6g", lineterminator="\n")


def thread_keys(table: pd.DataFrame) -> pd.Series:
    """By question id, the question's letters and digits, which outlast a change of id."""
    threads = table.drop_duplicates("question_id").set_index("question_id")
    return (threads.subject + threads.question).map(lambda text: re.sub(r"\W|_", "", text.lower()))


def recurs(table: pd.DataFrame, other: pd.DataFrame) -> pd.Series:
    """By question id: whether the same question is in `other`."""
    return thread_keys(table).isin(thread_keys(other))


def table_1(train: Sequence[Pairs], dev: Pairs, test: Pairs) -> dict[str, float]:
    """Ha et al.'s statistics. Lengths and vocabulary are in our tokens, over all splits."""
    splits = {id(pairs): pairs for pairs in (*train, dev, test)}.values()
    return {
        "train": sum(map(len, train)),
        "dev": len(dev),
        "test": len(test),
        "body_length": round(
            float(np.mean([len(text) for pairs in splits for text in pairs.bodies])), 1
        ),
        "answer_length": round(
            float(np.mean([len(text) for pairs in splits for text in pairs.answers])), 1
        ),
        "vocabulary": len(vocabulary(text for pairs in splits for text in pairs.documents)),
    }


def write_facts(pairs: Mapping[str, Pairs], checksums: Mapping[str, str], folder: Path) -> None:
    """`facts.json` has counts; `questions.csv` a row a held-out question, with no text."""
    train, dev, test2016, test2017 = (
        pairs[name] for name in ("train", "dev2016", "test2016", "test2017")
    )
    questions = [
        pd.DataFrame(
            {
                "split": name,
                "category": split.table.groupby("question_id", sort=False).category.first(),
                "tokens": [len(question) for question in split.questions],
                "recurs_in_train": recurs(split.table, train.table),
            }
        )
        for name, split in pairs.items()
        if name != "train"
    ]
    with atomically(folder / "questions.csv") as draft:
        pd.concat(questions).to_csv(draft, lineterminator="\n")
    counts = {
        name: {
            "threads": len(split.bodies),
            "pairs": len(split),
            "good": int(split.table.label.sum()),
        }
        for name, split in pairs.items()
    }
    years = {
        "2016": table_1([train], dev, test2016),
        "2017": table_1([train, test2016], test2016, test2017),
    }
    write_json(
        folder / "facts.json", {"inputs": dict(checksums), "splits": counts, "table1": years}
    )
