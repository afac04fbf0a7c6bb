"""`cqa report`: one text as a self-contained page and as Markdown, with its exhibits as files."""

import base64
import html
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import Environment
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from matplotlib.figure import Figure

from cqa_utils.report import (
    exam_tables,
    figures,
    heatmaps,
    new_models,
    overview,
    statistics,
    tables,
    theme,
    verdicts,
)
from cqa_utils.report.findings import findings
from cqa_utils.report.results import Results, gather_results, long_table
from cqa_utils.report.table import Table, markdown_text
from cqa_utils.scoring.tasks import EXAM, FORUM
from cqa_utils.storage import atomically
from cqa_utils.study.manifest import DEVIATIONS

Exhibit = Callable[[Results], Table | Figure | None]
Sections = dict[str, dict[str, Exhibit]]
BEYOND: dict[str, Exhibit] = {
    "new-model": new_models.against_the_best,
    "changes": new_models.one_change_a_row,
}
TRUST: dict[str, Exhibit] = {
    "detectable": statistics.detectable_differences,
    "choosing-on-test": statistics.choosing_on_test,
    "without-recurring": statistics.without_recurring,
    "submissions": statistics.among_submissions,
}
RUNS: dict[str, Exhibit] = {"runs": tables.runs, "commands": tables.commands}
SECTIONS: dict[Any, Sections] = {
    FORUM: {
        "Scores": {"scores": tables.main_scores, "intervals": figures.score_intervals},
        "Against row G": {"against-row-g": tables.against_reference},
        "Beyond the paper": BEYOND,
        "Variants and tuning": {
            "variants": tables.variants,
            "lambda": tables.lambda_sweep,
            "tuning": tables.tuning,
            "best-chance": tables.best_chance,
        },
        "How far the scores can be trusted": TRUST,
        "Errors": {
            "errors": statistics.errors_by_answer,
            "categories": statistics.errors_by_category,
        },
        "Attention": {
            "attention": tables.attention,
            "erasure": tables.erasure,
            "figure-2": heatmaps.figure_2,
            "figure-4": heatmaps.figure_4,
            "figure-5": heatmaps.figure_5,
        },
        "Data": {"data": tables.data_statistics},
        "Runs": RUNS,
    },
    EXAM: {
        "Scores": {"scores": exam_tables.main_scores, "intervals": figures.score_intervals},
        "Against row 6": {"against-row-6": tables.against_reference},
        "Do the models use the question?": {"swapped": exam_tables.swapped_questions},
        "Beyond the paper": BEYOND,
        "Variants": {"variants": exam_tables.variants},
        "How far the scores can be trusted": TRUST,
        "Attention": {"attention": exam_tables.word_weights, "word-weights": heatmaps.word_weights},
        "Runs": RUNS,
    },
}


def write_report(out: Path, runs: Path | None = None) -> Path:
    everything = gather_results(runs)
    content, here = _content(everything), Path(__file__)
    out.mkdir(parents=True, exist_ok=True)
    long_table(everything).to_csv(out / "results.csv", index=False, lineterminator="\n")
    text = Environment().from_string(here.with_suffix(".md").read_text("utf-8"))
    frame = Environment(autoescape=True).from_string(
        here.with_name("frame.html").read_text("utf-8")
    )
    # The Markdown pass saves each exhibit's files, which the page then embeds.
    markdown = text.render(content | {"text": markdown_text}, **_Markdown(out).tools)
    body = MarkdownIt().render(text.render(content | {"text": markdown_text}, **_Html(out).tools))
    for name, page in (("report.md", markdown), ("index.html", frame.render(body=body))):
        with atomically(out / name) as draft:
            draft.write_text(page, encoding="utf-8")
    return out / "index.html"


def _content(everything: list[Results]) -> dict[str, Any]:
    """Verdicts and the summary rest on the published runs alone."""
    published = [each for each in everything if each.published]
    judged, claims = verdicts.judge(published), defaultdict(list)
    for each in judged:
        claims[each.paper, each.claim["number"]].append(each)
    # The summary is of the compact profile, so that comes first.
    parts = sorted(everything, key=lambda each: (not each.published, each.profile != "compact"))
    return {
        "headline": overview.headline(published),
        "findings": findings(published),
        "summaries": {
            paper["name"]: verdicts.summary(judged, paper["name"]) for paper in verdicts.PAPERS
        },
        "claims": claims,
        "parts": [(results, _sections(results)) for results in parts if results.dataset != "own"],
        "coverage": statistics.coverage(),
        "across_papers": overview.across_papers(published),
        "deviations": {
            paper: Table(f"Where this study departs from {paper}, or fills a gap.", rows)
            for paper, rows in DEVIATIONS.items()
        },
        "compute": statistics.compute_used(published),
        "unrun": overview.unrun(published),
    }


def _sections(results: Results) -> dict[str, dict[str, Table | Figure]]:
    made = {
        title: {name: exhibit for name, make in exhibits.items() if (exhibit := make(results))}
        for title, exhibits in SECTIONS[results.task].items()
    }
    return {title: exhibits for title, exhibits in made.items() if exhibits}


class _Markdown:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.tools = {"heading": self.heading, "equation": self.equation, "exhibit": self.exhibit}

    def heading(self, level: int, title: str, anchor: str = "") -> str:
        return f'<a id="{anchor}"></a>\n\n' * bool(anchor) + f"{'#' * level} {title}"

    def equation(self, latex: str) -> str:
        return f"```math\n{latex}\n```"

    def exhibit(self, name: str, exhibit: Table | Figure | None) -> str:
        if exhibit is None:
            return ""
        if isinstance(exhibit, Table):
            exhibit.save(self.out / "tables" / name)
            return exhibit.markdown().rstrip()
        theme.save(exhibit, self.out / "figures" / name)
        return f"![{markdown_text(' '.join(exhibit.get_suptitle().split()))}](figures/{name}.png)"


class _Html(_Markdown):
    """Each piece is one line of HTML, which Markdown passes through."""

    def heading(self, level: int, title: str, anchor: str = "") -> str:
        anchor = anchor or re.sub(r"\W+", "-", title.lower())
        return f'<h{level} id="{anchor}">{html.escape(title)}</h{level}>'

    def equation(self, latex: str) -> str:
        return f"<div>{convert(latex, display='block')}</div>"

    def exhibit(self, name: str, exhibit: Table | Figure | None) -> str:
        if exhibit is None:
            return ""
        if isinstance(exhibit, Table):
            stem, forms, body = f"tables/{name}", ["csv", "md", "tex"], exhibit.html()
            kind = "prose" if exhibit.is_prose else "figures"
        else:
            stem, forms, kind = f"figures/{name}", list(theme.UNDATED), "picture"
            picture = base64.b64encode((self.out / f"{stem}.png").read_bytes()).decode()
            body = (
                f'<img alt="{html.escape(exhibit.get_suptitle())}" '
                f'width="{round(exhibit.get_figwidth() * 130)}" '
                f'src="data:image/png;base64,{picture}">'
            )
        links = " ".join(f'<a href="{stem}.{form}">.{form}</a>' for form in forms)
        return " ".join(f'<div class="{kind}">{body}<p class="forms">{links}</p></div>'.split())
