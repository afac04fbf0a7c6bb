"""The real data's files: where they live, and how missing ones are downloaded and checked."""

import os
import shutil
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from cqa_utils.errors import StudyError
from cqa_utils.storage import atomically, cache_folder, file_checksum

REGISTRY: dict[str, list[dict[str, Any]]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
)


@dataclass(frozen=True)
class Source:
    """A file of the data folder. `url` leads to the file itself, or to a zip that holds it."""

    path: str
    url: str
    sha256: str | None = None
    archive: str | None = None
    keep_archive: bool = False

    def fetch(self, folder: Path) -> Path:
        """The file in `folder`, downloaded if it is missing. One that is there is left alone."""
        target = folder / self.path
        if not target.exists():
            self._download(target)
        elif self.sha256 and file_checksum(target) != self.sha256:
            raise StudyError(f"{target} is cut short or altered (wrong checksum). {self.remedy}")
        return target

    @property
    def remedy(self) -> str:
        return f"Delete it to have it downloaded again, or replace it with the file at {self.url}"

    def _download(self, target: Path) -> None:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        name = PurePosixPath(self.url).name
        try:
            with atomically(target) as draft:
                if name.endswith(".zip"):
                    # One archive holds several files, so all but the very large are kept.
                    kept = cache_folder() / "archives" if self.keep_archive else draft.parent
                    archive = pooch.retrieve(self.url, None, path=kept, progressbar=True)
                    _extract(Path(archive), target.name, draft)
                else:
                    pooch.retrieve(self.url, None, draft.name, draft.parent, progressbar=True)
                if self.sha256 and file_checksum(draft) != self.sha256:
                    raise ValueError
        except (OSError, ValueError, KeyError, zipfile.BadZipFile) as error:
            cause = "wrong checksum" if type(error) is ValueError else type(error).__name__
            mirror = f" (or its makers' archive, {self.archive})" if self.archive else ""
            raise StudyError(
                f"{target.name} is missing, and downloading it failed ({cause}). "
                f"Get it from {self.url}{mirror} and put it in {target.parent}"
            ) from None


@dataclass(frozen=True, kw_only=True)
class CountedSource(Source):
    """A labelled file. A forum's has an `anonymous` user id, and an exam's a `category`."""

    split: str
    pairs: int
    good: int
    anonymous: str | None = None
    category: str | None = None


FORUM_FILES = [CountedSource(**entry) for entry in REGISTRY["semeval"]]
EXAM_FILES = [CountedSource(**entry) for entry in REGISTRY["exams"]]
TEXTBOOKS = [Source(**entry) for entry in REGISTRY["textbooks"]]
GLOVE = Source("vectors/glove.840B.300d.txt", "https://nlp.stanford.edu/data/glove.840B.300d.zip")


def _extract(archive: Path, name: str, target: Path) -> None:
    """Copy out the member called `name`, from whichever folder of the archive holds it."""
    with zipfile.ZipFile(archive) as opened, target.open("wb") as out:
        members = {PurePosixPath(member).name: member for member in opened.namelist()}
        shutil.copyfileobj(opened.open(members[name]), out)


def data_folder(given: Path | str | None = None) -> Path:
    """The folder given, else `CQA_DATA`, else one in the user's cache."""
    return Path(given or os.environ.get("CQA_DATA") or cache_folder() / "data").expanduser()
