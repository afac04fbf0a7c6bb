"""Running one stage over a table, whichever engine computes it."""

from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from cqa_utils.machine import map_on_cores
from cqa_utils.transformer.threads import ThreadBatches

Arrays = dict[str, np.ndarray]


def run_batches(
    predict: Callable[[Arrays], Arrays],
    batches: Any,
    inputs: Collection[str],
    size: int,
    parallel: bool,
) -> Arrays:
    """Each output of `predict`, with a row a pair. `size` is an encoder's batch."""
    if isinstance(batches, ThreadBatches):
        plan, size = batches.whole_threads(), 0
    else:
        plan = batches.plan(size, "length")[::-1]

    def outputs_of(rows: np.ndarray) -> Arrays:
        batch = batches.batch(rows, size)
        return predict({name: batch[name] for name in inputs})

    gathered: Arrays = {}
    for rows, outputs in zip(
        plan, (map_on_cores if parallel else map)(outputs_of, plan), strict=True
    ):
        for name, values in outputs.items():
            if name not in gathered:
                gathered[name] = np.zeros((len(batches), values.shape[1]), "float32")
            gathered[name][rows] = values[: len(rows)]
    return gathered
