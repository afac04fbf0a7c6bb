"""`cqa report`: one self-contained page, with each of its tables and figures as files beside it."""

import base64
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from jinja2 import Environment
from matplotlib.figure import Figure

from cqa_utils.report import figures, heatmaps, tables, theme
from cqa_utils.report.results import Results, gather_results, long_table
from cqa_utils.report.table import Table
from cqa_utils.storage import atomically
from cqa_utils.study.manifest import DEVIATIONS

Exhibit = Callable[[Results], Table | Figure | None]
SECTIONS: dict[str, dict[str, Exhibit]] = {
    "Scores": {"scores": tables.main_scores, "intervals": figures.score_intervals},
    "Against row G": {"against-row-g": tables.against_row_g},
    "Variants and tuning": {"variants": tables.variants, "tuning": tables.tuning},
    "Attention": {
        "attention": tables.attention,
        "erasure": tables.erasure,
        "figure-2": heatmaps.figure_2,
        "figure-4": heatmaps.figure_4,
        "figure-5": heatmaps.figure_5,
    },
    "Data": {"data": tables.data_statistics},
    "Runs": {"runs": tables.runs},
}


def write_report(out: Path, runs: Path | None = None) -> Path:
    everything = gather_results(runs)
    parts = [(results, list(_sections(results, out))) for results in everything]
    deviations = Table("Where this study departs from Ha et al., or fills a gap.", DEVIATIONS)
    deviations.save(out / "tables" / "deviations")
    long_table(everything).to_csv(out / "results.csv", index=False, lineterminator="\n")
    template = Environment(autoescape=True).from_string(
        Path(__file__).with_suffix(".html").read_text("utf-8")
    )
    with atomically(out / "index.html") as draft:
        draft.write_text(template.render(parts=parts, deviations=deviations), encoding="utf-8")
    return out / "index.html"


def _sections(results: Results, out: Path) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    for title, exhibits in SECTIONS.items():
        made = {name: exhibit for name, make in exhibits.items() if (exhibit := make(results))}
        if made:
            yield (
                title,
                [_saved(exhibit, f"{results.name}-{name}", out) for name, exhibit in made.items()],
            )


def _saved(exhibit: Table | Figure, name: str, out: Path) -> dict[str, Any]:
    if isinstance(exhibit, Table):
        exhibit.save(out / "tables" / name)
        return {"table": exhibit, "stem": f"tables/{name}", "forms": ["csv", "md", "tex"]}
    theme.save(exhibit, out / "figures" / name)
    return {
        "picture": base64.b64encode((out / "figures" / f"{name}.png").read_bytes()).decode(),
        "title": exhibit.get_suptitle(),
        "width": round(exhibit.get_figwidth() * 130),
        "stem": f"figures/{name}",
        "forms": list(theme.UNDATED),
    }
