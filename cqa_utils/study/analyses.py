"""What a record keeps beyond scores, because it needs the labels or the trained weights."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from cqa_utils.scoring.tasks import EXAM
from cqa_utils.study.attention import measure_attention, measure_word_weights
from cqa_utils.study.manifest import DATASETS
from cqa_utils.study.materials import Materials
from cqa_utils.text.tokens import Pairs, with_swapped_questions


def per_question(ranker: Any, materials: Materials, split: str, scores: np.ndarray) -> pd.DataFrame:
    """The task's measures of each question, and whichever analyses the model and data allow."""
    dataset, pairs = materials.dataset, materials.pairs[split]
    table = dataset.task.per_question(pairs.table, scores)
    table.insert(0, "split", split)
    if dataset.task is not EXAM:
        if ranker.attends and split in dataset.tests:
            table = table.join(measure_attention(ranker, pairs, scores), on="question_id")
        if ranker.reads_authors:
            bare = pairs.table.drop(columns=["asker", "author"], errors="ignore")
            without = dataset.task.per_question(bare, ranker.score_table(bare))
            table["ap_no_metadata"] = without[dataset.task.column]
    elif materials.settings.swap_questions:
        swapped = Pairs.of(with_swapped_questions(pairs.table), keep=True)
        misled = ranker.score(swapped).round(6)
        table["swapped"] = EXAM.per_question(pairs.table, misled)[EXAM.column]
        choices = (_choices(pairs, each) for each in (scores, misled))
        table["changed"] = 100 * table.question_id.map(pd.Series.ne(*choices))
        if ranker.weighs_words and split == dataset.dev_name:
            table = table.join(measure_word_weights(ranker, pairs, swapped), on="question_id")
    return table


def kept_examples(ranker: Any, materials: Materials) -> dict[str, Any]:
    """By answer id, the attention that the figures draw."""
    examples: dict[str, Any] = {}
    ids = DATASETS[materials.dataset.name].examples
    for pairs in materials.scored.values():
        wanted = pairs.table.answer_id.isin(ids) | pairs.table.question_id.isin(ids)
        if not wanted.any():
            continue
        chosen = pairs.select(np.flatnonzero(wanted))
        names = list(chosen.table.answer_id)
        if ranker.attends:
            examples |= {names[row]: asdict(each) for row, each in ranker.align(chosen, keep=True)}
        elif ranker.weighs_words:
            for row, (words, weights) in enumerate(ranker.word_weights(chosen)):
                question = chosen.questions[chosen.thread[row]]
                examples[names[row]] = {"question": question, "answer": words, "weights": weights}
    return examples


def _choices(pairs: Pairs, scores: np.ndarray) -> pd.Series:
    """By question id, the text of the top option."""
    best = pairs.table.assign(score=scores).sort_values("score", kind="stable")
    return best.groupby("question_id").answer.last()
