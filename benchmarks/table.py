"""The tables of `docs/speed.md`, from the last benchmark run's results."""

from pathlib import Path
from typing import Any

from cqa_utils.report.results import PROPOSED
from cqa_utils.report.table import Table
from cqa_utils.storage import PROJECT, read_json
from cqa_utils.study.manifest import describe

RESULTS = Path(__file__).with_name("results.json")
PAGE = PROJECT / "docs" / "speed.md"
START, END = "<!-- written by make bench -->\n", "<!-- end -->\n"


def tables(results: dict[str, Any]) -> str:
    train, score, large = (
        max(each[what] for each in results["textbook"])
        for what in ("train", "score", "score_large")
    )
    (row_g, esim), (tenth, whole) = results["paper"], results["scaling"]
    compact_g = next(each for each in results["compact"] if each["model"] == PROPOSED)

    def row(name: str, each: dict[str, Any]) -> dict[str, str]:
        return {
            "model": name,
            "backend": each["backend"],
            "compile, s": f"{each['compile_seconds']:.0f}" if "compile_seconds" in each else "",
            "train, pairs/s": f"{each['train']:,.1f}",
            "x textbook": f"{each['train'] / train:.1f}",
            "score, pairs/s": f"{each['score']:,.0f}" if "score" in each else "",
            "peak GB": f"{each['peak_gigabytes']:.1f}",
        }

    def label(each: dict[str, Any]) -> str:
        return describe(each["model"]).label + (", second seed" if each.get("seed") else "")

    printed = [row("Textbook row G", each) for each in results["textbook"]]
    printed += [row(label(each), each) for each in (row_g, *results["jax"], esim)]
    compact = [
        row(label(each), each) | {"epoch / G's": f"{compact_g['train'] / each['train']:.2f}"}
        for each in results["compact"]
    ]
    slowest = min(
        results["compact"],
        key=lambda each: each["train"] if each is not compact_g else float("inf"),
    )
    memory = [
        max(each["peak_gigabytes"] for each in group)
        for group in ([*results["compact"], whole], results["paper"])
    ]
    targets = [
        ("Row G, printed sizes: training", "5x textbook", f"{row_g['train'] / train:.1f}x"),
        ("Row G, printed sizes: scoring", "8x textbook", f"{row_g['score'] / score:.1f}x"),
        ("The same, both at batch 256", "", f"{row_g['score_large'] / large:.1f}x"),
        (
            "Row G, compact: a whole epoch",
            "20x textbook",
            f"{whole['train'] / train:.1f}x, {whole['seconds']:.0f} s",
        ),
        ("ESIM, 400 units: training", "3x textbook", f"{esim['train'] / train:.1f}x"),
        (
            "Slowest other row's epoch",
            "1.5x row G's",
            f"{compact_g['train'] / slowest['train']:.2f}x, {label(slowest)}",
        ),
        ("Peak memory, compact and paper", "4 and 8 GB", "{:.1f} and {:.1f} GB".format(*memory)),
        ("Ten times the data", "11x the time", f"{whole['seconds'] / tenth['seconds']:.1f}x"),
        ("Cached data and vectors in, model built", "", f"{whole['load_seconds']:.1f} s"),
        *((name, "1 s", f"{seconds:.2f} s") for name, seconds in results["commands"].items()),
    ]
    device = row_g["gpu"] or "{cores} cores of an {cpu}".format(**results["hardware"])
    software = ", ".join(
        f"{name} {results['versions'][name]}"
        for name in ("keras", "tensorflow", "jax")
        if name in results["versions"]
    )
    parts = [
        Table(
            f"Measured on {device}, in float32, with {software}.",
            [dict(zip(("what", "target", "measured"), each, strict=True)) for each in targets],
        ),
        Table("Printed sizes: 400 units, tuned vectors, batch 64.", printed),
        Table(
            "Compact: 128 units, frozen vectors, batch 256; against the same textbook.",
            compact,
        ),
    ]
    text = "\n".join(part.markdown() for part in parts)
    if row_g["gpu"]:
        return text
    limit = results["limit"] / row_g["gflop"]
    return text + (
        f"\nAt printed sizes row G needs {row_g['gflop']:.2f} GFLOP of matrix products a pair.\n"
        f"This CPU peaks at {results['limit']:.0f} GFLOP a second, which limits training to "
        f"{limit:.0f} pairs a second;\nours reaches {row_g['train'] / limit:.0%} of it.\n"
    )


def page() -> str:
    before, rest = PAGE.read_text(encoding="utf-8").split(START)
    return before + START + tables(read_json(RESULTS)) + END + rest.split(END)[1]


def write_page() -> Path:
    PAGE.write_text(page(), encoding="utf-8")
    return PAGE
