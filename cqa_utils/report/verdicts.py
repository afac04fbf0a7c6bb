"""A verdict on each of the papers' claims, by the rules of `docs/claims.md`."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cqa_utils.report.results import Results, tag_of
from cqa_utils.report.table import Table
from cqa_utils.report.tables import STATISTICS
from cqa_utils.scoring.significance import MIN_SEEDS, Estimate, estimate
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.storage import PACKAGE
from cqa_utils.study.manifest import MODELS, TABLE_1, quoted_gap

PAPERS = tomllib.loads((PACKAGE / "study" / "claims.toml").read_text(encoding="utf-8"))["papers"]
SUPPORTED, CONTRADICTED, INCONCLUSIVE, UNTESTED = (
    *("supported", "contradicted", "inconclusive", "not tested"),
)
ALPHA, LEVEL_WITHIN = 0.05, 1.0
MEASURES = {"ap": "MAP", "rr": "MRR", "correct": "accuracy"}


@dataclass(frozen=True)
class Verdict:
    paper: str
    claim: dict[str, Any]
    profile: str
    verdict: str
    evidence: Table | None


def judge(everything: Sequence[Results]) -> list[Verdict]:
    """One verdict for each claim and each profile that its paper is run at."""
    verdicts = []
    for paper in PAPERS:
        by_profile = {each.profile: each for each in everything if each.dataset == paper["dataset"]}
        for claim in paper["claims"]:
            check = {"counts": _counts, "quoted": _quoted}.get(claim.get("check"), _contrasts)
            for profile in paper["profiles"]:
                results = by_profile.get(profile)
                basis = results
                if check is _counts:  # The same at every profile, so shown at the last alone.
                    basis = next(iter(by_profile.values()), None)
                    results = results if profile == paper["profiles"][-1] else None
                rows = check(claim, basis) if basis else []
                caption = f"{paper['name']}, claim {claim['number']}"
                evidence = Table(f"{caption} ({results.note}).", rows) if results and rows else None
                outcome = overall([row["outcome"] for row in rows])
                verdicts.append(Verdict(paper["name"], claim, profile, outcome, evidence))
    return verdicts


def summary(verdicts: Sequence[Verdict], paper: str) -> Table:
    rows: dict[str, dict[str, str]] = {}
    for each in (each for each in verdicts if each.paper == paper):
        row = rows.setdefault(
            each.claim["number"], {"claim": "{number}. {text}".format(**each.claim)}
        )
        row[f"at {each.profile}"] = each.verdict
    return Table(f"The claims of {paper.rstrip('.')}.", list(rows.values()))


def overall(outcomes: Sequence[str]) -> str:
    """Contradicted if any part is, and supported if all are."""
    if CONTRADICTED in outcomes:
        return CONTRADICTED
    if not outcomes or UNTESTED in outcomes:
        return UNTESTED
    return SUPPORTED if set(outcomes) == {SUPPORTED} else INCONCLUSIVE


def outcomes(differences: Sequence[Estimate | None], level: bool) -> list[tuple[str, float | None]]:
    """Each contrast's outcome and p after Holm's correction. Those not tested still count."""
    from statsmodels.stats.multitest import multipletests

    raw = [each.p if each and each.p is not None else 1.0 for each in differences]
    found: list[tuple[str, float | None]] = []
    for each, p in zip(differences, multipletests(raw, method="holm")[1], strict=True):
        if each is None or each.p is None:
            found.append((UNTESTED, None))
        elif level:
            low, high = each.inner
            apart = CONTRADICTED if low > LEVEL_WITHIN or high < -LEVEL_WITHIN else INCONCLUSIVE
            found.append((SUPPORTED if max(-low, high) <= LEVEL_WITHIN else apart, None))
        else:
            clear = SUPPORTED if each.mean > 0 else CONTRADICTED
            found.append((clear if p < ALPHA else INCONCLUSIVE, p))
    return found


def _contrasts(claim: dict[str, Any], results: Results) -> list[dict[str, str]]:
    rows, differences, level = [], [], claim.get("level", False)
    interval = f"difference ({90 if level else 95}% interval)"
    for contrast in claim["contrasts"]:
        column, over = contrast.get("column", results.task.column), contrast.get("over", 0)
        for split in claim["splits"]:
            if "/" in contrast["right"] and split != "test2016":
                continue  # The teams' own runs are of 2016.
            ours, left = _side(results, contrast["left"], split, column)
            theirs, right = _side(
                results, contrast["right"], split, contrast.get("right_column", column)
            )
            if "right_column" in contrast:
                theirs, right = "uniform attention", None if right is None else right[0]
            row = {
                "contrast": f"{ours} less {theirs}" + f", over {over}" * bool(over),
                "measure": MEASURES.get(column, f"{column}, %"),
                "split": split,
                "seeds": "",
                interval: "",
            }
            beyond = None
            if left is not None and right is not None:
                beyond = estimate(left - over, right)
                low, high = beyond.inner if level else (beyond.low, beyond.high)
                shown = replace(beyond, mean=beyond.mean + over, low=low + over, high=high + over)
                row["seeds"] = f"{len(left)} v {len(right) if right.ndim > 1 else 'fixed'}"
                row[interval] = shown.text()
            gap = quoted_gap(contrast["left"], contrast["right"], split, int(column == "rr"))
            if column in MEASURES and gap is not None:
                row["quoted" if results.task is FORUM else "quoted, other data"] = f"{gap:+.2f}"
            rows.append(row)
            differences.append(beyond)
    for row, (outcome, p) in zip(rows, outcomes(differences, level), strict=True):
        row |= ({} if level else {"Holm p": "" if p is None else f"{p:.4f}"}) | {"outcome": outcome}
    return rows if any(differences) else []


def _side(results: Results, name: str, split: str, column: str) -> tuple[str, np.ndarray | None]:
    if "/" in name:
        return "KeLP's own run", results.facts.submission(name) if results.facts else None
    if (system := results.find(*name.split(":"))) is None:
        return tag_of(*name.split(":")), None
    scale = 1 if column in MEASURES else 100
    return system.tag, scale * system.per_question(split.split("+"), column)


def _counts(claim: dict[str, Any], results: Results) -> list[dict[str, str]]:
    differs = CONTRADICTED if claim.get("exact", True) else INCONCLUSIVE
    return [
        {
            "statistic": f"{STATISTICS[name]}, {year}",
            "quoted": f"{TABLE_1[year][name]:,}",
            "ours": f"{ours[name]:,}",
            "outcome": SUPPORTED if ours[name] == TABLE_1[year][name] else differs,
        }
        for year, ours in (results.facts.counts["table1"] if results.facts else {}).items()
        for name in claim["statistics"]
    ]


def _quoted(_: dict[str, Any], results: Results) -> list[dict[str, str]]:
    """Each figure of the paper's own rows against our interval, at the printed sizes only."""
    rows = []
    own = [name for name, model in MODELS.items() if model.row and model.row in "ABCDEFG"]
    for name in own if results.profile == "paper" else ():
        if (system := results.find(name)) is None:
            blank = dict.fromkeys(("split", "measure", "quoted", "ours (95% interval)"), "")
            rows.append({"model": MODELS[name].label, **blank, "outcome": UNTESTED})
            continue
        for split, figures in MODELS[name].quoted.items():
            for column, figure in zip(("ap", "rr"), figures, strict=True):
                ours = estimate(system.per_question([split], column))
                outcome = SUPPORTED if ours.low <= figure <= ours.high else CONTRADICTED
                rows.append(
                    {
                        "model": MODELS[name].label,
                        "split": split,
                        "measure": MEASURES[column],
                        "quoted": f"{figure:.2f}",
                        "ours (95% interval)": ours.text(sign=""),
                        "outcome": outcome if len(system.records) >= MIN_SEEDS else UNTESTED,
                    }
                )
    return rows
