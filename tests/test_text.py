import gzip
import json
import math
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from gensim.models import KeyedVectors

from cqa_utils.errors import StudyError
from cqa_utils.text import corpus
from cqa_utils.text.tokens import Pairs, is_stop_word, tokenize
from cqa_utils.text.vectors import pretrained_vectors, read_vectors

VECTORS = "Visa 9 9\nvisa 1 2\n. . . 3 4\nDoha 5 6\n"


def test_tokens():
    assert tokenize("Cafe\u0301\u00a0ok") == ["café", "ok"]
    assert tokenize("Hi; it\u2019s <b>$5</b> :) x<y") == [
        "hi",
        ",",
        "it's",
        "$",
        "5",
        ":)",
        "x",
        "<",
        "y",
    ]
    assert [is_stop_word(word) for word in ("the", "don't", "...", "visa")] == [
        True,
        True,
        True,
        False,
    ]


def test_two_questions_under_one_id_stay_apart():
    pairs = Pairs.of(pd.DataFrame({"question_id": "1", "question": ["a", "b", "a"], "answer": "x"}))
    assert [pairs.questions[at] for at in pairs.thread] == [["a"], ["b"], ["a"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", VECTORS.encode()),
        ("fasttext.vec", ("4 2\n" + VECTORS.replace("\n", " \n")).encode()),
        ("windows.txt", VECTORS.replace("\n", "\r\n").encode("utf-8-sig")),
        ("packed.txt.gz", gzip.compress(VECTORS.encode())),
    ],
)
def test_vectors_in_any_text_form(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    vectors = pretrained_vectors(str(tmp_path / name))
    assert vectors.lookup(["visa", ". . .", "doha"]).tolist() == [[1, 2], [3, 4], [5, 6]]
    np.testing.assert_array_equal(vectors.lookup(["new"])[0], vectors.lookup(["other", "new"])[1])


def test_binary_vectors_by_gensim_data_name(tmp_path, monkeypatch):
    source = KeyedVectors(2)
    source.add_vectors(["visa"], [[1, 2]])
    source.save_word2vec_format(str(tmp_path / "word2vec-google-news-300.gz"), binary=True)
    monkeypatch.setattr("gensim.downloader.load", lambda name, return_path: tmp_path / f"{name}.gz")
    assert pretrained_vectors("word2vec-google-news-300").lookup(["visa"]).tolist() == [[1, 2]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (VECTORS[:-3], "line 4"),
        ("9 2\n" + VECTORS, "ends after 4 words"),
        ("<html>", "line 1"),
        ("", "ends after 0"),
    ],
)
def test_bad_vectors_name_the_file(tmp_path, content, message):
    (tmp_path / "v.txt").write_text(content)
    with pytest.raises(StudyError, match=f"v.txt.*{message}"):
        read_vectors(tmp_path / "v.txt")


def test_glove_cut_at_a_line_end_is_noticed(tmp_path):
    (tmp_path / "vectors").mkdir()
    (tmp_path / "vectors" / "glove.840B.300d.txt").write_text("the" + " 0.1" * 300 + "\n")
    with pytest.raises(StudyError, match="cut short"):
        pretrained_vectors("glove", tmp_path)


def test_changed_vectors_are_read_again(tmp_path):
    for value in (1, 2):
        (tmp_path / "v.txt").write_text(f"visa {value} 0\n")
        os.utime(tmp_path / "v.txt", (0, 0))
        assert read_vectors(tmp_path / "v.txt").lookup(["visa"])[0, 0] == value


def test_idf_follows_the_corpus():
    documents = [["the", "visa"], ["the"], ["the", "car"], ["the", "car"]]
    assert corpus.Corpus(documents).idf(["the", "car", "new"]) == pytest.approx(
        [0, math.log(2), math.log(4)]
    )
    assert corpus.Corpus(documents[2:]).idf(["car"]) == [0]


def test_fasttext_is_the_same_under_any_hash_seed(tmp_path):
    code = (
        "from cqa_utils.text.corpus import Corpus;"
        "print(Corpus([list('abcdefghij')] * 50).fasttext(['a', 'unseen']).matrix.tolist())"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code],
            env=os.environ | {"PYTHONHASHSEED": seed, "CQA_CACHE": str(tmp_path / seed)},
        )
        for seed in "12"
    )
    assert first == second
    assert np.abs(json.loads(first)).sum(axis=1).all()


def test_the_unannotated_corpus_loses_held_out_threads(tmp_path, monkeypatch):
    threads = [
        {
            "RelQuestion": {"RelQSubject": subject, "RelQBody": "Where, please?"},
            "RelComments": [{"RelCText": reply}],
        }
        for subject, reply in (("Visa", "Secret"), ("Car", "Here"))
    ]
    (tmp_path / "corpus.gz").write_bytes(
        gzip.compress("\n".join(map(json.dumps, threads)).encode())
    )
    monkeypatch.setattr("gensim.downloader.load", lambda name, return_path: tmp_path / "corpus.gz")
    documents = corpus.unannotated_documents([tokenize("Visa where; please")])
    assert documents == [["car", "where", ",", "please", "?"], ["here"]]
