"""Where files live, and how they are written so that a reader never sees half of one."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

from cqa_utils.errors import StudyError

PACKAGE = Path(__file__).parent
# A checkout keeps notebooks/ and reports/ beside the package; a wheel carries them inside it.
PROJECT = PACKAGE.parent if (PACKAGE.parent / "pyproject.toml").exists() else PACKAGE / "bundled"
# By full name, since a reader's own copies lie beside them and start with the same numbers.
NOTEBOOKS = {
    name[:2]: PROJECT / "notebooks" / f"{name}.ipynb"
    for name in (
        *("01_data_statistics", "02_embeddings", "03_lstm_baselines", "04_match_lstm"),
        *("05_rival_systems", "06_exam_models", "07_thread_ranker", "08_retrieval_reader"),
        *("09_attention_heatmaps", "10_result_tables", "11_your_own_data"),
    )
}
PUBLISHED = PROJECT / "reports"
READY = PACKAGE / "ready"
PRIVATE = "CQA_PRIVATE_CACHE"


def cache_folder() -> Path:
    """`CQA_CACHE`, else the user's cache folder."""
    return Path(os.environ.get("CQA_CACHE") or platformdirs.user_cache_dir("cqa_utils"))


def output_folder(given: Path | str) -> Path:
    """The folder for a user's runs, which must lie apart from the published ones."""
    folder = Path(given).expanduser().resolve()
    if folder.is_relative_to(PUBLISHED.resolve()):
        raise StudyError(f"{given} holds the published results. Choose another output folder.")
    return folder


def digest(*parts: Any) -> str:
    """A short checksum of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def file_checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def decode(content: bytes) -> str:
    """Text that someone else saved: by its byte-order mark, else UTF-8, else Windows-1252."""
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_text(path: Path | str) -> str:
    try:
        return decode(Path(path).read_bytes())
    except OSError as error:
        raise StudyError(f"Cannot read {path}: {error.strerror}.") from None


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_json(path: Path, content: Any) -> None:
    with atomically(path) as draft:
        draft.write_text(json.dumps(content, indent=1, allow_nan=False) + "\n", encoding="utf-8")


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Yield a path at which to make a file or folder, which becomes `path` if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".draft-", dir=path.parent))
    try:
        yield scratch / path.name
        (scratch / path.name).replace(path)
    finally:
        shutil.rmtree(scratch)


@contextmanager
def private_cache(folder: Path) -> Iterator[None]:
    """Meanwhile, here and in child processes, what is made of a data set is kept in `folder`."""
    os.environ[PRIVATE] = str(folder)
    try:
        yield
    finally:
        del os.environ[PRIVATE]


def cached(kind: str, key: Any, make: Callable[[Path], object], public: bool = False) -> Path:
    """The cache's folder for `key`, which `make` fills the first time that it is asked for.

    The key must hold everything that the content depends on. Only `public` content, which is made
    of no training text, is shared with a `private_cache`.
    """
    private = None if public else os.environ.get(PRIVATE)
    folder = Path(private or cache_folder()) / kind / digest(key)
    if not folder.exists():
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                with atomically(folder) as draft:
                    draft.mkdir()
                    make(draft)
    return folder
