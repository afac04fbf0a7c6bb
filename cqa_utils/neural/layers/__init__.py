"""The registered layers that the notebooks' builders use. `layout` explains their shapes."""

from cqa_utils.neural.layers.alignment import (
    Condense,
    FeatureWiseAlignment,
    PairTokens,
    SoftAlignment,
)
from cqa_utils.neural.layers.encoders import (
    LSTM,
    CharacterLSTM,
    Encoder,
    Lookup,
    TunedVectors,
    Window,
)
from cqa_utils.neural.layers.match import Guide, MatchLSTM, SupervisedAttention
from cqa_utils.neural.layers.pooling import (
    FlatDense,
    LocalPool,
    PerPair,
    PerToken,
    Pool,
    TokenSoftmax,
    Unpack,
)

__all__ = [
    "LSTM",
    "CharacterLSTM",
    "Condense",
    "Encoder",
    "FeatureWiseAlignment",
    "FlatDense",
    "Guide",
    "LocalPool",
    "Lookup",
    "MatchLSTM",
    "PairTokens",
    "PerPair",
    "PerToken",
    "Pool",
    "SoftAlignment",
    "SupervisedAttention",
    "TokenSoftmax",
    "TunedVectors",
    "Unpack",
    "Window",
]
