"""A user's labelled files as training, dev and test tables that share no question."""

import sys
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from cqa_utils.data.library import plain
from cqa_utils.data.threads import whole_questions
from cqa_utils.errors import StudyError
from cqa_utils.files.candidates import Layout, read_candidates
from cqa_utils.scoring.tasks import task_of

HELD_OUT = 0.15  # Of the questions, for each of dev and test that has no file of its own.
MOST_HELD_OUT = 2_000
FEWEST = 3  # Questions in a split.


def split_files(files: Mapping[str, Path], layout: Layout) -> dict[str, pd.DataFrame]:
    """`files` has "train", and perhaps "dev" and "test". The draw is the same for every seed."""
    tables = {split: _labelled(path, layout) for split, path in files.items()}
    if len({task_of(table) for table in tables.values()}) > 1:
        raise StudyError("Some of these files are exams and some are not. Give files of one kind.")
    if {"dev", "test"} <= set(tables) and _wording(tables["dev"]).isin(
        _wording(tables["test"])
    ).all():
        raise StudyError("The dev and test files hold the same questions. Leave one of them out.")
    for split, later in (("dev", ["test"]), ("train", ["dev", "test"])):
        for other in (name for name in later if name in tables and split in tables):
            recurs = _wording(tables[split]).isin(_wording(tables[other]))
            tables[split] = _without(
                tables[split], recurs, files[split], f"are also in {files[other]}"
            )
    train = tables["train"]
    question, wordings = pd.factorize(_wording(train))
    draw = np.random.default_rng(0).permutation(len(wordings))[question]
    count, taken = int(np.clip(HELD_OUT * len(wordings), FEWEST, MOST_HELD_OUT)), 0
    for split in (name for name in ("test", "dev") if name not in tables):
        tables[split], taken = train[(draw >= taken) & (draw < taken + count)], taken + count
    tables["train"] = train[draw >= taken]
    for split, table in tables.items():
        if table.question_id.nunique() < FEWEST or table.label.nunique() < 2:
            raise StudyError(
                f"{files.get(split, files['train'])} is too small: the {split} split needs "
                f"{FEWEST} or more questions, with both good and bad answers among them."
            )
    return {split: _for_training(tables[split], split) for split in ("train", "dev", "test")}


def _labelled(path: Path, layout: Layout) -> pd.DataFrame:
    table = read_candidates(path, layout, labelled=True).table
    unlabelled = table.label.isna().groupby(table.question_id).transform("any")
    return _without(table, unlabelled, path, "lack labels").astype({"label": int})


def _without(table: pd.DataFrame, rows: pd.Series, path: Path, reason: str) -> pd.DataFrame:
    if count := table.question_id[rows].nunique():
        print(f"{path}: {count:,} questions {reason}, and are left out.", file=sys.stderr)
    return table[~rows]


def _wording(table: pd.DataFrame) -> pd.Series:
    """One question under two ids must not land on both sides of a split."""
    texts = pd.Series(whole_questions(table), table.index)
    return texts.map({text: plain(text) or text for text in texts.unique()})


def _for_training(table: pd.DataFrame, split: str) -> pd.DataFrame:
    """With ids of our own, which hold nothing of the user's, and `row` for the file's order.

    Without authors it is no thread, and its order may give the labels away, so it is shuffled.
    """
    thread = pd.factorize(table.question_id)[0]
    table = table.assign(question_id=[f"{split}-{at}" for at in thread], row=range(len(table)))
    ordered = "author" in table and table.author.notna().any()
    within = table.row if ordered else np.random.default_rng(0).random(len(table))
    return table.assign(answer_id=table.row.astype(str)).iloc[np.lexsort([within, thread])]
