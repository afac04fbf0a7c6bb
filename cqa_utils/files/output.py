"""Writing users' text back to them."""

import csv
import re
from collections.abc import Iterable
from itertools import chain
from typing import Any, TextIO

import pandas as pd

from cqa_utils.files.sheets import canonical

FORMULA = re.compile(r"\s*[=+\-@]")
NUMBER = re.compile(r"\s*[+-]?(\d[\d.,]*|\.\d+)?([eE][+-]?\d+)?%?\s*")


def as_text(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe in front."""
    return f"'{cell}" if FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell


def appended(frame: pd.DataFrame, **columns: Any) -> pd.DataFrame:
    """With new columns at the end. One of the user's by the same name becomes `input_<name>`."""
    taken = {*map(canonical, frame), *columns}

    def aside(name: str) -> str:
        while canonical(name) in taken:
            name = f"input_{name}"
        return name

    renamed = frame.rename(columns=lambda name: aside(name) if canonical(name) in columns else name)
    return renamed.assign(**columns)


def write_csv(frame: pd.DataFrame, stream: TextIO) -> None:
    rows: Iterable[Iterable[Any]] = chain([frame.columns], frame.itertuples(index=False))
    # With this line ending, a cell that holds either kind of line break is quoted.
    csv.writer(stream, lineterminator="\r\n").writerows(
        [as_text(str(cell)) for cell in row] for row in rows
    )
