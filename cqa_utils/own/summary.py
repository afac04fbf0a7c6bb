"""The short report of `cqa train`: the model beside rankings that need no training."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from cqa_utils.data.library import plain
from cqa_utils.data.threads import whole_questions
from cqa_utils.report.table import Table
from cqa_utils.scoring.significance import estimate
from cqa_utils.study.records import Record
from cqa_utils.text.tokens import is_stop_word

SHUFFLES = 20


def summarise(record: Record, tables: Mapping[str, pd.DataFrame]) -> str:
    """Markdown. It holds counts and scores, and none of the user's text."""
    task, test = record.task, tables["test"]

    def per_question(*scores: np.ndarray) -> np.ndarray:
        return np.mean(
            [task.per_question(test, each)[task.column] for each in scores], 0, keepdims=True
        )

    ours = record.questions[record.questions.split == "test"][[task.column]].to_numpy().T
    baselines = {
        "Random order": per_question(*np.random.default_rng(0).random((SHUFFLES, len(test)))),
        "The file's order": per_question(-test.row.to_numpy(float)),
        "Longest answer first": per_question(test.answer.str.len().to_numpy(float)),
        "Most words shared with the question": per_question(_shared_words(test)),
    }
    rows = [{"ranking": record["model"], f"test {task.label}": estimate(ours).text(sign="")}]
    leads = {name: estimate(ours, scores) for name, scores in baselines.items()}
    for name, scores in baselines.items():
        shown = {
            f"test {task.label}": estimate(scores).text(sign=""),
            "model's lead": leads[name].text(),
        }
        rows.append({"ranking": name} | shown)
    unbeaten = [name.lower() for name, lead in leads.items() if lead.low <= 0]
    sizes = ", ".join(f"{table.question_id.nunique():,} {split}" for split, table in tables.items())
    caption = "In percent, with 95% intervals over the test questions, for this one seed."
    return "\n".join(
        [
            f"# {record['model']} on your data\n",
            f"Questions: {sizes}. The epoch was chosen, and the probabilities calibrated, on dev "
            f"({task.label} {record['metrics']['dev'][task.metric]:.2f}). "
            "Nothing was chosen on test.\n",
            Table(caption, rows).markdown(),
            f"The model is not clearly better than: {'; '.join(unbeaten)}.\n"
            if unbeaten
            else "The model is clearly better than every baseline.\n",
        ]
    )


def _shared_words(table: pd.DataFrame) -> np.ndarray:
    def words(text: str) -> set[str]:
        return {word for word in plain(text).split() if not is_stop_word(word)}

    pairs = zip(whole_questions(table), table.answer, strict=True)
    return np.array([len(words(question) & words(answer)) for question, answer in pairs], float)
