"""Counts of a run's errors by kind of answer. They need labels, which a record does not hold."""

import numpy as np
import pandas as pd

from cqa_utils.text.tokens import Pairs

LENGTHS = {"0-9": 0, "10-19": 10, "20-39": 20, "40-79": 40, "80+": 80}


def error_counts(
    pairs: Pairs, scores: np.ndarray, decisions: np.ndarray
) -> dict[str, dict[str, list[int]]]:
    """By position, length and author: [answers, Good, missed, wrongly chosen, rivals, misordered].

    An answer's rivals are its question's answers with the other label.
    """
    table = pairs.table.reindex(columns=["question_id", "label", "asker", "author"]).assign(
        score=scores
    )
    good, threads = table.label == 1, table.groupby("question_id")
    below = threads.score.rank(method="first", ascending=False) - 1
    below -= table.groupby(["question_id", "label"]).score.rank(method="first", ascending=False) - 1
    rivals = threads.label.transform("size") - table.groupby(
        ["question_id", "label"]
    ).label.transform("size")
    misordered = below.where(good, rivals - below)
    counts = pd.concat(
        [good | True, good, good & ~decisions, ~good & decisions, rivals, misordered], axis=1
    )
    lengths = [len(answer) for answer in pairs.answers]
    groups = {
        "position": (threads.cumcount() + 1).clip(upper=10),
        "length": pd.cut(lengths, [*LENGTHS.values(), np.inf], right=False, labels=list(LENGTHS)),
        "by_asker": table.author.notna() & (table.author == table.asker),
    }
    return {
        name: {
            str(key): list(map(int, row))
            for key, row in counts.groupby(by, observed=True).sum().iterrows()
        }
        for name, by in groups.items()
    }
