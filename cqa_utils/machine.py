"""What a record says of the computer and the software that made it."""

import os
import platform
import subprocess
from importlib import metadata

from cqa_utils.storage import PROJECT

LIBRARIES = {
    "cqa-utils",
    "gensim",
    "jax",
    "keras",
    "nltk",
    "numpy",
    "pandas",
    "scikit-learn",
    "tensorflow",
}


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def hardware() -> dict[str, object]:
    from cpuinfo import get_cpu_info

    return {
        "cpu": get_cpu_info().get("brand_raw"),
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
