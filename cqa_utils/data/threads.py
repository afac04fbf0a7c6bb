"""What is known of an answer from its place in its thread. Rows are in posting order."""

import numpy as np
import pandas as pd

FEATURES = [
    *("earliness", "log_position", "log_thread_length", "by_asker", "anonymous"),
    *("authors_first_post", "log_authors_posts", "follows_own_post", "follows_asker"),
    *("asker_is_next", "asker_returns"),
]


def thread_features(table: pd.DataFrame) -> pd.DataFrame:
    """What a thread's order and authors say of each answer, with no text read.

    A missing author is anonymous: never the asker, and never the same as another author. An
    exam's options have no order and no authors, so all their features are zero.
    """
    posts = table.reindex(columns=["question_id", "asker", "author"]).reset_index(drop=True)
    by_asker = posts.author.notna() & (posts.author == posts.asker)
    named = pd.factorize(posts.author)[0]
    person = pd.Series(np.where(named < 0, -1 - posts.index, named))
    askers, theirs = (
        by_asker.groupby(posts.question_id),
        person.groupby([posts.question_id, person]),
    )
    position = askers.cumcount() + 1
    features = {
        "earliness": 1 / position,
        "log_position": np.log(position),
        "log_thread_length": np.log(askers.transform("size")),
        "by_asker": by_asker,
        "anonymous": posts.author.isna(),
        "authors_first_post": theirs.cumcount() == 0,
        "log_authors_posts": np.log(theirs.transform("size")),
        "follows_own_post": person.groupby(posts.question_id).shift() == person,
        "follows_asker": askers.shift(fill_value=False),
        "asker_is_next": askers.shift(-1, fill_value=False),
        "asker_returns": askers.transform("sum") > askers.cumsum(),
    }
    return pd.DataFrame(features)[FEATURES].astype(float) * ("option" not in table)


def whole_questions(table: pd.DataFrame) -> list[str]:
    """Each row's question, after its subject if it has one."""
    parts = table.reindex(columns=["subject", "question"]).fillna("").astype(str)
    return list((parts.subject + " " + parts.question).str.strip())
