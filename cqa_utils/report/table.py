"""A captioned table of text, and its forms: notebook output, HTML, CSV, Markdown and LaTeX."""

import html
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

# MathJax skips these classes, so a "$" in a post stays a dollar sign.
NO_MATHEMATICS = "tex2jax_ignore mathjax_ignore"
LONG_CELL = 45  # Characters. A column with longer cells wraps.
PAGE_ROWS = 40
LATEX_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
)


def markdown_text(text: str) -> str:
    return re.sub(r"([\\|*_$<`\[])", r"\\\1", " ".join(text.split()))


def latex_text(text: str) -> str:
    """Braces keep an option's "--" from becoming a dash."""
    return re.sub(r"-(?=-)", "-{}", text.translate(LATEX_ESCAPES))


def _stacked(heading: str, side: str) -> str:
    lines = textwrap.wrap(heading, 12, break_long_words=False, break_on_hyphens=False)
    return f"\\shortstack[{side}]{{" + r"\\".join(map(latex_text, lines)) + "}"


@dataclass(frozen=True)
class Table:
    caption: str
    rows: Any  # Whatever pandas makes a DataFrame of.

    @property
    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.rows).astype(object).fillna("").astype(str)

    @property
    def is_prose(self) -> bool:
        return bool((self.frame.map(len) > LONG_CELL).any(axis=None))

    def html(self) -> str:
        with pd.option_context("display.max_colwidth", None):
            body = self.frame.to_html(index=False, border=0, justify="left")
        return f'<div class="{NO_MATHEMATICS}"><p>{html.escape(self.caption)}</p>{body}</div>'

    def markdown(self) -> str:
        escaped = self.frame.map(markdown_text)
        return f"{self.caption}\n\n{escaped.to_markdown(index=False, disable_numparse=True)}\n"

    def latex(self) -> str:
        """A booktabs `tabular`; or a `longtable`, if it would not fit on a page."""
        wraps = (self.frame.map(len) > LONG_CELL).any()
        wrapped = f"p{{{0.5 / max(wraps.sum(), 1) + 0.1:.2f}\\linewidth}}"
        columns = "".join(wrapped if long else "r" if at else "l" for at, long in enumerate(wraps))
        cells = self.frame.map(latex_text)
        cells.columns = [
            _stacked(name, "r" if at and not long else "l")
            for at, (name, long) in enumerate(wraps.items())
        ]
        body = cells.to_latex(index=False, column_format=columns, longtable=len(cells) > PAGE_ROWS)
        return f"% {self.caption}\n{body}"

    def save(self, stem: Path) -> None:
        stem.parent.mkdir(parents=True, exist_ok=True)
        forms = {
            "csv": self.frame.to_csv(index=False, lineterminator="\n"),
            "md": self.markdown(),
            "tex": self.latex(),
        }
        for suffix, text in forms.items():
            Path(f"{stem}.{suffix}").write_text(text, encoding="utf-8")

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.html(), "text/plain": self.markdown()}
