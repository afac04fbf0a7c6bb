"""Named data sets: tables of candidates by split, with the role that each split plays."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pandas as pd

from cqa_utils.data.exams import read_arc, read_sciq
from cqa_utils.data.library import plain
from cqa_utils.data.semeval import read_semeval
from cqa_utils.data.sources import (
    EXAM_FILES,
    FORUM_FILES,
    TEXTBOOKS,
    CountedSource,
    data_folder,
)
from cqa_utils.errors import StudyError
from cqa_utils.scoring.tasks import EXAM, FORUM, Task, task_of
from cqa_utils.storage import digest, file_checksum, read_json, read_text

SAMPLE = Path(__file__).parent / "sample"
FORUM_SPLITS = ("train", "dev2016", "test2016", "test2017")
EXAM_TESTS = ("arc-easy-test", "arc-challenge-test", "sciq-test", "openbookqa-test")
SAMPLE_EXAMS = [  # File, split, set.
    ("train.jsonl", "train", "arc-easy"),
    ("extra.jsonl", "train", "openbookqa"),
    ("sciq-train.json", "train", "sciq"),
    ("dev.jsonl", "arc-dev", "arc-easy"),
    ("easy-test.jsonl", "arc-easy-test", "arc-easy"),
    ("challenge-test.jsonl", "arc-challenge-test", "arc-challenge"),
    ("sciq-test.json", "sciq-test", "sciq"),
    ("openbook-test.jsonl", "openbookqa-test", "openbookqa"),
]


@dataclass(frozen=True)
class Dataset:
    """Models are fitted on `train` and chosen on `dev`; `tests` are only ever scored.

    `books` are textbooks. `reserved` holds further held-out questions, which no run scores, and
    `set_aside` training pairs that only the library may use.
    """

    name: str
    train: pd.DataFrame
    dev_name: str
    dev: pd.DataFrame
    tests: dict[str, pd.DataFrame]
    checksums: dict[str, str]
    task: Task = FORUM
    books: list[Path] = field(default_factory=list)
    reserved: list[str] = field(default_factory=list)
    set_aside: pd.DataFrame | None = None

    @property
    def held_out(self) -> dict[str, pd.DataFrame]:
        return {self.dev_name: self.dev, **self.tests}

    @property
    def splits(self) -> dict[str, pd.DataFrame]:
        return {"train": self.train, **self.held_out}

    def with_train_limit(self, pairs: int | None) -> "Dataset":
        """At most `pairs` training pairs: a fixed random draw of threads, the last one cut."""
        if pairs is None or pairs >= len(self.train):
            return self
        threads, ids = pd.factorize(self.train.question_id)
        draw = np.random.default_rng(0).permutation(len(ids))[threads]
        kept = np.sort(np.argsort(draw, kind="stable")[:pairs])
        return replace(self, train=self.train.iloc[kept].reset_index(drop=True))

    def with_training_sets(self, names: str) -> "Dataset":
        """Train on some of the exams alone, as in "arc+openbookqa"."""
        if self.task is not EXAM or "category" not in self.train:
            raise StudyError(f"training_sets picks among the study's exams, not in {self.name}.")
        kept = self.train.category.str.startswith(tuple(names.split("+")))
        train = self.train[kept].reset_index(drop=True)
        return replace(self, train=train, set_aside=self.train[~kept])


def load_dataset(name: str, folder: Path | str | None = None) -> Dataset:
    """The samples are shipped. Real data is checked, and downloaded if it is missing."""
    if name not in LOADERS:
        raise StudyError(f"There is no data set named {name!r}. Choose from: {', '.join(LOADERS)}.")
    return LOADERS[name](data_folder(folder))


def printed_2017_split(forum: Dataset) -> Dataset:
    """The split that Ha et al.'s Table 1 implies for 2017: its dev set lies inside training."""
    if "test2016" not in forum.tests:
        raise StudyError(f"The printed-2017 split is one of the forum data, not of {forum.name}.")
    test2016 = forum.tests["test2016"]
    return replace(
        forum,
        train=pd.concat([forum.train, test2016], ignore_index=True),
        # Its own name keeps a score on training data out of every test2016 column.
        dev_name="dev2017",
        dev=test2016,
        tests={"test2017": forum.tests["test2017"]},
    )


Part = tuple[Path, str, pd.DataFrame]  # A file, its split and its table.


def _sample_forum(_: Path) -> Dataset:
    paths = {split: SAMPLE / f"{split}.xml" for split in FORUM_SPLITS}
    parts = [(path, split, read_semeval(path, "U2")) for split, path in paths.items()]
    return _forum("sample", parts)


def _semeval(folder: Path) -> Dataset:
    return _forum("semeval", [_checked(each, folder) for each in FORUM_FILES])


def _sample_exams(_: Path) -> Dataset:
    folder = SAMPLE / "exams"
    parts = [
        (folder / file, split, _read_exam(folder / file, name))
        for file, split, name in SAMPLE_EXAMS
    ]
    return _exams("sample-exams", parts, [folder / "textbook.txt"])


def _real_exams(folder: Path) -> Dataset:
    parts = [_checked(each, folder) for each in EXAM_FILES]
    return _exams("exams", parts, [book.fetch(folder) for book in TEXTBOOKS])


def write_own(folder: Path, tables: Mapping[str, pd.DataFrame], books: Sequence[Path]) -> None:
    """Lay a user's "train", "dev" and "test" tables out as the data set `own`."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for split, table in tables.items():
        table.to_json(folder / f"{split}.json", orient="records")
    for number, book in enumerate(books):
        (folder / f"book-{number}.txt").write_text(read_text(book), encoding="utf-8")


def _own(folder: Path) -> Dataset:
    paths = [folder / f"{split}.json" for split in ("train", "dev", "test")]
    if not all(path.exists() for path in paths):
        raise StudyError("The data set `own` is made by `cqa train FILE`. Use that command.")
    train, dev, test = (pd.DataFrame(read_json(path)) for path in paths)
    books = sorted(folder.glob("book-*.txt"))
    checksums = {path.name: file_checksum(path) for path in (*paths, *books)}
    return Dataset("own", train, "dev", dev, {"test": test}, checksums, task_of(train), books)


def _forum(name: str, parts: list[Part]) -> Dataset:
    tables = _by_split(parts)
    train, dev = tables.pop("train"), tables.pop("dev2016")
    checksums = {path.name: file_checksum(path) for path, *_ in parts}
    return Dataset(name, train, "dev2016", dev, tables, checksums)


def _exams(name: str, parts: list[Part], books: list[Path]) -> Dataset:
    """A training question that recurs in any dev or test file is dropped."""
    tables = _by_split(parts)
    train = tables.pop("train")
    reserved = list(pd.concat(tables.values()).question.unique())
    banned = set(map(plain, reserved))
    fresh = [question for question in train.question.unique() if plain(question) not in banned]
    checksums = {f"{path.parent.name}/{path.name}": file_checksum(path) for path, *_ in parts}
    checksums["textbooks"] = digest([file_checksum(book) for book in books])
    return Dataset(
        name,
        train[train.question.isin(fresh)].reset_index(drop=True),
        "arc-dev",
        tables["arc-dev"],
        {split: tables[split] for split in EXAM_TESTS},
        checksums,
        EXAM,
        books,
        reserved,
    )


def _by_split(parts: list[Part]) -> dict[str, pd.DataFrame]:
    tables = defaultdict(list)
    for _, split, table in parts:
        tables[split].append(table)
    return {split: pd.concat(each, ignore_index=True) for split, each in tables.items()}


def _read_exam(path: Path, category: str) -> pd.DataFrame:
    """Ids collide between the sets, and SciQ numbers each file afresh, so they get a prefix."""
    table = read_sciq(path) if path.suffix == ".json" else read_arc(path)
    prefix = {"sciq": f"sciq:{path.stem}:", "openbookqa": "obqa:"}.get(category, "")
    return table.assign(question_id=prefix + table.question_id, category=category)


def _checked(source: CountedSource, folder: Path) -> Part:
    path = source.fetch(folder)
    try:
        if source.category:
            table = _read_exam(path, source.category)
        else:
            table = read_semeval(path, source.anonymous)
    except StudyError as error:
        raise StudyError(f"{error} {source.remedy}") from None
    pairs, good = int(table.label.count()), int(table.label.sum())
    if (len(table), pairs, good) != (source.pairs, source.pairs, source.good):
        raise StudyError(
            f"{path} has {pairs:,} labelled pairs, {good:,} of them Good, where {source.pairs:,} "
            f"and {source.good:,} are expected. {source.remedy}"
        )
    return path, source.split, table


LOADERS: dict[str, Callable[[Path], Dataset]] = {
    "sample": _sample_forum,
    "semeval": _semeval,
    "sample-exams": _sample_exams,
    "exams": _real_exams,
    "own": _own,
}
