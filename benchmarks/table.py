"""The tables of `docs/speed.md`, from the last benchmark run's results."""

import re
from pathlib import Path
from typing import Any

from cqa_utils.report.results import PROPOSED
from cqa_utils.report.table import Table
from cqa_utils.storage import PROJECT, read_json
from cqa_utils.study.manifest import describe

RESULTS = Path(__file__).with_name("results.json")
PAGE = PROJECT / "docs" / "speed.md"
PART = re.compile(r"(<!-- make bench: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def forum(results: dict[str, Any]) -> str:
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
    parts = [
        Table(
            f"In float32, {_setting(results, row_g['gpu'])}.",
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


def exams(results: dict[str, Any]) -> str:
    textbook = results["textbook"]
    named = {"Textbook row 6": textbook} | {
        describe(each["model"]).label: each for each in results["rows"]
    }
    return _training(named, textbook, f"Printed sizes, batch 512, {_setting(results)}.")


def tuning(results: dict[str, Any]) -> str:
    textbook, ours = results["textbook"], results["ours"]
    named = {"keras-hub with its own LoRA, float32": textbook, f"Ours, {ours['precision']}": ours}
    return _training(
        named, textbook, f"The thread ranker's encoder, batch 32, {_setting(results)}."
    )


def ranking(results: dict[str, Any]) -> str:
    ours, peers, growth = results["ours"], results["peers"], results["growth"]
    rate, default = ours["pairs"] / ours["seconds"], peers["PyTorch (default)"]
    fastest = max(each["rate"] for name, each in peers.items() if "ONNX" in name)
    single, dev = results["one_thread"], results["dev_map"]
    targets = [
        ("Pairs a second, against its default", "3x", f"{rate / default['rate']:.1f}x"),
        ("Pairs a second, against its fastest ONNX", "1x", f"{rate / fastest:.2f}x"),
        (
            "Dev MAP, int8 against Keras",
            "within 0.3",
            f"{dev['fast']:.2f} against {dev['exact']:.2f}",
        ),
        (
            "One thread, as a whole process",
            "2x",
            f"{single['peer'] / single['ours']:.1f}x, {single['ours']:.1f} s",
        ),
        (
            f"Ten times the rows (from {growth['pairs']:,})",
            "11x the time",
            f"{ours['seconds'] / growth['seconds']:.1f}x",
        ),
        ("Peak memory", "2 GB", f"{ours['peak_gigabytes']:.2f} GB"),
    ]
    rates = {f"cqa rank, whole process, {ours['pairs']:,} pairs": rate}
    rates |= {f"CrossEncoder.predict alone, {name}": each["rate"] for name, each in peers.items()}
    caption = f"Beside sentence-transformers {default['version']}, {_setting(results)}."
    return "\n".join(
        [
            Table(
                caption,
                [dict(zip(("what", "target", "measured"), each, strict=True)) for each in targets],
            ).markdown(),
            Table(
                "The rates behind those.",
                [{"what": name, "pairs/s": f"{each:.0f}"} for name, each in rates.items()],
            ).markdown(),
        ]
    )


def _training(named: dict[str, Any], textbook: dict[str, Any], caption: str) -> str:
    rows = [
        {
            "model": name,
            "compile, s": f"{each['compile_seconds']:.0f}",
            "train, pairs/s": f"{each['train']:,.0f}",
            "x textbook": f"{each['train'] / textbook['train']:.1f}",
            "peak GB": f"{each['peak_gigabytes']:.1f}",
        }
        for name, each in named.items()
    ]
    return Table(caption, rows).markdown()


def _setting(results: dict[str, Any], gpu: str | None = None) -> str:
    device, versions = (
        gpu or "{cores} cores of an {cpu}".format(**results["hardware"]),
        results["versions"],
    )
    software = (
        f"{name} {versions[name]}" for name in ("keras", "tensorflow", "jax") if name in versions
    )
    return f"on {device}, with {', '.join(software)}"


def page() -> str:
    results, parts = (
        read_json(RESULTS),
        {each.__name__: each for each in (forum, exams, tuning, ranking)},
    )
    return PART.sub(
        lambda found: found[1] + parts[found[2]](results[found[2]]) + found[3],
        PAGE.read_text(encoding="utf-8"),
    )


def write_page() -> Path:
    PAGE.write_text(page(), encoding="utf-8")
    return PAGE
