"""Features of the words as they are written."""

import re
from difflib import SequenceMatcher

import numpy as np
from scipy import sparse

from cqa_utils.features.extractor import Extractor, Matrix, bags, content_stems
from cqa_utils.ranker import Training
from cqa_utils.text.tokens import Pairs, Tokens, is_stop_word

# Each is searched for in an answer's tokens, joined by spaces.
CUES = {
    name: re.compile(pattern)
    for name, pattern in {
        "asks": r"\?",
        "ends_asking": r"\?$",
        "exclaims": r"!",
        "trails_off": r"\.\.",
        "thanks": r"\b(thank\w*|thanx|thx|tnx|appreciate\w*)\b",
        "laughs": r"\b(lo+l\w*|(ha){2,}\w*|(he){2,}\w*|lmao|rofl)\b",
        "smiles": r"[:;=]-?[)(dp]",
        "link": r"https?:|www\.|\.com\b",
        "at_sign": r"@",
        "digits": r"\d",
        "long_number": r"\d{6}",
        "yes_or_no": r"^(yes|yeah|yep|no|nope)\b",
        "advises": (
            r"\b(try|check|go to|call|contact|ask|suggest|recommend|should"
            r"|you can|you need)\b"
        ),
        "unsure": r"\b(maybe|not sure|no idea|don'?t know)\b",
        "first_person": r"\b(i|my|me)\b",
        "second_person": r"\b(you|your|u|ur)\b",
    }.items()
}


class Heuristics(Extractor):
    """The answer's length, and signs of advice, thanks, jokes, questions and links."""

    def transform(self, pairs: Pairs) -> Matrix:
        def features(answer: Tokens) -> list[float]:
            text, content = " ".join(answer), sum(not is_stop_word(word) for word in answer)
            sizes = np.log1p([len(answer), content, len(text)])
            return [
                *sizes,
                content / max(len(answer), 1),
                *(bool(cue.search(text)) for cue in CUES.values()),
            ]

        return np.array([features(answer) for answer in pairs.answers], dtype=float)


class WordMatch(Extractor):
    """The n-grams and the longest run of stems shared with the subject, and with the question."""

    def transform(self, pairs: Pairs) -> Matrix:
        answers = [content_stems(answer) for answer in pairs.answers]
        blocks = []
        for texts in (pairs.subjects, pairs.questions):
            asked = [content_stems(text) for text in texts]
            blocks.append(
                [
                    _overlaps(asked[at], answer)
                    for at, answer in zip(pairs.thread, answers, strict=True)
                ]
            )
        return np.hstack(blocks)


class TfidfCosine(Extractor):
    """The cosine of the question's and the answer's tf-idf vectors over content stems."""

    def fit(self, training: Training) -> Matrix:
        counts = bags(training.materials.train.documents)
        self.state["idf"] = np.log((1 + counts.shape[0]) / (1 + (counts > 0).sum(axis=0))).astype(
            "float32"
        )
        self.learn(training)
        return super().fit(training)

    def learn(self, training: Training) -> None:
        """Whatever a subclass learns from the tf-idf vectors."""

    def tfidf(self, texts: list[Tokens]) -> sparse.csr_array:
        from sklearn.preprocessing import normalize

        return sparse.csr_array(normalize(bags(texts).multiply(self.state["idf"]).tocsr()))

    def transform(self, pairs: Pairs) -> Matrix:
        return (
            self.tfidf(pairs.questions)[pairs.thread]
            .multiply(self.tfidf(pairs.answers))
            .sum(axis=1)[:, None]
        )


def _overlaps(question: Tokens, answer: Tokens) -> list[float]:
    """For n = 1, 2, 3: Jaccard's index, and the share of each text's n-grams that the other has."""
    features: list[float] = []
    for n in (1, 2, 3):
        asked, answered = (
            {*zip(*(text[at:] for at in range(n)), strict=False)} for text in (question, answer)
        )
        shared = len(asked & answered)
        features += [shared / max(len(whole), 1) for whole in (asked | answered, asked, answered)]
    longest = SequenceMatcher(None, question, answer, autojunk=False).find_longest_match().size
    return [*features, np.log1p(longest)]
