"""What the study's notebooks share. Importing it is cheap: libraries load where they are used."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cqa_utils.ranker import Ranker


def load_ranker(folder: Path | str | None = None, exact: bool = False) -> "Ranker":
    """Open a saved ranker, or else the ready one, to call its `rank(question, answers)`.

    A transformer scores with int8 weights in ONNX Runtime, or if `exact` with Keras, more slowly.
    """
    from cqa_utils import ranker

    return ranker.load_ranker(folder, exact)
