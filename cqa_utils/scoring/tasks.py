"""How each kind of data is scored: forum threads by SemEval's metrics, exams by accuracy."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cqa_utils.scoring.metrics import Ranking, choice_credit, official_metrics

# Splits that are scored as one, from the scores of their parts.
UNIONS = {"arc-test": ("arc-easy-test", "arc-challenge-test")}


@dataclass(frozen=True)
class Task:
    """`metric` chooses epochs and settings. It is the mean of the per-question `column`."""

    name: str
    metric: str
    label: str
    column: str

    def measure(
        self, table: pd.DataFrame, scores: np.ndarray, decisions: np.ndarray
    ) -> dict[str, float]:
        if self is FORUM:
            return official_metrics(table.question_id, table.label, scores, decisions)
        return {self.metric: float(self.per_question(table, scores)[self.column].mean())}

    def per_question(self, table: pd.DataFrame, scores: np.ndarray) -> pd.DataFrame:
        """A row a question, sorted by id, in percent."""
        if self is FORUM:
            ranking = Ranking.of(table.question_id, table.label, scores)
            columns = {"ap": ranking.average_precision, "rr": ranking.reciprocal_rank}
            return pd.DataFrame({"question_id": ranking.question_ids, **columns})
        ids, credit = choice_credit(table.question_id, table.label, scores)
        return pd.DataFrame({"question_id": ids, self.column: credit})


FORUM = Task("forum", "map", "MAP", "ap")
EXAM = Task("exam", "accuracy", "accuracy", "correct")
TASKS = {task.name: task for task in (FORUM, EXAM)}


def task_of(table: pd.DataFrame) -> Task:
    return EXAM if "option" in table else FORUM
