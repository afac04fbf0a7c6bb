"""Everything that a run's result depends on, apart from its model, seed and input files."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from cqa_utils.errors import StudyError


class Checked(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def check(cls, values: Mapping[str, Any], typed: bool = True) -> Self:
        """An instance, or an error that names each bad value. Unless `typed`, text is converted."""
        try:
            return cls.model_validate(dict(values), strict=typed)
        except ValidationError as error:
            faults = (
                f"{each['loc'][0]} = {each['input']!r}: {each['msg']}" for each in error.errors()
            )
            raise StudyError(f"Bad parameter {'; '.join(faults)}.") from None


class Request(Checked):
    """Which run is wanted, and where its files are."""

    profile: Literal["sample", "compact", "paper"] = Field(
        default_factory=lambda: os.environ.get("CQA_PROFILE") or "sample", validate_default=True
    )
    model: str | None = None
    variant: str | None = None
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    data: str | None = None
    out: str = "output"
    save_to: str | None = None


class Settings(Checked):
    """The defaults are Ha et al.'s, as printed. `docs/settings.md` describes each.

    A new setting's default must leave earlier runs as they were: records are compared through it.
    """

    dataset: Literal["sample", "semeval", "sample-exams", "exams", "own"] = "semeval"
    split: Literal["main", "printed-2017"] = "main"
    training_sets: Literal["all", "arc", "arc+openbookqa"] = "all"
    max_train_pairs: PositiveInt | None = None
    score_tests: bool = True
    swap_questions: bool = True

    vectors: str = "glove"
    tune_vectors: bool = True
    unknown_words: Literal["random", "zeros"] = "random"
    end_token: bool = True
    corpus: Literal["train", "unannotated"] = "train"
    question_tokens: PositiveInt = 100
    answer_tokens: PositiveInt = 150
    word_characters: PositiveInt = 15

    units: PositiveInt = 400
    character_units: NonNegativeInt = 50
    bidirectional: bool = True
    pooling: Literal["mean+max", "mean", "max", "last"] = "mean+max"
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.3
    attention_weight: NonNegativeFloat = 1e-4
    guide_tfidf: bool = True
    svm_cost: PositiveFloat = 0.1
    filters: PositiveInt = 100
    filter_width: PositiveInt = 3
    local_pooling: Literal["max", "mean"] = "max"
    front_filters: NonNegativeInt = 0

    backbone: str | None = None
    depth: PositiveInt | None = None
    lora_rank: PositiveInt = 16
    backbone_dropout: Annotated[float, Field(ge=0, lt=1)] = 0.0
    question_pieces: PositiveInt = 40
    max_pieces: Annotated[int, Field(ge=8)] = 112
    precision: Literal["auto", "float32", "bfloat16"] = "auto"
    teacher: str | None = None
    ensemble: PositiveInt = 1
    head: bool = True
    metadata: bool = True
    cues: bool = True
    across_answers: bool = True
    head_loss: Literal["cross-entropy", "listwise"] = "cross-entropy"
    head_epochs: PositiveInt = 4
    useful_credit: Annotated[float, Field(ge=0, lt=0.5)] = 0.0
    search: Literal["none", "bm25", "dense", "hybrid"] = "hybrid"
    passages: PositiveInt = 4
    embedder: str = "sentence-transformers/all-MiniLM-L6-v2"

    loss: Literal["cross-entropy", "hinge", "listwise"] = "cross-entropy"
    margin: PositiveFloat = 0.2
    l2: NonNegativeFloat = 1e-4
    learning_rate: PositiveFloat = 1e-4
    schedule: Literal["constant", "cosine"] = "constant"
    batch_size: PositiveInt = 64
    batching: Literal["auto", "thread", "length"] = "auto"
    epochs: PositiveInt = 20
    patience: PositiveInt = 3
