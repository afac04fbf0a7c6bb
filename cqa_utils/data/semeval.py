"""The reader of SemEval Task 3's XML files."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from lxml import etree

from cqa_utils.errors import StudyError

LABELS = {"Good": 1, "PotentiallyUseful": 0, "Bad": 0, "NotGood": 0}
UNLABELLED = {"", "?"}
REPEAT = "SubtaskA_Skip_Because_Same_As_RelQuestion_ID"
COLUMNS = [
    *("question_id", "question", "answer_id", "answer", "label"),
    *("subject", "asker", "author", "category", "grade"),
]


def read_semeval(path: Path | str, anonymous: str | None = None) -> pd.DataFrame:
    """One row a comment, in posting order, from either of the task's layouts.

    `question` is the body, `grade` the label as written and `label` 1 for Good. Anonymous posters
    share one id but are not one person, so their `asker` or `author` is missing. They are known by
    the name "anonymous" or, in files without names, by the id given as `anonymous`.
    """
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(Path(path).read_bytes(), parser)
        rows = [row for thread in root.iter("Thread") for row in _comments(thread, anonymous)]
    except OSError as error:
        raise StudyError(f"Cannot read {path}: {error.strerror}.") from None
    except etree.XMLSyntaxError as error:
        raise StudyError(f"{path} is cut short or is not XML: {error.msg}.") from None
    except ValueError as error:
        raise StudyError(f"{path}, {error}.") from None
    if not rows:
        raise StudyError(f"{path} has no <Thread> with a <RelComment>: it is not a SemEval file.")
    table = pd.DataFrame(rows, columns=COLUMNS)
    if len(repeats := table.answer_id[table.answer_id.duplicated()]):
        raise StudyError(f"{path} has the comment id {repeats.iloc[0]} twice.")
    return table


def _comments(thread: etree._Element, anonymous: str | None) -> Iterator[tuple[object, ...]]:
    if thread.get(REPEAT):
        return
    question = thread.find("RelQuestion")
    if question is None:
        raise ValueError(f"line {thread.sourceline}: the thread has no <RelQuestion>")
    question_id, category = _required(question, "RELQ_ID"), question.get("RELQ_CATEGORY")
    subject, body = _text(question, "RelQSubject"), _text(question, "RelQBody")
    asker = _user(question, "RELQ", anonymous)
    for comment in thread.iter("RelComment"):
        grade = comment.get("RELC_RELEVANCE2RELQ", "")
        if grade not in LABELS and grade not in UNLABELLED:
            known = ", ".join(LABELS)
            raise ValueError(f"line {comment.sourceline}: the label {grade!r} is none of {known}")
        answer_id, answer = _required(comment, "RELC_ID"), _text(comment, "RelCText")
        label, author = LABELS.get(grade), _user(comment, "RELC", anonymous)
        yield question_id, body, answer_id, answer, label, subject, asker, author, category, grade


def _required(element: etree._Element, attribute: str) -> str:
    if not (value := element.get(attribute)):
        raise ValueError(f"line {element.sourceline}: <{element.tag}> has no {attribute}")
    return str(value)


def _text(element: etree._Element, tag: str) -> str:
    return "".join(text for child in element.iter(tag) for text in child.itertext())


def _user(element: etree._Element, prefix: str, anonymous: str | None) -> str | None:
    user: str | None = element.get(f"{prefix}_USERID")
    return None if user == anonymous or element.get(f"{prefix}_USERNAME") == "anonymous" else user
