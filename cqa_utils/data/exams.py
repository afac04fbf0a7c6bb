"""The readers of multiple-choice exams: ARC's and OpenBookQA's layout, and SciQ's."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import numpy as np
import pandas as pd

from cqa_utils.errors import StudyError
from cqa_utils.storage import read_text

COLUMNS = ["question_id", "question", "answer_id", "answer", "label", "option"]
DISTRACTORS = ("distractor1", "distractor2", "distractor3")
Row = tuple[Any, ...]


def read_arc(path: Path | str) -> pd.DataFrame:
    """One row an option, from JSON Lines. Keys may be letters or numbers, or absent."""
    rows: list[Row] = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            item = json.loads(line)
            asked = item["question"]
            options = [(str(each["label"]), str(each["text"])) for each in asked["choices"]]
            rows += option_rows(str(item["id"]), asked["stem"], options, item.get("answerKey"))
        except (ValueError, KeyError, TypeError) as error:
            raise StudyError(f"{path}, line {number}: {_fault(error)}.") from None
    return exam_table(rows, path)


def read_sciq(path: Path | str) -> pd.DataFrame:
    """One row an option, in an order that the question's text fixes. `support` is never read.

    Where a file has only `question` and `answer`, distractors are other questions' answers.
    """
    rows: list[Row] = []
    try:
        items = json.loads(read_text(path))
        answers = [str(item.get("correct_answer") or item["answer"]) for item in items]
        for number, (item, right) in enumerate(zip(items, answers, strict=True), start=1):
            random = np.random.default_rng(zlib.crc32(item["question"].encode()))
            if "correct_answer" in item:
                texts = [right, *(str(item[name]) for name in DISTRACTORS)]
            else:
                texts = _with_distractors(right, answers, random)
            order = list(random.permutation(len(texts)))
            options = [(ascii_uppercase[at], texts[taken]) for at, taken in enumerate(order)]
            key = ascii_uppercase[order.index(0)]
            rows += option_rows(str(number), item["question"], options, key)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise StudyError(f"{path} is not a whole SciQ file: {_fault(error)}.") from None
    return exam_table(rows, path)


def option_rows(
    question_id: str, question: str, options: Sequence[tuple[str, str]], key: Any
) -> Iterator[Row]:
    """The rows of one question, from its (name, text) options. With no `key` they lack labels."""
    names = [name for name, _ in options]
    if len(set(names)) < max(len(names), 2):
        raise ValueError(f"a question needs two or more options with distinct names, not {names}")
    if key not in (None, "") and str(key) not in names:
        raise ValueError(f"the key {key!r} is none of the options {', '.join(names)}")
    for name, text in options:
        label = None if key in (None, "") else int(name == str(key))
        yield question_id, question, name, text, label, name


def exam_table(rows: Iterable[Row], path: Path | str) -> pd.DataFrame:
    """The `option` column marks a table as an exam, whose order of rows means nothing."""
    table = pd.DataFrame(rows, columns=COLUMNS)
    if table.empty:
        raise StudyError(f"{path} has no questions.")
    if len(repeats := table.question_id[table.duplicated(["question_id", "answer_id"])]):
        raise StudyError(f"{path} has the question id {repeats.iloc[0]} twice.")
    return table


def _with_distractors(right: str, answers: list[str], random: np.random.Generator) -> list[str]:
    """Drawn as often as they are right, so that an option's frequency gives nothing away."""
    texts = {right.lower(): right}
    for at in random.choice(len(answers), min(len(answers), 50), replace=False):
        texts.setdefault(answers[at].lower(), answers[at])
    return list(texts.values())[: 1 + len(DISTRACTORS)]


def _fault(error: Exception) -> str:
    return f"the field {error} is missing" if isinstance(error, KeyError) else str(error)
