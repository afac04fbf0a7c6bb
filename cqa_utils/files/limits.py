"""The size limits on users' files."""

from pathlib import Path

from cqa_utils.errors import StudyError

MAX_BYTES = 500_000_000
MAX_STREAMED_BYTES = 2_000_000_000  # A Stack Exchange dump, which is never in memory whole.
MAX_CANDIDATES = 1_000_000
MAX_ANSWERS = 2_000  # To one question.


def check_bytes(path: Path, size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise StudyError(
            f"{path} holds {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f}. Split it."
        )


def check_candidates(path: Path, count: int) -> None:
    if count > MAX_CANDIDATES:
        raise StudyError(
            f"{path} has over {MAX_CANDIDATES:,} answers, which is the limit. Split it."
        )
