"""Heatmaps on request, for a thread of the data or a pair that a reader types in."""

from collections.abc import Iterator
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from cqa_utils.data.datasets import Dataset
from cqa_utils.errors import StudyError
from cqa_utils.report.heatmaps import guide_and_attention, heatmaps
from cqa_utils.text.tokens import Pairs


def requested_pairs(dataset: Dataset, thread: Any, question: Any, answer: Any) -> Pairs | None:
    """The answers of the thread with that id, or the answer with it; and the typed pair, if any."""
    for name, value in (("thread", thread), ("question", question), ("answer", answer)):
        if not isinstance(value, str | None):
            raise StudyError(
                f"{name} = {value!r} must be text. With papermill, pass it with -r, not -p."
            )
    if (question is None) != (answer is None):
        raise StudyError("Give both a question and an answer.")
    tables = []
    if thread is not None:
        table = pd.concat(dataset.splits.values())
        tables.append(table[(table.question_id == thread) | (table.answer_id == thread)])
        if tables[0].empty:
            raise StudyError(
                f"The {dataset.name} data has no thread or answer with the id {thread!r}."
            )
    if question is not None:
        typed = {
            "question_id": "",
            "question": question,
            "answer_id": "Your pair",
            "answer": answer,
        }
        tables.append(pd.DataFrame([typed]))
    return Pairs.of(pd.concat(tables, ignore_index=True)) if tables else None


def explain_pairs(ranker: Any, pairs: Pairs, note: str) -> Iterator[Figure]:
    """For each pair, the guide beside the learnt attention."""
    if not ranker.attends:
        raise StudyError("That model has no word-by-word attention to draw.")
    probabilities = ranker.calibration.probability(ranker.score(pairs))
    for row, alignment in sorted(ranker.align(pairs), key=lambda found: found[0]):
        title = f"{pairs.table.answer_id.iloc[row]}: P(Good) = {probabilities[row]:.2f} ({note})"
        yield heatmaps(title, guide_and_attention(vars(alignment)))
