"""Measures of a model's attention over a whole split, for its run record."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from scipy.special import entr

from cqa_utils.text.tokens import Pairs, Tokens, is_stop_word

if TYPE_CHECKING:
    from cqa_utils.neural.ranker import Alignment, KerasRanker

ERASED_SHARE = 0.2


def measure_attention(ranker: "KerasRanker", pairs: Pairs, scores: np.ndarray) -> pd.DataFrame:
    """A row a question: the means, over its answers, of `measure_pair` and of the erasure test.

    `erase_top` is how far the probability of Good moves when the most attended fifth of the
    question's words is removed; `erase_random`, when as many are removed at random.
    """
    random = np.random.default_rng(0)
    measures, without_top, without_random = {}, {}, {}
    for row, alignment in ranker.align(pairs, keep=True):
        measures[row], words = measure_pair(alignment), alignment.question[:-1]
        without_top[row] = _erase(words, alignment.attention[:, :-1].sum(axis=0))
        without_random[row] = _erase(words, random.random(len(words)))
    table = pd.DataFrame.from_dict(measures, orient="index").sort_index()
    probability = ranker.calibration.probability
    for name, questions in (("erase_top", without_top), ("erase_random", without_random)):
        erased = ranker.score(pairs.with_questions([questions[row] for row in table.index]))
        table[name] = np.abs(probability(erased) - probability(scores))
    return table.groupby(pairs.table.question_id.to_numpy()).mean().round(4)


def measure_pair(alignment: "Alignment") -> dict[str, float]:
    """Where one answer's attention goes. Each `even_` measure is what uniform attention gives."""
    attention, steps = alignment.attention, len(alignment.question)
    end = np.arange(steps) == steps - 1
    stop = np.array([is_stop_word(word) for word in alignment.question]) & ~end
    from_stop = np.array([is_stop_word(word) for word in alignment.answer])
    same = (np.array(alignment.answer)[:, None] == np.array(alignment.question)) & ~from_stop[
        :, None
    ]
    repeated = same.any(axis=1)
    return {
        "on_stop": _mean(attention @ stop),
        "on_content": _mean(attention @ ~(stop | end)),
        "on_end": _mean(attention @ end),
        "even_stop": float(stop.mean()),
        "even_end": 1 / steps,
        "stop_to_end": _mean(attention[from_stop] @ end),
        "content_to_content": _mean(attention[~from_stop] @ ~(stop | end)),
        "same_word": _mean((attention * same).sum(axis=1)[repeated]),
        "even_same_word": _mean(same.mean(axis=1)[repeated]),
        "entropy": _entropy(attention),
        "guide_entropy": _entropy(alignment.guide),
        "guide_distance": _mean(np.square(attention - alignment.guide).sum(axis=1)),
    }


def measure_word_weights(ranker: "KerasRanker", pairs: Pairs, swapped: Pairs) -> pd.DataFrame:
    """A row a question: where the weights of its options go, over those of two or more words.

    `weight_moved` is the share of weight that moves to other words when the question is swapped.
    """
    measures = {}
    both = zip(ranker.word_weights(pairs), ranker.word_weights(swapped), strict=True)
    for row, ((words, weights), (_, otherwise)) in enumerate(both):
        if len(words) > 1:
            stop = np.array([is_stop_word(word) for word in words])
            measures[row] = {
                "weight_on_stop": weights @ stop,
                "even_weight_on_stop": stop.mean(),
                "weight_on_last": weights[-1],
                "even_weight_on_last": 1 / len(words),
                "weight_entropy": _entropy(weights[None]),
                "weight_moved": np.abs(weights - otherwise).sum() / 2,
            }
    table = pd.DataFrame.from_dict(measures, orient="index")
    return table.groupby(pairs.table.question_id.to_numpy()[list(measures)]).mean().round(3)


def _entropy(weights: np.ndarray) -> float:
    """The rows' mean entropy, as a share of a uniform row's."""
    return _mean(entr(weights).sum(axis=1)) / float(np.log(max(weights.shape[1], 2)))


def _mean(values: np.ndarray) -> float:
    return float(values.mean()) if len(values) else np.nan


def _erase(words: Tokens, priority: np.ndarray) -> Tokens:
    gone = set(np.argsort(-priority)[: max(round(ERASED_SHARE * len(words)), 1)])
    return [word for at, word in enumerate(words) if at not in gone]
