import functools
import hashlib
import http.server
import shutil
import threading
import zipfile

import pandas as pd
import pytest

from cqa_utils.data.datasets import SAMPLE, load_dataset, printed_2017_split
from cqa_utils.data.facts import recurs
from cqa_utils.data.semeval import read_semeval
from cqa_utils.data.sources import FORUM_FILES, Source
from cqa_utils.errors import StudyError
from tests.tiny import cqa

THREAD = """<Thread><RelQuestion RELQ_ID="007" RELQ_USERID="U1"><RelQSubject>Café</RelQSubject>
<RelQBody/></RelQuestion>
<RelComment RELC_ID="c1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>None</RelCText>
</RelComment><RelComment RELC_ID="c2" RELC_USERID="U9" RELC_USERNAME="anonymous"
RELC_RELEVANCE2RELQ="Bad"><RelCText>a &amp; <b>b</b></RelCText></RelComment></Thread>"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "forum.xml").write_bytes(text.encode(encoding))
    return read_semeval(tmp_path / "forum.xml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_stays_as_written(tmp_path, encoding):
    table = read(tmp_path, f"<xml>{THREAD}</xml>", encoding)
    assert table.loc[0, ["question_id", "subject", "question", "author"]].tolist() == [
        "007",
        "Café",
        "",
        "U2",
    ]
    assert table.answer.tolist() == ["None", "a & b"]
    assert table.label.tolist() == [1, 0]
    assert pd.isna(table.author[1])


def test_nested_layout_skips_repeats(tmp_path):
    repeat = THREAD.replace(
        "<Thread>", '<Thread SubtaskA_Skip_Because_Same_As_RelQuestion_ID="007">'
    )
    assert len(read(tmp_path, f"<xml><OrgQuestion>{THREAD}{repeat}</OrgQuestion></xml>")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"<xml>{THREAD[:200]}", "cut short"),
        ("<html><p>Not found</p></html>", "not a SemEval file"),
        (f"<xml>{THREAD.replace('Good', 'Great')}</xml>", "line 3: the label 'Great'"),
        (f"<xml>{THREAD.replace('RELC_ID', 'ID')}</xml>", "line 3: <RelComment> has no RELC_ID"),
        (f"<xml>{THREAD * 2}</xml>", "c1 twice"),
    ],
)
def test_bad_xml_names_the_file_and_the_fault(tmp_path, text, message):
    with pytest.raises(StudyError, match=f"forum.xml.*{message}"):
        read(tmp_path, text)


def test_entities_are_not_fetched(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    entity = f'<!DOCTYPE xml [<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>'
    assert (
        "private"
        not in read(tmp_path, f"{entity}<xml>{THREAD.replace('None', '&e;')}</xml>").answer[0]
    )


def test_a_training_limit_is_exact_and_keeps_posting_order():
    whole = load_dataset("sample")
    part = whole.with_train_limit(100).train
    assert len(part) == 100
    assert (
        part.answer_id.tolist()
        == whole.train.answer_id[whole.train.answer_id.isin(part.answer_id)].tolist()
    )


def test_real_splits_have_the_published_sizes(real_data):
    forum = load_dataset("semeval", real_data)
    assert [len(table) for table in forum.splits.values()] == [36198, 2440, 3270, 2930]
    assert [len(table) for table in printed_2017_split(forum).splits.values()] == [
        39468,
        3270,
        2930,
    ]
    assert 0.1 < forum.train.author.isna().mean() < 0.2
    assert recurs(forum.tests["test2017"], forum.tests["test2016"]).sum() == 10


@pytest.mark.parametrize(("fault", "message"), [("other", "labelled pairs"), ("cut", "cut short")])
def test_a_wrong_real_file_stops_the_run_with_a_message(tmp_path, fault, message):
    """The first file has no checksum, so its counts are all that guards it."""
    for source in FORUM_FILES:
        (tmp_path / source.path).parent.mkdir(exist_ok=True)
        shutil.copy(SAMPLE / "dev2016.xml", tmp_path / source.path)
    first = tmp_path / FORUM_FILES[0].path
    if fault == "cut":
        first.write_bytes(first.read_bytes()[:5000])
    error = cqa(
        "run",
        "--profile",
        "compact",
        "--model",
        "match-lstm",
        "--data",
        tmp_path,
        "--out",
        tmp_path / "out",
        succeeds=False,
    )
    assert all(part in error for part in (first.name, message, "Delete it", FORUM_FILES[0].url))
    assert not (tmp_path / "out" / "runs").exists()


@pytest.fixture
def server(tmp_path):
    """The address of a loopback server that has a.txt, and a zip that holds it."""
    served = tmp_path / "served"
    served.mkdir()
    (served / "a.txt").write_text("content")
    with zipfile.ZipFile(served / "a.zip", "w") as archive:
        archive.write(served / "a.txt", "a.txt")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=served)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.mark.parametrize(
    ("name", "checksum"), [("a.txt", hashlib.sha256(b"content").hexdigest()), ("a.zip", None)]
)
def test_a_missing_file_is_downloaded(tmp_path, server, name, checksum):
    path = Source("set/a.txt", f"{server}/{name}", checksum).fetch(tmp_path)
    assert path.read_text() == "content"
    assert list(path.parent.iterdir()) == [tmp_path / "set" / "a.txt"]


@pytest.mark.parametrize(
    ("name", "cause"), [("a.txt", "wrong checksum"), ("gone.txt", "HTTPError")]
)
def test_a_failed_download_says_what_to_do_and_leaves_nothing(tmp_path, server, name, cause):
    with pytest.raises(StudyError, match=f"a.txt.*{cause}.*{server}/{name}.*put it in .*set"):
        Source("set/a.txt", f"{server}/{name}", "0" * 64).fetch(tmp_path)
    assert not list((tmp_path / "set").iterdir())


def test_an_altered_file_is_refused_and_left_alone(tmp_path, server):
    (tmp_path / "a.txt").write_text("mine")
    with pytest.raises(StudyError, match=r"a\.txt is cut short or altered"):
        Source("a.txt", f"{server}/a.txt", "0" * 64).fetch(tmp_path)
    assert (tmp_path / "a.txt").read_text() == "mine"
