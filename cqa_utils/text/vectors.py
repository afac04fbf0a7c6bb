"""Word vectors: read once from any vectors file, then memory-mapped from the cache."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from cqa_utils.data.sources import GLOVE, data_folder
from cqa_utils.errors import StudyError
from cqa_utils.storage import cached, file_checksum, read_json, write_json

GLOVE_WORDS = 342_918  # The smallest copy in use: the lower-case entries that spaCy packs.


@dataclass(frozen=True)
class WordVectors:
    """`matrix[i]` belongs to `words[i]`. `checksum` names the input that they came from."""

    words: list[str]
    matrix: np.ndarray
    checksum: str = ""

    @property
    def dimensions(self) -> int:
        return int(self.matrix.shape[1])

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def lookup(self, words: Sequence[str], unknown: str = "random") -> np.ndarray:
        """[words, dimensions]. An unknown word gets "zeros", or a "random" vector of its own."""
        rows = np.array([self.index.get(word, -1) for word in words], dtype=int)
        found = np.array(self.matrix[rows], dtype="float32")
        spread = self.matrix[:1000].std() if unknown == "random" else 0.0
        for at in np.flatnonzero(rows < 0):
            random = np.random.default_rng(zlib.crc32(words[int(at)].encode(errors="replace")))
            found[at] = random.normal(0, spread, self.dimensions)
        return found

    def nearest(self, word: str, among: Sequence[str], count: int = 6) -> list[str]:
        """The words of `among` with the highest cosine to `word`."""
        others = [other for other in among if other != word and other in self.index]
        cosines = unit_length(self.lookup(others)) @ self.lookup([word])[0]
        return [others[at] for at in np.argsort(-cosines)[:count]]

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        write_json(folder / "words.json", {"checksum": self.checksum, "words": self.words})
        np.save(folder / "matrix.npy", self.matrix)

    @classmethod
    def load(cls, folder: Path) -> "WordVectors":
        return cls(matrix=np.load(folder / "matrix.npy", "r"), **read_json(folder / "words.json"))


def unit_length(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def pretrained_vectors(name: str, data: Path | str | None = None) -> WordVectors:
    """`glove`, the path of a vectors file, or the name of a model in gensim-data."""
    if name == "glove":
        path = GLOVE.fetch(data_folder(data))
        vectors = read_vectors(path)
        if len(vectors.words) < GLOVE_WORDS or vectors.dimensions != 300:
            raise StudyError(f"{path} is cut short or is not GloVe 840B. {GLOVE.remedy}")
        return vectors
    path = Path(name).expanduser()
    if not path.is_file() and (path.suffix in {".txt", ".vec", ".bin", ".gz"} or path.name != name):
        raise StudyError(f"There is no vectors file {path}. Check the path.")
    return read_vectors(path if path.is_file() else gensim_data(name))


def gensim_data(name: str) -> Path:
    """The file of a gensim-data model or corpus, downloaded on first use."""
    import gensim.downloader

    try:
        return Path(gensim.downloader.load(name, return_path=True))
    except (OSError, ValueError) as error:
        raise StudyError(
            f"{name!r} is not a file, and gensim-data could not supply it ({error}). "
            "Check the name and the network."
        ) from None


def read_vectors(path: Path) -> WordVectors:
    """Read GloVe, word2vec or fastText vectors, as text or word2vec binary, gzipped or not.

    Tokens are lower case, so words are too: a lower-case entry wins, else the first cased one.
    """

    def convert(folder: Path) -> None:
        rows: dict[str, np.ndarray] = {}
        try:
            for word, vector in _entries(path):
                if word == word.lower() or word.lower() not in rows:
                    rows[word.lower()] = vector
            matrix = np.stack(list(rows.values()))
        except (ValueError, EOFError, OSError) as error:
            raise StudyError(
                f"{path} is cut short or is not a vectors file ({error}). Get a whole copy."
            ) from None
        WordVectors(list(rows), matrix, file_checksum(path)).save(folder)

    # The change time moves with every write, so the file need not be hashed at each use.
    status = path.stat()
    key = (str(path.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return WordVectors.load(cached("vectors", key, convert, public=True))


def _entries(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    # gensim-data names its one binary model without a ".bin".
    if ".bin" in path.suffixes or path.name.startswith("word2vec-google-news"):
        from gensim.models import KeyedVectors

        vectors = KeyedVectors.load_word2vec_format(path, binary=True)
        yield from zip(vectors.index_to_key, vectors.vectors, strict=True)
        return
    # gensim's text reader fails on the tokens with spaces in GloVe 840B.
    dimensions, promised, count = 0, 0, 0
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, start=1):
            if not (line := line.rstrip()):
                continue
            if not dimensions:
                fields = line.split(" ")
                if len(fields) == 2 and all(map(str.isdigit, fields)):
                    promised, dimensions = map(int, fields)
                    continue
                dimensions = max(len(fields) - 1, 1)
            word, *numbers = line.rsplit(" ", dimensions)
            try:
                vector = np.array(numbers, dtype="float32").reshape(dimensions)
            except ValueError:
                raise ValueError(f"line {number} is not a word and {dimensions} numbers") from None
            count += 1
            yield word, vector
    if count < max(promised, 1):
        raise ValueError(f"it ends after {count} words")
