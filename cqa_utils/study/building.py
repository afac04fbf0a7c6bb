"""Calling a notebook's builder."""

import inspect
from typing import Any

from cqa_utils.errors import StudyError
from cqa_utils.ranker import Ranker, as_ranker
from cqa_utils.study.cells import Builder
from cqa_utils.study.materials import Materials


def build(builder: Builder, materials: Materials, seed: int = 0) -> Ranker:
    ranker = as_ranker(call_builder(builder, materials, seed))
    ranker.assemble(materials, seed)
    return ranker


def call_builder(builder: Builder, materials: Materials, seed: int, **more: Any) -> Any:
    """Call `builder` with what its parameters name: any setting, `lexicon`, `seed` or `more`."""
    from cqa_utils.neural.inputs import Lexicon, start_afresh

    start_afresh(seed)
    known = dict(materials.settings, seed=seed, **more)
    parameters = inspect.signature(builder).parameters
    if "lexicon" in parameters:
        known["lexicon"] = Lexicon.of(materials)
    for name, parameter in parameters.items():
        if name not in known and parameter.default is parameter.empty:
            raise StudyError(
                f"{builder.__name__} takes {name!r}, which is no setting. Give it a default."
            )
    return builder(**{name: known[name] for name in parameters if name in known})
