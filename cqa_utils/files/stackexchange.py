"""A Stack Exchange dump's `Posts.xml`, read as a stream."""

from collections import defaultdict
from pathlib import Path

import pandas as pd
from lxml import etree, html

from cqa_utils.errors import StudyError
from cqa_utils.files.limits import MAX_STREAMED_BYTES, check_bytes, check_candidates

QUESTION, ANSWER = "1", "2"
COLUMNS = ["question_id", "subject", "question", "asker", "answer_id", "answer", "author", "label"]


def read_posts(path: Path) -> tuple[pd.DataFrame, int]:
    """A row an answer, in posting order, and the number of answers whose question is absent.

    The accepted answer is good and its rivals are not. A question with none has no labels.
    """
    check_bytes(path, path.stat().st_size, MAX_STREAMED_BYTES)
    questions, answers, count = {}, defaultdict(list), 0
    try:
        for _, row in etree.iterparse(path, tag="row", resolve_entities=False, no_network=True):
            kind, number, user = row.get("PostTypeId"), row.get("Id"), row.get("OwnerUserId")
            if kind == QUESTION:
                asked = row.get("Title", ""), _plain(row.get("Body", "")), user
                questions[number] = asked, row.get("AcceptedAnswerId")
            elif kind == ANSWER:
                when, text = row.get("CreationDate", ""), _plain(row.get("Body", ""))
                answers[row.get("ParentId")].append((when, number, text, user))
                check_candidates(path, count := count + 1)
            row.clear()
            while row.getprevious() is not None:
                del row.getparent()[0]
    except etree.XMLSyntaxError as error:
        raise StudyError(f"{path} is cut short or is not XML: {error.msg}.") from None
    rows = []
    for number, (asked, accepted) in questions.items():
        posts = sorted(answers[number], key=lambda post: post[0])
        labelled = any(post[1] == accepted for post in posts)
        for _, *post in posts:
            rows.append((number, *asked, *post, int(post[0] == accepted) if labelled else None))
    if not rows:
        raise StudyError(f"{path} has no question with an answer. Give the dump's Posts.xml.")
    return pd.DataFrame(rows, columns=COLUMNS), count - len(rows)


def _plain(body: str) -> str:
    return " ".join(html.fragment_fromstring(body, create_parent=True).text_content().split())
