"""Users' files: properties 16 to 21."""

import csv
import io
import json
import zipfile

import openpyxl
import pandas as pd
import pytest

from cqa_utils.data.datasets import SAMPLE
from cqa_utils.errors import StudyError
from cqa_utils.files import limits
from cqa_utils.files.candidates import Layout, read_candidates
from cqa_utils.files.output import appended, write_csv

HEADER = ["question_id", "question", "answer_id", "answer", "label", "note"]
ANSWERS = ["NA", "null", "007", "1e5", "3/4", 'Café; "€5", isn’t it?\nYes']  # noqa: RUF001
ROWS = [["007", "Où?", text[:3], text, str(at % 2), "None"] for at, text in enumerate(ANSWERS)]


def delimited(rows, delimiter=",", end="\n"):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter, lineterminator=end).writerows(rows)
    return stream.getvalue()


def read(tmp_path, text, name="mine.csv", encoding="utf-8", labelled=True, **layout):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return read_candidates(tmp_path / name, Layout(**layout), labelled)


def check_is_clean(found):
    assert found.shown.to_numpy().tolist() == ROWS
    assert list(found.table.answer) == ANSWERS
    assert (set(found.table.question_id), list(found.table.label)) == ({"007"}, [0, 1] * 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_every_way_of_saving_reads_the_same(tmp_path, encoding, delimiter):
    header = [name.replace("_", " ").title() for name in HEADER]
    rows = [["Our forum, 2026"], [], header, *ROWS[:2], [], [""] * 6, *ROWS[2:]]
    check_is_clean(read(tmp_path, delimited(rows, delimiter, "\r\n"), encoding=encoding))


def test_json_lines_keep_numbers_as_written(tmp_path):
    lines = "\n\n".join(json.dumps(dict(zip(HEADER, row, strict=True))) for row in ROWS)
    check_is_clean(read(tmp_path, lines.replace('"1e5"', "1e5").replace('"1"', "1"), "mine.jsonl"))
    with pytest.raises(StudyError, match="row 12, needs the columns question and answer"):
        read(tmp_path, lines + '\n{"question": "Q"}', "mine.jsonl")


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_excel(tmp_path):
    rows = [["Title"], [], HEADER, *([*row[:4], int(row[4]), row[5]] for row in ROWS)]
    check_is_clean(
        read_candidates(workbook(tmp_path / "a.xlsx", notes=[["hi"]], data=rows), labelled=True)
    )
    both = workbook(tmp_path / "b.xlsx", one=rows, two=rows)
    with pytest.raises(StudyError, match=r"one, two\. Choose with --sheet"):
        read_candidates(both)
    check_is_clean(read_candidates(both, Layout(sheet="two"), labelled=True))


def test_a_tsv_with_no_quoting_keeps_its_quotation_marks(tmp_path):
    found = read(
        tmp_path, 'question\tanswer\nQ\t"Yes" he said\nQ\t"No\nQ\tx', "a.tsv", labelled=False
    )
    assert list(found.table.answer) == ['"Yes" he said', '"No', "x"]


def test_labels_in_every_spelling(tmp_path):
    labels = ["1", "TRUE", " yes", "Good", "0", "false", "No", "PotentiallyUseful", "Bad"]
    rows = [["question", "answer", "label"], *(["Q", "A", label] for label in labels)]
    assert list(read(tmp_path, delimited(rows)).table.label) == [1] * 4 + [0] * 5


def test_columns_can_be_mapped_and_a_question_given_once(tmp_path):
    text = "id,Title,question,Reply\n1,Why?,junk,a\n1,,junk,b\n2,How?,junk,c"
    columns = {"question_id": "ID", "question": "title", "answer": "Reply"}
    assert list(read(tmp_path, text, labelled=False, columns=columns).table.question) == [
        "Why?",
        "Why?",
        "How?",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,answer,label\nQ,a,1\n\nQ,b,maybe", "row 4: the label 'maybe'"),
        ("question,answer,label\nQ,a,", "row 2: the label ''"),
        ("question,reply,label\nQ,a,1", "needs the columns question and answer.*reply"),
        ("question,answer\nQ,a", "no label column"),
        (
            "question,answer,answer_id,label\nQ,a,7,1\nQ,b,7,0",
            "row 3: the answer_id '7' is repeated",
        ),
        ("question_id,question,answer,label\n1,Q,a,1\n1,R,b,0", "row 3: .*another question"),
        ("question,answer,label\nQ,a,1\n,b,0", "row 3: the question is empty"),
        ("question,answer,label\nQ,a, and b,1", "row 2: it has 4 cells"),
        ('question,answer,label\nQ,"a,1\nQ,b,0', "row 2: its quotation marks"),
        ("question,answer,Answer,label\nQ,a,b,1", "two columns named answer"),
        ("question,answer,label\n", "no rows"),
        ("", "needs the columns"),
        ("question,A,B,answer\nQ,2,4,2", "row 2: the answer '2' could mean A or B"),
        ("question,A,B,C,answer\nQ,x,y,,C", "row 2: the answer 'C' names no option"),
    ],
)
def test_a_fault_is_named_with_its_file_and_row(tmp_path, text, message):
    with pytest.raises(StudyError, match=f"mine.csv.*{message}"):
        read(tmp_path, text)


def test_an_exam_sheet_becomes_a_row_an_option(tmp_path):
    found = read(
        tmp_path,
        "Question;A;B;C;D;Answer;topic\nQ1;3/4;NA;x;y;b;sums\nQ2;red;blue;green;;Green;art",
    )
    assert list(found.table.answer) == ["3/4", "NA", "x", "y", "red", "blue", "green"]
    assert list(found.table.label) == [0, 1, 0, 0, 0, 0, 1]
    assert list(found.shown.iloc[-1][["topic", "option", "option_text"]]) == ["art", "C", "green"]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("dev2016.xml", 160),
        ("exams/dev.jsonl", 96),
        ("exams/sciq-test.json", 40),
        ("exams/sciq-train.json", 80),
    ],
)
def test_the_studys_own_layouts(name, rows):
    assert read_candidates(SAMPLE / name, labelled=True).table.label.count() == rows


def test_unlabelled_semeval_is_ranked_but_not_trained_on(tmp_path):
    text = (SAMPLE / "dev2016.xml").read_text(encoding="utf-8").replace("RELC_RELEVANCE2RELQ", "X")
    assert len(read(tmp_path, text, "a.xml", labelled=False).table) == 160
    with pytest.raises(StudyError, match="has no labels"):
        read(tmp_path, text, "a.xml")


POSTS = """<posts>
<row Id="1" PostTypeId="1" AcceptedAnswerId="4" Title="T"
 Body="&lt;p&gt;a &amp;lt; b&lt;/p&gt;" OwnerUserId="8"/>
<row Id="2" PostTypeId="1" Title="Open" Body=""/>
<row Id="3" PostTypeId="2" ParentId="1" Body="no"/>
<row Id="4" PostTypeId="2" ParentId="1" Body="yes" OwnerUserId="9"/>
<row Id="7" PostTypeId="4"/>
<row Id="5" PostTypeId="2" ParentId="2" Body="hm"/>
<row Id="6" PostTypeId="2" ParentId="99" Body=""/>
</posts>"""


def test_stack_exchange(tmp_path, capsys):
    shown = read(tmp_path, POSTS, "Posts.xml", "utf-8-sig").shown
    assert shown[["question", "answer", "author", "label"]].to_numpy().tolist() == [
        ["a < b", "no", "", "0"],
        ["a < b", "yes", "9", "1"],
        ["", "hm", "", ""],
    ]
    assert "1 answers to absent questions" in capsys.readouterr().err


def test_entities_are_not_expanded_without_bound(tmp_path):
    nested = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(9))
    text = f'<!DOCTYPE posts [<!ENTITY e0 "ha">{nested}]>' + POSTS.replace("yes", "&e9;")
    with pytest.raises(StudyError, match="is not XML"):
        read(tmp_path, text, "Posts.xml")


def test_input_past_a_limit_is_refused(tmp_path, monkeypatch):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(StudyError, match="the limit is 500"):
        read_candidates(tmp_path / "huge.csv")
    with pytest.raises(StudyError, match="2,001 answers"):
        read(tmp_path, "question,answer\n" + "Q,a\n" * 2001, labelled=False)
    with zipfile.ZipFile(tmp_path / "dense.xlsx", "w") as archive:
        archive.writestr("sheet", "")
        archive.infolist()[0].file_size = 2 * limits.MAX_BYTES
    with pytest.raises(StudyError, match="the limit is 500"):
        read_candidates(tmp_path / "dense.xlsx")
    monkeypatch.setattr(limits, "MAX_CANDIDATES", 2)
    with pytest.raises(StudyError, match="over 2 answers"):
        read(tmp_path, delimited([HEADER, *ROWS]))


def test_written_text_is_no_formula_and_no_column_is_lost():
    frame = pd.DataFrame(
        {"=x": ["=1+1", "@bob", "- a", "-5", "a\rb"], "Score": "7", "input_score": ""}
    )
    write_csv(appended(frame, score=0.5), stream := io.StringIO(newline=""))
    header, *rows = csv.reader(io.StringIO(stream.getvalue(), newline=""))
    assert header == ["'=x", "input_input_Score", "input_score", "score"]
    assert [row[0] for row in rows] == ["'=1+1", "'@bob", "'- a", "-5", "a\rb"]
