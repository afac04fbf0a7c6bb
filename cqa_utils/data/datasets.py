"""Named data sets: tables of candidates by split, with the role that each split plays."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from cqa_utils.data.semeval import read_semeval
from cqa_utils.data.sources import FORUM_FILES, ForumSource, data_folder
from cqa_utils.errors import StudyError
from cqa_utils.storage import file_checksum

SAMPLE = Path(__file__).parent / "sample"
FORUM_SPLITS = ("train", "dev2016", "test2016", "test2017")


@dataclass(frozen=True)
class Dataset:
    """Models are fitted on `train` and chosen on `dev`; `tests` are only ever scored."""

    name: str
    train: pd.DataFrame
    dev_name: str
    dev: pd.DataFrame
    tests: dict[str, pd.DataFrame]
    checksums: dict[str, str]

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


def load_dataset(name: str, folder: Path | str | None = None) -> Dataset:
    """`sample` (shipped, model-written) or `semeval` (real, checked, downloaded if missing)."""
    if name == "sample":
        paths = [SAMPLE / f"{split}.xml" for split in FORUM_SPLITS]
        tables = {path.stem: read_semeval(path, anonymous="U2") for path in paths}
    elif name == "semeval":
        paths = [data_folder(folder) / source.path for source in FORUM_FILES]
        parts = [(each.split, _read_checked(each, data_folder(folder))) for each in FORUM_FILES]
        tables = {
            split: pd.concat([table for of, table in parts if of == split], ignore_index=True)
            for split in FORUM_SPLITS
        }
    else:
        raise StudyError(f"There is no data set named {name!r}. Choose sample or semeval.")
    train, dev = tables.pop("train"), tables.pop("dev2016")
    checksums = {path.name: file_checksum(path) for path in paths}
    return Dataset(name, train, "dev2016", dev, tables, checksums)


def printed_2017_split(forum: Dataset) -> Dataset:
    """The split that Ha et al.'s Table 1 implies for 2017: its dev set lies inside training."""
    test2016 = forum.tests["test2016"]
    return replace(
        forum,
        train=pd.concat([forum.train, test2016], ignore_index=True),
        # Its own name keeps a score on training data out of every test2016 column.
        dev_name="dev2017",
        dev=test2016,
        tests={"test2017": forum.tests["test2017"]},
    )


def _read_checked(source: ForumSource, folder: Path) -> pd.DataFrame:
    path = source.fetch(folder)
    try:
        table = read_semeval(path, source.anonymous)
    except StudyError as error:
        raise StudyError(f"{error} {source.remedy}") from None
    pairs, good = int(table.label.count()), int(table.label.sum())
    if (len(table), pairs, good) != (source.pairs, source.pairs, source.good):
        raise StudyError(
            f"{path} has {pairs:,} labelled pairs, {good:,} of them Good, where {source.pairs:,} "
            f"and {source.good:,} are expected. {source.remedy}"
        )
    return table
