"""`cqa rank`: a probability and a rank for every row of a file."""

import sys

import numpy as np
import pandas as pd
from tqdm import tqdm

from cqa_utils.files.candidates import Candidates
from cqa_utils.files.output import appended
from cqa_utils.ranker import Ranker

CHUNK = 2_000  # Pairs. Whole questions are scored a chunk at a time, which bounds memory.


def rank_candidates(ranker: Ranker, candidates: Candidates) -> pd.DataFrame:
    """The file's rows in their own order, with `score` and each one's `rank` in its question."""
    table = candidates.table
    scores = raw_scores(ranker, table)
    ranks = pd.Series(-scores).groupby(table.question_id).rank(method="first").astype(int)
    probabilities = [float(f"{each:.7g}") for each in ranker.calibration.probability(scores)]
    return appended(candidates.shown, score=probabilities, rank=ranks)


def raw_scores(ranker: Ranker, table: pd.DataFrame) -> np.ndarray:
    thread, scores = pd.factorize(table.question_id)[0], np.zeros(len(table))
    chunk = (np.cumsum(np.bincount(thread)) // CHUNK)[thread]
    quiet = len(table) <= CHUNK and not sys.stderr.isatty()
    with tqdm(
        total=len(table), unit="pair", delay=1, **({"disable": True} if quiet else {})
    ) as bar:
        for rows in table.groupby(chunk).indices.values():
            scores[rows] = ranker.score_table(table.iloc[rows].reset_index(drop=True))
            bar.update(len(rows))
    return scores.round(6)
