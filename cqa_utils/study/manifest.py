"""`manifest.toml`, and the rule that gives every set of settings its own variant name."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cqa_utils.errors import StudyError
from cqa_utils.study.settings import Settings

DEFAULT = "default"
FORUM = "forum"


@dataclass(frozen=True)
class Model:
    title: str
    notebook: str = ""
    revision: int = 0
    row: str = ""
    family: str = FORUM
    control: bool = False
    settings: dict[str, Any] = field(default_factory=dict)
    quoted: dict[str, list[float]] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return f"({self.row}) {self.title}" if self.row else self.title


@dataclass(frozen=True)
class Data:
    """How a data set is named in captions, and credited. `examples` are ids that records keep."""

    title: str
    credit: str
    examples: list[str] = field(default_factory=list)
    real: bool = False


@dataclass(frozen=True)
class Runs:
    """Each of `notebooks` once, and each variant of each model with each seed."""

    profile: str
    notebooks: list[str] = field(default_factory=list)
    models: list[str] = field(default_factory=list)
    variants: list[str] = field(default_factory=lambda: [DEFAULT])
    seeds: list[int] = field(default_factory=lambda: [0])


_TOML = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
PROFILES: dict[str, dict[str, Any]] = _TOML["profiles"]
FAMILIES: dict[str, dict[str, dict[str, Any]]] = _TOML["families"]
MODELS = {name: Model(**entry) for name, entry in _TOML["models"].items()}
VARIANTS: dict[str, dict[str, Any]] = {DEFAULT: {}, **_TOML["variants"]}
DATASETS = {name: Data(**entry) for name, entry in _TOML["datasets"].items()}
TABLE_1: dict[str, dict[str, float]] = _TOML["table1"]
DEVIATIONS: dict[str, list[dict[str, str]]] = _TOML["deviations"]
RUNS = [Runs(**entry) for entry in _TOML["runs"]]


def describe(model: str, family: str = FORUM) -> Model:
    """The manifest's entry, or a bare one for a reader's own model in a notebook of `family`."""
    return MODELS.get(model, Model(title=model, family=family))


def quoted_gap(left: str, right: str, split: str, at: int = 0) -> float | None:
    """One model's printed figure less another's, if both have one. `at` is 1 for MRR."""
    ours, theirs = (describe(model).quoted.get(split, [])[at:] for model in (left, right))
    return ours[0] - theirs[0] if ours and theirs else None


def resolve(
    profile: str,
    model: str = "",
    variant: str | None = None,
    overrides: Mapping[str, Any] | None = None,
    family: str = FORUM,
) -> tuple[str, Settings]:
    """A run's variant name and settings.

    The name follows from what differs from the row's default, so unlike runs are never pooled.
    """
    if (variant := variant or DEFAULT) not in VARIANTS:
        raise StudyError(f"There is no variant {variant!r}. Choose from: {', '.join(VARIANTS)}.")
    entry = describe(model, family)
    shared = FAMILIES[entry.family]
    base = PROFILES[profile] | shared.get("all", {}) | entry.settings | shared.get(profile, {})
    default = Settings.check(base)
    settings = Settings.check(base | VARIANTS[variant] | dict(overrides or {}))
    changes = (f"{name}={value}" for name, value in settings if value != getattr(default, name))
    named = (name for name, change in VARIANTS.items() if Settings.check(base | change) == settings)
    return next(named, ",".join(changes)), settings
