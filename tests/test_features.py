import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from cqa_utils.data.threads import thread_features
from cqa_utils.errors import StudyError
from cqa_utils.features import Dialogue, Heuristics, Translation
from cqa_utils.features.ranker import FeatureRanker
from cqa_utils.features.trees import fragments, shallow_tree
from cqa_utils.ranker import Training
from cqa_utils.text.tokens import Pairs
from tests.tiny import tiny_materials


def thread(asker, authors, answers="text"):
    return pd.DataFrame(
        {"question_id": "q", "question": "?", "asker": asker, "author": authors, "answer": answers}
    )


def test_thread_features():
    features = thread_features(thread("ann", ["bob", "ann", "bob", "bob"]))
    assert features.by_asker.tolist() == [0, 1, 0, 0]
    assert features.asker_returns.tolist() == features.asker_is_next.tolist() == [1, 0, 0, 0]
    assert features.authors_first_post.tolist() == [1, 1, 0, 0]
    assert features.follows_own_post.tolist() == [0, 0, 0, 1]


def test_anonymous_posters_are_not_one_person():
    features = thread_features(thread(None, [None, None, "bob"]))
    assert features.authors_first_post.all()
    assert not features[["by_asker", "follows_own_post", "log_authors_posts"]].to_numpy().any()


def test_only_the_askers_thanks_count():
    pairs = Pairs.of(
        thread("ann", ["bob", "cy", "ann", "cy"], ["Go", "Thanks", "Thank you", "Thanks"])
    )
    features = Dialogue().transform(pairs)
    assert features.next_thanks.tolist() == [0, 1, 0, 0]
    assert features.later_thanks.tolist() == [1, 1, 0, 0]


def test_shared_words_are_marked_up_to_their_phrase():
    found = set(fragments(shallow_tree(["renew", "the", "visas"]), {"visa"}))
    assert {"(*NNS visa)", "(*NP DT *NNS)", "(DT the)"} <= found


def test_translation_learns_which_words_answer_which(tmp_path):
    translation = Translation()
    translation.fit(Training(tiny_materials(), 0, tmp_path))
    table = pd.DataFrame(
        {"question_id": "q", "question": "visa", "answer": ["passport sponsor", "cat vet"]}
    )
    related, unrelated = translation.transform(Pairs.of(table))[:, 0]
    assert related > unrelated + 1


@pytest.mark.parametrize(
    "classifier", [LogisticRegression(), AdaBoostClassifier(DecisionTreeClassifier(max_depth=1))]
)
def test_a_classifier_kept_as_arrays_decides_as_it_did(tmp_path, classifier):
    materials, ranker = tiny_materials(), FeatureRanker([Heuristics()], [classifier])
    ranker.fit(Training(materials, 0, tmp_path))
    (scaling,) = ranker.scalings
    features = (Heuristics().transform(materials.dev) - scaling["centre"]) / scaling["scale"]
    assert (
        np.corrcoef(ranker.score(materials.dev), classifier.decision_function(features))[0, 1]
        > 1 - 1e-9
    )


def test_a_classifier_that_cannot_be_kept_is_refused(tmp_path):
    with pytest.raises(StudyError, match="neither linear nor"):
        FeatureRanker([Heuristics()], [RandomForestClassifier(2)]).fit(
            Training(tiny_materials(), 0, tmp_path)
        )
