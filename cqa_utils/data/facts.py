"""Facts about a data set, stored once so that the report needs no data."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from cqa_utils.storage import atomically, write_json
from cqa_utils.text.tokens import Pairs, vocabulary


def thread_keys(table: pd.DataFrame) -> pd.Series:
    """By question id, the question's letters and digits, which outlast a change of id."""
    threads = table.drop_duplicates("question_id").set_index("question_id")
    return (threads.subject + threads.question).map(lambda text: re.sub(r"\W|_", "", text.lower()))


def recurs(table: pd.DataFrame, other: pd.DataFrame) -> pd.Series:
    """By question id: whether the same question is in `other`."""
    return thread_keys(table).isin(thread_keys(other))


def table_1(train: Sequence[Pairs], dev: Pairs, test: Pairs) -> dict[str, float]:
    """Ha et al.'s statistics. Lengths and vocabulary are in our tokens, over all splits."""
    splits = {id(pairs): pairs for pairs in (*train, dev, test)}.values()
    return {
        "train": sum(map(len, train)),
        "dev": len(dev),
        "test": len(test),
        "body_length": round(
            float(np.mean([len(text) for pairs in splits for text in pairs.bodies])), 1
        ),
        "answer_length": round(
            float(np.mean([len(text) for pairs in splits for text in pairs.answers])), 1
        ),
        "vocabulary": len(vocabulary(text for pairs in splits for text in pairs.documents)),
    }


def write_facts(pairs: Mapping[str, Pairs], checksums: Mapping[str, str], folder: Path) -> None:
    """`facts.json` has counts; `questions.csv` a row a held-out question, with no text."""
    train, dev, test2016, test2017 = (
        pairs[name] for name in ("train", "dev2016", "test2016", "test2017")
    )
    questions = [
        pd.DataFrame(
            {
                "split": name,
                "category": split.table.groupby("question_id", sort=False).category.first(),
                "tokens": [len(question) for question in split.questions],
                "recurs_in_train": recurs(split.table, train.table),
            }
        )
        for name, split in pairs.items()
        if name != "train"
    ]
    with atomically(folder / "questions.csv") as draft:
        pd.concat(questions).to_csv(draft, lineterminator="\n")
    counts = {
        name: {
            "threads": len(split.bodies),
            "pairs": len(split),
            "good": int(split.table.label.sum()),
        }
        for name, split in pairs.items()
    }
    years = {
        "2016": table_1([train], dev, test2016),
        "2017": table_1([train, test2016], test2016, test2017),
    }
    write_json(
        folder / "facts.json", {"inputs": dict(checksums), "splits": counts, "table1": years}
    )
