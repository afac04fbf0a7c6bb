"""Features of an answer's place in its thread. Rows are in posting order."""

import zlib

import numpy as np
import pandas as pd

from cqa_utils.data.threads import thread_features
from cqa_utils.features.extractor import Extractor, Matrix, each_pair
from cqa_utils.features.lexical import CUES
from cqa_utils.ranker import Training
from cqa_utils.text.tokens import Pairs


class ThreadMetadata(Extractor):
    """Position, authorship, and who posts before and after."""

    def transform(self, pairs: Pairs) -> Matrix:
        return thread_features(pairs.table)


class Earliness(Extractor):
    """One over the answer's position."""

    def transform(self, pairs: Pairs) -> Matrix:
        return thread_features(pairs.table)[["earliness"]]


class Dialogue(Extractor):
    """Whether the asker thanks or asks again, in the next post or in any later one."""

    def transform(self, pairs: Pairs) -> Matrix:
        by_asker, features = thread_features(pairs.table).by_asker > 0, {}
        for cue in ("thanks", "asks"):
            said = [bool(CUES[cue].search(" ".join(answer))) for answer in pairs.answers]
            posts = (by_asker & np.array(said)).groupby(pairs.thread)
            features[f"next_{cue}"] = posts.shift(-1, fill_value=False)
            features[f"later_{cue}"] = posts.transform("sum") > posts.cumsum()
        return pd.DataFrame(features).astype(float)


class Shuffle(Extractor):
    """A random number, fixed by the seed and the pair."""

    def fit(self, training: Training) -> Matrix:
        self.state["seed"] = np.array(training.seed)
        return super().fit(training)

    def transform(self, pairs: Pairs) -> Matrix:
        keys = (zlib.crc32(repr(pair).encode()) for pair in each_pair(pairs))
        return np.array(
            [np.random.default_rng([int(self.state["seed"]), key]).random(1) for key in keys]
        )
