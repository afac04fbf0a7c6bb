"""Any supported file as the one table of candidates, beside the columns that it came with."""

import re
import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from string import ascii_lowercase

import pandas as pd
from lxml import etree

from cqa_utils.data import semeval
from cqa_utils.data.exams import Row, exam_table, option_rows, read_arc, read_sciq
from cqa_utils.errors import StudyError
from cqa_utils.files.limits import MAX_ANSWERS, check_bytes, check_candidates
from cqa_utils.files.output import appended
from cqa_utils.files.sheets import JSON, canonical, read_sheet
from cqa_utils.files.stackexchange import read_posts
from cqa_utils.storage import read_text

OPTIONS = list(ascii_lowercase[:10])
NAMES = ["question", "answer", "label", "question_id", "answer_id", "subject", "asker", "author"]
LABELS = {"1": 1, "1.0": 1, "true": 1, "yes": 1, "0": 0, "0.0": 0, "false": 0, "no": 0}
LABELS |= {grade.casefold(): label for grade, label in semeval.LABELS.items()}


@dataclass(frozen=True)
class Layout:
    """`columns` maps our names to a table's own, and `sheet` picks a worksheet."""

    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None

    def __post_init__(self) -> None:
        if unknown := [name for name in self.columns if canonical(name) not in NAMES + OPTIONS]:
            raise StudyError(f"{unknown[0]!r} is not one of: {', '.join(NAMES)}, or A to J.")

    def theirs(self, name: str) -> str:
        """The file's name for one of ours, in `canonical` form; "" if that has another role."""
        mapped = {canonical(ours): canonical(theirs) for ours, theirs in self.columns.items()}
        return mapped.get(name, "" if name in mapped.values() else name)


@dataclass(frozen=True)
class Candidates:
    """`table` is for models. `shown` has the same rows as text; its `key` columns name each."""

    table: pd.DataFrame
    shown: pd.DataFrame
    key: list[str]


def read_candidates(
    path: Path | str, layout: Layout | None = None, labelled: bool = False
) -> Candidates:
    """Read a file of any supported layout. Labels are read, and needed, only if `labelled`."""
    path = Path(path)
    if not path.is_file():
        raise StudyError(f"There is no file {path}.")
    if path.suffix.lower() == ".xml":
        found = _whole(_read_xml(path))
    elif reader := _exam_reader(path, labelled):
        found = _whole(reader(path))
    else:
        found = _read_table(path, layout or Layout(), labelled)
    table = found.table
    check_candidates(path, len(table))
    if (sizes := table.question_id.value_counts()).iloc[0] > MAX_ANSWERS:
        question = table.question[table.question_id == sizes.index[0]].iloc[0]
        raise StudyError(
            f"{path}: {question[:60]!r} has {sizes.iloc[0]:,} answers, "
            f"and the limit is {MAX_ANSWERS:,}."
        )
    if labelled and table.label.isna().all():
        raise StudyError(f"{path} has no labels.")
    return found


def _whole(table: pd.DataFrame) -> Candidates:
    """A format that names its own fields."""
    shown = table.drop(columns="option", errors="ignore").astype({"label": "Int64"})
    return Candidates(table, shown.astype("string").fillna(""), ["question_id", "answer_id"])


def _read_xml(path: Path) -> pd.DataFrame:
    try:
        _, root = next(etree.iterparse(path, ["start"], resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError as error:
        raise StudyError(f"{path} is cut short or is not XML: {error.msg}.") from None
    if root.tag != "posts":
        check_bytes(path, path.stat().st_size)
        return semeval.read_semeval(path)
    table, orphans = read_posts(path)
    if orphans:
        print(f"{path}: {orphans:,} answers to absent questions are left out.", file=sys.stderr)
    return table


def _exam_reader(path: Path, labelled: bool) -> Callable[[Path], pd.DataFrame] | None:
    """ARC's reader or SciQ's, if the file's fields are theirs."""
    if path.suffix.lower() not in JSON:
        return None
    check_bytes(path, path.stat().st_size)
    start = read_text(path)[:100_000]
    fields = set(re.findall(r'(?<!\\)"(\w+)"\s*:', start))
    if {"stem", "choices"} <= fields:
        return read_arc
    reduced = labelled and fields == {"question_id", "question", "answer"}
    return read_sciq if start.lstrip()[:1] == "[" and (reduced or "distractor1" in fields) else None


def _read_table(path: Path, layout: Layout, labelled: bool) -> Candidates:
    def has(names: Collection[str], *ours: str) -> bool:
        return all(layout.theirs(name) in set(names) - {""} for name in ours)

    def is_header(names: Collection[str]) -> bool:
        return has(names, "question", "answer") or has(names, "question", "a", "b")

    wanted = (
        f"{layout.theirs('question')} and {layout.theirs('answer')}, or for an exam A, B and so on"
    )
    frame = read_sheet(path, is_header, wanted, layout.sheet)
    names = [canonical(name) for name in frame]
    for ours, theirs in layout.columns.items():
        if theirs and canonical(theirs) not in names:
            raise StudyError(f"{path} has no column {theirs!r} to read as {ours}.")
    given = {ours: layout.theirs(ours) for ours in NAMES + OPTIONS if has(names, ours)}
    if twice := [name for name in given.values() if names.count(name) > 1]:
        raise StudyError(f"{path} has two columns named {twice[0]}. Rename one.")
    headers = {ours: frame.columns[names.index(theirs)] for ours, theirs in given.items()}
    cells = pd.DataFrame({ours: frame[header] for ours, header in headers.items()})
    if has(names, "a", "b"):
        return _exam_sheet(path, frame, cells, headers, labelled)
    if labelled and "label" not in cells:
        raise StudyError(f"{path} has no label column. Name yours with --column label=NAME.")
    key = [
        ours if ours in cells else ours.removesuffix("_id") for ours in ("question_id", "answer_id")
    ]
    return Candidates(
        _one_row_a_candidate(path, cells, labelled).reset_index(drop=True),
        frame.reset_index(drop=True),
        [headers[ours] for ours in key],
    )


def _one_row_a_candidate(path: Path, cells: pd.DataFrame, labelled: bool) -> pd.DataFrame:
    def refuse(rows: pd.Series, fault: str, column: str = "question") -> None:
        if rows.any():
            value = cells[column][rows].iloc[0][:60]
            raise StudyError(f"{path}, row {rows.idxmax()}: {fault.format(repr(value))}.")

    given = cells.reindex(columns=NAMES).fillna("").astype(str).apply(lambda each: each.str.strip())
    table = given[["subject", "question", "answer"]].copy()
    if "question_id" in cells:
        refuse(given.question_id == "", "the question_id is empty")
        table["question_id"] = given.question_id
        # A sheet may give a question's text only once.
        for name in ("subject", "question"):
            first = (
                given[name].where(given[name] != "").groupby(given.question_id).transform("first")
            )
            other = (given[name] != "") & (given[name] != first)
            refuse(
                other, f"the question_id {{}} has another {name} in an earlier row", "question_id"
            )
            table[name] = first.fillna("")
    else:
        table["question_id"] = (
            given.groupby(["subject", "question"], sort=False).ngroup() + 1
        ).astype(str)
    refuse(table.subject + table.question == "", "the question is empty. Give it in every row")
    if "answer_id" in cells:
        table["answer_id"] = given.answer_id
        refuse(given.answer_id == "", "the answer_id is empty")
        repeated = table.duplicated(["question_id", "answer_id"])
        refuse(repeated, "the answer_id {} is repeated within its question", "answer_id")
    else:
        table["answer_id"] = table.index.astype(str)
    table["label"] = given.label.str.casefold().map(LABELS) if labelled else None
    if labelled:
        known = "1/0, true/false, yes/no or Good/PotentiallyUseful/Bad"
        refuse(table.label.isna(), f"the label {{}} is none of {known}", "label")
    people = given[["asker", "author"]]
    return table.join(
        people.where(people.apply(lambda each: ~each.str.casefold().isin(["", "anonymous"])))
    )


def _exam_sheet(
    path: Path, frame: pd.DataFrame, cells: pd.DataFrame, headers: dict[str, str], labelled: bool
) -> Candidates:
    """One row a question becomes one an option. A blank option is no option."""
    letters = list(takewhile(lambda letter: letter in cells, OPTIONS))
    if labelled and "answer" not in cells:
        raise StudyError(f"{path} has no answer column. Name yours with --column answer=NAME.")
    rows: list[Row] = []
    origin: list[int] = []
    for number, row in zip(cells.index, cells.to_dict("records"), strict=True):
        options = [(each.upper(), row[each].strip()) for each in letters if row[each].strip()]
        try:
            if not row["question"].strip():
                raise ValueError("the question is empty")
            key = _key(row["answer"].strip(), options) if labelled else None
            rows += option_rows(str(number), row["question"].strip(), options, key)
        except ValueError as error:
            raise StudyError(f"{path}, row {number}: {error}.") from None
        origin += [number] * len(options)
    table = exam_table(rows, path)
    shown = appended(
        frame.loc[origin].reset_index(drop=True), option=table.option, option_text=table.answer
    )
    return Candidates(table, shown, [headers["question"], "option"])


def _key(answer: str, options: list[tuple[str, str]]) -> str:
    """The right option's letter, from its letter, its text or its number."""
    if (letter := answer.strip("(). ").upper()) in dict(options):
        return letter
    meant = {name for name, text in options if text.casefold() == answer.casefold()}
    meant |= {name for name, _ in options if answer == str(OPTIONS.index(name.lower()) + 1)}
    if len(meant) != 1:
        problem = f"could mean {' or '.join(sorted(meant))}" if meant else "names no option"
        raise ValueError(f"the answer {answer!r} {problem}. Give the option's letter")
    return meant.pop()
