"""What the study's notebooks share. Importing it is cheap: libraries load where they are used."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cqa_utils.ranker import Ranker


def load_ranker(folder: Path | str) -> "Ranker":
    """Open a saved ranker, to call its `rank(question, answers)`."""
    from cqa_utils import ranker

    return ranker.load_ranker(folder)
