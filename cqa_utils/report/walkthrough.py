"""What a model notebook shows of each row."""

import inspect
import textwrap
from typing import Any

import pandas as pd
from IPython.display import Markdown, display
from matplotlib.figure import Figure

from cqa_utils.data.datasets import Dataset
from cqa_utils.ranker import Ranker
from cqa_utils.report.figures import learning_curve
from cqa_utils.report.table import Table
from cqa_utils.report.theme import show
from cqa_utils.study.records import Record

EXAMPLE_TOPIC = "Visas"


def show_source(*things: Any) -> None:
    """Package code, shown where it is explained rather than repeated there."""
    source = "\n\n".join(textwrap.dedent(inspect.getsource(thing)) for thing in things)
    display(Markdown(f"```python\n{source}```"))


def show_exhibit(exhibit: Table | Figure | None) -> None:
    if exhibit is None:
        print("None of the runs behind this has been made at this profile.")
    elif isinstance(exhibit, Table):
        display(exhibit)
    else:
        show(exhibit)


def show_row(untrained: Ranker, record: Record, dataset: Dataset) -> None:
    """Shapes, learning curve, one thread ranked well and one ranked badly."""
    if parts := untrained.parts():
        display(Table("Its parts.", parts))
    if record["history"]:
        show(learning_curve(record))
    candidates = dataset.held_out[record.dev].merge(
        record.predictions(record.dev), on=["question_id", "answer_id"]
    )
    candidates = pd.DataFrame(
        {"subject": "", "category": "", "grade": candidates.label} | dict(candidates)
    )
    # One practical topic keeps the examples comparable from row to row, and fit to print.
    topical = candidates[candidates.category.str.contains(EXAMPLE_TOPIC, na=False)]
    threads = (topical if len(topical) else candidates).groupby("question_id").label.agg(["mean"])
    mixed = threads[threads["mean"].between(0.15, 0.6)].index
    questions = record.questions[record.questions.split == record.dev].set_index("question_id")
    quality = questions[record.task.column][mixed if len(mixed) else threads.index]
    by_precision = quality.sort_values(kind="stable")
    for what, at in (("Ranked well", -1), ("Ranked badly", 0)):
        thread = candidates[candidates.question_id == by_precision.index[at]]
        question = _short(
            f"{thread.subject.iloc[0]} | {thread.question.iloc[0]}".removeprefix(" | "), 240
        )
        top = thread.sort_values("score", ascending=False, kind="stable").assign(
            rank=range(1, len(thread) + 1)
        )
        # The top three, and the first Good answer wherever it stands.
        top = top[(top["rank"] <= 3) | (top.label.cumsum().eq(1) & top.label.eq(1))]
        shown = top.assign(score=top.score.round(2), answer=top.answer.map(_short))
        measure = f"{record.task.label} {by_precision.iloc[at]:.0f}"
        caption = f"{what} on {record.dev} ({measure}): {question}"
        display(Table(caption, shown[["rank", "score", "grade", "answer"]]))


def show_evidence(retriever: Any, record: Record, dataset: Dataset) -> None:
    """The first dev question answered rightly, and the first wrongly, with the evidence."""
    options = dataset.dev.merge(record.predictions(record.dev), on=["question_id", "answer_id"])
    chosen = options.loc[options.groupby("question_id", sort=False).score.idxmax()]
    for _, first in (
        chosen.drop_duplicates("label").sort_values("label", ascending=False).iterrows()
    ):
        rivals = options[options.question_id == first.question_id].sort_values(
            "score", ascending=False
        )
        found = retriever.find(list(rivals.question), list(rivals.answer)).passages
        rows = {
            "option": rivals.answer,
            "right": rivals.label.map({1: "yes", 0: ""}),
            "score": rivals.score.round(2),
            "best passages": [" | ".join(map(_short, each[:2])) for each in found],
        }
        display(
            Table(f"Answered {'rightly' if first.label else 'wrongly'}: {first.question}", rows)
        )


def _short(text: str, limit: int = 140) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
