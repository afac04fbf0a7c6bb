"""`cqa score` on tables: a labelled file against the output of `cqa rank`."""

from pathlib import Path

import pandas as pd

from cqa_utils.errors import StudyError
from cqa_utils.files.candidates import Candidates, Layout, read_candidates
from cqa_utils.files.output import as_text
from cqa_utils.files.sheets import canonical, read_sheet
from cqa_utils.scoring.official import is_official, read_lines
from cqa_utils.scoring.tasks import task_of

IDS = ["question_id", "answer_id"]


def score_tables(gold: Path, predictions: Path, layout: Layout) -> dict[str, float]:
    """Rows are matched by their ids or, failing those, their text, in any order.

    A score above one half counts as a decision for Good. Questions with no labels are left out.
    """
    labels = _read_gold(gold, layout)
    predicted = _read_predictions(predictions, labels.key)
    ours, theirs = _keys(labels.shown[labels.key]), _keys(predicted.iloc[:, : len(labels.key)])
    for keys, others, fault in (
        (theirs, ours, f"has answers that are not in {gold}"),
        (ours, theirs, f"lacks answers that are in {gold}"),
    ):
        if len(stray := keys[~keys.isin(others)]):
            first = " / ".join(part[:40] for part in stray[0][:-1])
            raise StudyError(f"{predictions} {fault}: {len(stray):,}, starting with {first}.")
    table = labels.table.iloc[ours.get_indexer(theirs)]
    known = table.label.notna().to_numpy()
    scores, decisions = (predicted[name].to_numpy()[known] for name in ("score", "good"))
    return task_of(table).measure(table[known], scores, decisions)


def _read_gold(path: Path, layout: Layout) -> Candidates:
    if not is_official(path):
        return read_candidates(path, layout, labelled=True)
    table = pd.DataFrame(read_lines(path)).rename(columns={"good": "label"})
    return Candidates(table, table, IDS)


def _read_predictions(path: Path, key: list[str]) -> pd.DataFrame:
    """The `key` columns, then `score` and `good`."""
    if is_official(path):
        return pd.DataFrame(read_lines(path))
    needed = [*(canonical(as_text(name)) for name in key), "score"]
    frame = read_sheet(path, lambda names: set(needed) <= set(names), ", ".join(needed))
    names = [canonical(name) for name in frame]
    *named, written = (frame.iloc[:, names.index(name)] for name in needed)
    scores = pd.to_numeric(written.str.replace(",", "."), errors="coerce")
    if scores.isna().any():
        row = scores.isna().idxmax()
        raise StudyError(f"{path}, row {row}: the score {written[row]!r} is not a number.")
    return pd.concat(named, axis=1).assign(score=scores, good=scores > 0.5)


def _keys(named: pd.DataFrame) -> pd.MultiIndex:
    """A repeated row is told from its twin by its turn."""
    texts = [
        named.iloc[:, at].map(as_text).str.split().str.join(" ") for at in range(named.shape[1])
    ]
    return pd.MultiIndex.from_arrays([*texts, texts[0].groupby(texts).cumcount()])
