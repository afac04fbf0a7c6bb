"""The one look of every figure, and how figures are shown and saved."""

import io
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib import font_manager
from matplotlib.figure import Figure

COLUMN, PAGE = 3.3, 6.8  # Inches: one column of a two-column paper, and both.
# Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]
GREY = "#777777"
STYLE: dict[Any, Any] = {
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 8,
    "figure.titlesize": 8,
    "font.family": "DejaVu Sans",
    "font.size": 7.5,
    "legend.frameon": False,
    "lines.linewidth": 1.2,
    "lines.markersize": 3.5,
    "pdf.fonttype": 42,
    "svg.hashsalt": "cqa",
    "text.parse_math": False,  # A "$" in someone's post is a dollar sign.
}
UNDATED = {"pdf": {"CreationDate": None}, "svg": {"Date": None}, "png": {}}


def new_figure(
    title: str, width: float, height: float, *grid: int, **options: Any
) -> tuple[Figure, Any]:
    mpl.rcParams.update(STYLE)
    figure = Figure(figsize=(width, height), layout="constrained")
    figure.suptitle(title, wrap=True)
    return figure, figure.subplots(*grid, **options)


def legible(text: str, limit: int = 22) -> str:
    """A label that the font can draw: an emoji that it lacks is named, and a long word is cut."""

    def drawn(character: str) -> str:
        if ord(character) in _glyphs():
            return character
        name = unicodedata.name(character, "") if unicodedata.category(character) == "So" else ""
        return f"[{name.lower() or f'U+{ord(character):04X}'}]"

    label = "".join(map(drawn, text))
    return label if len(label) <= limit else label[: limit - 1] + "…"


def save(figure: Figure, stem: Path) -> None:
    """Write `stem` as PDF, SVG and PNG."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    for kind, metadata in UNDATED.items():
        figure.savefig(f"{stem}.{kind}", dpi=200, metadata=metadata)
        figure.set_layout_engine(None)  # Laying out takes longer than drawing, so do it once.


def show(figure: Figure) -> None:
    """Display it in a notebook."""
    from IPython.display import Image, display

    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=130)
    display(Image(picture.getvalue(), alt=figure.get_suptitle()))


@cache
def _glyphs() -> frozenset[int]:
    return frozenset(font_manager.get_font(font_manager.findfont("DejaVu Sans")).get_charmap())
