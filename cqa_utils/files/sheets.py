"""Rows of text under a header, from CSV, TSV, Excel or JSON. No value is ever converted."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd

from cqa_utils.errors import StudyError
from cqa_utils.files.limits import MAX_BYTES, check_bytes, check_candidates
from cqa_utils.storage import read_text

WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}
JSON = {".jsonl", ".ndjson", ".json"}
DELIMITERS = ",;\t|"
HEADER_WITHIN = 30  # Rows. Those above the header are a title.
Rows = Iterable[tuple[int, list[str]]]
IsHeader = Callable[[Collection[str]], bool]


def canonical(name: str) -> str:
    """ "Question ID" and "question_id" are one name."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def read_sheet(
    path: Path, is_header: IsHeader, wanted: str, sheet: str | None = None
) -> pd.DataFrame:
    """The first table whose `canonical` names satisfy `is_header`, indexed by row number.

    `wanted` names those columns for the message if there is none.
    """
    check_bytes(path, path.stat().st_size)
    if path.suffix.lower() in JSON:
        rows = _json_rows(path)
        for number, row in rows.items() or [(1, {})]:
            if not is_header([canonical(name) for name in row]):
                raise _no_header(f"{path}, row {number},", wanted, list(row))
        return pd.DataFrame(rows.values(), index=list(rows), dtype=str).fillna("")
    readings = _worksheets(path, sheet) if path.suffix.lower() in WORKBOOKS else _delimited(path)
    found: list[str] = []
    fullest: list[str] = []
    for name, reading in readings.items():
        for _, cells in islice(reading(False), HEADER_WITHIN):
            if is_header([canonical(cell) for cell in cells]):
                found.append(name)
                break
            fullest = fullest or ([] if sum(map(bool, cells)) < 2 else cells)
    if not found:
        raise _no_header(path, wanted, fullest)
    if len(found) > 1 and path.suffix.lower() in WORKBOOKS:
        raise StudyError(f"{path} has a table on each of {', '.join(found)}. Choose with --sheet.")
    return _below(path, readings[found[0]](True), is_header)


def _below(path: Path, rows: Rows, is_header: IsHeader) -> pd.DataFrame:
    header: list[str] = []
    kept: dict[int, list[str]] = {}
    for number, cells in rows:
        if not header:
            header = cells if is_header([canonical(cell) for cell in cells]) else []
            named = max((at + 1 for at, name in enumerate(header) if name.strip()), default=0)
        elif cells == header:
            raise StudyError(f"{path}, row {number}: the header is repeated. Remove that row.")
        elif any(cell.strip() for cell in cells):
            if len(cells) < named or any(cell.strip() for cell in cells[len(header) :]):
                raise StudyError(
                    f"{path}, row {number}: it has {len(cells)} cells and the header "
                    f"{len(header)}. Put text with the delimiter or a line break in double quotes."
                )
            kept[number] = (cells + [""] * len(header))[: len(header)]
            check_candidates(path, len(kept))
    if not kept:
        raise StudyError(f"{path} has no rows below its header.")
    frame = pd.DataFrame(kept.values(), index=list(kept), columns=header, dtype=str)
    return frame.loc[
        :, [bool(name.strip()) or any(frame.iloc[:, at]) for at, name in enumerate(header)]
    ]


def _delimited(path: Path) -> dict[str, Callable[[bool], Rows]]:
    """The file as each delimiter would have it; the header decides between them."""
    text = read_text(path)
    csv.field_size_limit(MAX_BYTES)

    def parse(delimiter: str, strict: bool, quoting: Any) -> Iterator[tuple[int, list[str]]]:
        lines, number = io.StringIO(text, newline=""), 0
        reader = csv.reader(
            lines, delimiter=delimiter, quoting=quoting, strict=strict, skipinitialspace=True
        )
        try:
            for number, cells in enumerate(reader, start=1):
                yield number, cells
        except csv.Error as error:
            raise StudyError(
                f"{path}, row {number + 1}: its quotation marks do not pair up ({error}). "
                'Within a quoted cell, write " as "".'
            ) from None

    def reading(delimiter: str) -> Callable[[bool], Rows]:
        # Tab-separated files are often written with no quoting at all.
        cells = re.finditer(r'(?:^|\t)("(?:[^"]|"")*+"?)([^\t\r\n]?)', text, re.MULTILINE)
        bare = delimiter == "\t" and any(each[2] or not each[1][1:].endswith('"') for each in cells)
        return lambda strict: parse(
            delimiter, strict, csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL
        )

    return {delimiter: reading(delimiter) for delimiter in DELIMITERS}


def _worksheets(path: Path, only: str | None) -> dict[str, Callable[[bool], Rows]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                check_bytes(path, sum(member.file_size for member in archive.infolist()))
        book = CalamineWorkbook.from_path(path)
        if only is not None and only not in book.sheet_names:
            raise StudyError(f"{path} has no sheet {only!r}, only {', '.join(book.sheet_names)}.")
        grids = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
            if only in {None, name}
        }
    except (CalamineError, zipfile.BadZipFile) as error:
        raise StudyError(f"{path} is cut short or is not a workbook ({error}).") from None

    def reading(grid: list[list[Any]]) -> Callable[[bool], Rows]:
        return lambda _: enumerate(([_shown(cell) for cell in row] for row in grid), start=1)

    return {name: reading(grid) for name, grid in grids.items()}


def _shown(cell: Any) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _json_rows(path: Path) -> dict[int, dict[str, str]]:
    """One object a line, or one array of them. Numbers stay as they were written."""
    text, rows = read_text(path), {}
    whole = text.lstrip().startswith("[")
    for number, line in enumerate([text] if whole else io.StringIO(text, newline=None), start=1):
        if not line.strip():
            continue
        try:
            typed, written = json.loads(line), json.loads(line, parse_int=str, parse_float=str)
            both = zip(typed, written, strict=True) if whole else [(typed, written)]
            for at, (values, texts) in enumerate(both):
                rows[number + at] = {
                    name: _json_text(values[name], texts[name]) for name in dict.keys(values)
                }
        except (ValueError, TypeError, RecursionError) as error:
            cause = "it is not an object" if isinstance(error, TypeError) else error
            raise StudyError(
                f"{path}, row {number}: this is not a row of JSON ({cause})."
            ) from None
        check_candidates(path, len(rows))
    return rows


def _json_text(value: Any, written: Any) -> str:
    if isinstance(written, str):
        return written
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _no_header(path: Path | str, wanted: str, seen: list[str]) -> StudyError:
    names = ", ".join(name[:30] for name in seen[:12] if name) or "none"
    return StudyError(
        f"{path} needs the columns {wanted}; it has: {names}. "
        "Name yours with --column, as in --column question=Title."
    )
