"""The official scorer's files: `question_id answer_id rank score true|false`."""

import gzip
import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cqa_utils.errors import StudyError
from cqa_utils.scoring.metrics import official_metrics
from cqa_utils.storage import decode

LAYOUT = "question_id answer_id rank score true|false"
TABLES = {".xml", ".json", ".jsonl", ".ndjson", ".xlsx", ".xlsm", ".xls", ".ods"}


class Line(NamedTuple):
    question_id: str
    answer_id: str
    score: float
    good: bool


def format_lines(lines: Iterable[Line]) -> str:
    """The scorer ignores the rank column, so it is 0, as in the teams' runs."""
    return "".join(f"{q}\t{a}\t0\t{score}\t{str(good).lower()}\n" for q, a, score, good in lines)


def is_official(path: Path) -> bool:
    """False for the files that only the readers of users' tables and XML can take."""
    if path.suffix.lower() in {".csv", ".tsv"}:
        return (
            _text(path)
            .lstrip()
            .split("\n", 1)[0]
            .strip()
            .strip('"')
            .lower()
            .endswith(("true", "false"))
        )
    return path.suffix.lower() not in TABLES


def read_lines(path: Path) -> list[Line]:
    """Read a gold or predictions file, gzipped or not."""
    lines: dict[tuple[str, str], Line] = {}
    for number, text in enumerate(_text(path).splitlines(), start=1):
        if fields := [field.strip('"') for field in text.split()]:
            try:
                line = _parse(fields)
                if lines.setdefault(line[:2], line) is not line:
                    raise ValueError(f"answer {line.answer_id} is listed a second time")
            except ValueError as error:
                raise StudyError(
                    f"{path}, line {number}: {error}. Lines must be: {LAYOUT}"
                ) from None
    if not lines:
        raise StudyError(f"{path} has no lines of text. Lines must be: {LAYOUT}")
    return list(lines.values())


def score_files(gold: Path, predictions: Path) -> dict[str, float]:
    """All seven metrics. `gold` is in the same format, or is a labelled SemEval XML file."""
    labels, lines = _read_gold(gold), read_lines(predictions)
    predicted = [line[:2] for line in lines]
    for ids, others, fault in (
        (predicted, labels, f"has answers that are not in {gold}"),
        (labels, set(predicted), f"lacks answers that are in {gold}"),
    ):
        if stray := [each for each in ids if each not in others]:
            raise StudyError(
                f"{predictions} {fault}: {len(stray):,}, starting with {' '.join(stray[0])}. "
                "Check that both files are whole and are for the same split."
            )
    question_ids, _, scores, decisions = zip(*lines, strict=True)
    return official_metrics(question_ids, [labels[each] for each in predicted], scores, decisions)


def _read_gold(path: Path) -> dict[tuple[str, str], bool]:
    if path.suffix.lower() != ".xml":
        return {line[:2]: line.good for line in read_lines(path)}
    from cqa_utils.data.semeval import read_semeval

    table = read_semeval(path)
    if table.label.isna().any():
        raise StudyError(f"{path} has comments with no label, so it cannot be the gold file.")
    return dict(
        zip(zip(table.question_id, table.answer_id, strict=True), table.label == 1, strict=True)
    )


def _text(path: Path) -> str:
    try:
        return decode(
            gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        )
    except (OSError, EOFError) as error:
        raise StudyError(
            f"Cannot read {path}: {getattr(error, 'strerror', None) or error}."
        ) from None


def _parse(fields: list[str]) -> Line:
    if len(fields) != len(LAYOUT.split()):
        raise ValueError(f"it has {len(fields)} fields, not 5, between tabs or spaces")
    question_id, answer_id, _, score, decision = fields
    try:
        number = float(score)
    except ValueError:
        number = math.nan
    if math.isnan(number):
        raise ValueError(f"the score {score!r} is not a number such as 0.25")
    if decision.lower() not in {"true", "false"}:
        raise ValueError(f"{decision!r} is neither true nor false")
    return Line(question_id, answer_id, number, decision.lower() == "true")
