"""A trained encoder's outputs on its run's own splits, kept beside its checkpoint."""

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from cqa_utils.storage import atomically, digest
from cqa_utils.transformer.stage import Arrays


class Memory:
    """Only the `tables` named here are kept, so nothing that a user ranks later is written."""

    def __init__(self, folder: Path = Path(), tables: Iterable[pd.DataFrame] = ()) -> None:
        self.paths = {key: folder / f"{key}.npz" for key in map(_key, tables)}

    def recall(self, table: pd.DataFrame, encode: Callable[[], Arrays]) -> Arrays:
        if not self.paths or (path := self.paths.get(_key(table))) is None:
            return encode()
        if not path.exists():
            with atomically(path) as draft:
                np.savez(draft, allow_pickle=False, **encode())
        with np.load(path) as archive:
            return dict(archive)


def _key(table: pd.DataFrame) -> str:
    return digest(table.reindex(columns=["subject", "question", "answer"]).to_numpy().tolist())
