"""What a record says of the computer and the software that made it."""

import os
import platform
import subprocess
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import metadata
from typing import Any

from cqa_utils.storage import PROJECT

LIBRARIES = {
    "cqa-utils",
    "gensim",
    "jax",
    "keras",
    "keras-hub",
    "nltk",
    "numpy",
    "pandas",
    "scikit-learn",
    "tensorflow",
}


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_on_cores(function: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Any]:
    """`map` on a thread a core, for work that releases the interpreter's lock."""
    workers = min(available_cores(), 8)
    with ThreadPoolExecutor(workers) as pool:
        # Some at a time, so that results do not pile up in memory.
        for start in range(0, len(items), 32 * workers):
            yield from pool.map(function, items[start : start + 32 * workers])


@cache
def _cpu() -> dict[str, Any]:
    from cpuinfo import get_cpu_info

    return dict(get_cpu_info())


def has_fast_bfloat16() -> bool:
    return bool({"avx512_bf16", "amx_bf16"} & set(_cpu().get("flags", ())))


def has_vnni() -> bool:
    """Without these instructions, an x86 CPU's int8 products overflow on full-range weights."""
    return bool({"avx512_vnni", "avx_vnni", "asimddp"} & set(_cpu().get("flags", ())))


def hardware() -> dict[str, object]:
    return {
        "cpu": _cpu().get("brand_raw"),
        "cores": available_cores(),
        "system": platform.system(),
    }


def versions() -> dict[str, str]:
    installed = {each.name.replace("_", "-"): each.version for each in metadata.distributions()}
    found = {name: installed[name] for name in sorted(LIBRARIES & set(installed))}
    return {"python": platform.python_version(), **found}


def commit() -> str | None:
    """The checkout's commit, if any, ending in "-dirty" if the package has changes."""
    if not (PROJECT / ".git").exists():
        return None

    def git(*arguments: str) -> str:
        done = subprocess.run(
            ["git", "-C", PROJECT, *arguments], capture_output=True, text=True, check=False
        )
        return done.stdout.strip()

    return git("rev-parse", "--short=12", "HEAD") + (
        "-dirty" if git("status", "--porcelain", "cqa_utils") else ""
    )
