"""How far the scores can be trusted, and where the errors lie."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from cqa_utils.report.results import Results, System
from cqa_utils.report.table import Table
from cqa_utils.scoring.significance import estimate, simulated_coverage
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.study.manifest import DEFAULT

TRIALS = 400
COMPARED = ("supervised-match-lstm", "kelp", "thread-ranker")
CATEGORIES = 8


def detectable_differences(results: Results) -> Table | None:
    reference, rows = results.reference, []
    others = [each for each in _rows(results) if each is not reference]
    for split in results.headline_tests if reference and others else ():
        assert reference is not None
        theirs = reference.per_question([split], results.task.column)
        sizes = [
            estimate(each.per_question([split], results.task.column), theirs).detectable
            for each in others
        ]
        spread = dict(
            zip(("least", "median", "most"), np.percentile(sizes, [0, 50, 100]), strict=True)
        )
        rows.append(
            {"split": split, "questions": theirs.shape[1]}
            | {k: f"{v:.2f}" for k, v in spread.items()}
        )
    caption = (
        f"The smallest true difference in {results.task.label} that a paired 5% test finds four "
        "times in five, over the other rows' comparisons with the paper's proposed model"
    )
    return results.table(caption, rows)


def choosing_on_test(results: Results) -> Table | None:
    rows, metric = [], results.task.metric
    for system in _rows(results):
        history = system["history"]
        if history and "member" not in history[0] and len(history[0]["metrics"]) > 1:
            row = {"model": system.label, "seeds": len(system.records)}
            for split in results.headline_tests:
                curves = (
                    [entry["metrics"][split][metric] for entry in each["history"]]
                    for each in system.records
                )
                gains = [
                    max(curve) - curve[each["best_epoch"] - 1]
                    for curve, each in zip(curves, system.records, strict=True)
                ]
                row[split] = f"{np.mean(gains):+.2f}"
            rows.append(row)
    return results.table(
        f"What choosing the epoch on test, and not on dev, would add to {results.task.label}", rows
    )


def without_recurring(results: Results) -> Table | None:
    rows, facts = [], results.facts
    for system in _rows(results) if facts and results.task is FORUM else ():
        row = {"model": system.label}
        for split in results.headline_tests:
            assert facts is not None
            scores, fresh = (
                system.per_question([split], "ap"),
                ~facts.column(split, "recurs_in_train"),
            )
            row[f"{split}, all {len(fresh)}"] = f"{scores.mean():.2f}"
            row[f"{split}, {fresh.sum()} new"] = f"{scores[:, fresh].mean():.2f}"
        rows.append(row)
    return results.table("MAP with and without the test threads that recur in training", rows)


def among_submissions(results: Results) -> Table | None:
    if results.facts is None or (teams := results.facts.submissions) is None:
        return None
    scores = teams.mean().sort_values(ascending=False)
    primary = scores[scores.index.str.endswith("/primary")]
    rows = [
        {
            "model": system.label,
            "test2016 MAP": f"{(ours := system.scores('test2016', 'map').mean()):.2f}",
            f"place among {len(primary)} primary runs": 1 + (primary > ours).sum(),
            f"place among all {len(scores)} runs": 1 + (scores > ours).sum(),
        }
        for system in _rows(results)
    ]
    caption = (
        "Where each model's mean would have placed in SemEval-2016, whose primary runs, rescored "
        f"here, range from {primary.iloc[-1]:.2f} to {primary.iloc[0]:.2f}"
    )
    return results.table(caption, rows)


def errors_by_answer(results: Results) -> Table | None:
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for system in _compared(results):
        totals: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros(6))
        for errors in (each["errors"][split] for each in system.records for split in system.tests):
            for by in ("length", "position", "by_asker"):
                for group, counts in errors[by].items():
                    totals[by, group] += counts
        for (by, group), (answers, good, *_, rivals, misordered) in totals.items():
            count = f"{answers / len(system.records):,.0f}"
            shared = {
                "by": by,
                "group": group,
                "answers": count,
                "Good, %": f"{100 * good / answers:.0f}",
            }
            rows.setdefault((by, group), shared)[system.label] = (
                f"{100 * misordered / max(rivals, 1):.1f}"
            )
    caption = (
        "Errors over the test sets: how often, in percent, an answer is on the wrong side of a "
        "rival with the other label. Length is in tokens"
    )
    return results.table(caption, list(rows.values()))


def errors_by_category(results: Results) -> Table | None:
    if results.facts is None or not (systems := _compared(results)):
        return None
    splits = sorted(results.headline_tests)
    names = pd.Series(np.concatenate([results.facts.column(split, "category") for split in splits]))
    names = names.str.strip()  # One year's file ends a name with a space.
    names = names.where(names.isin(names.value_counts().index[:CATEGORIES]), "all others")
    scores = {each.label: each.per_question(splits, "ap").mean(axis=0) for each in systems}
    rows = [
        {"category": name, "threads": count}
        | {label: f"{values[names == name].mean():.1f}" for label, values in scores.items()}
        for name, count in names.value_counts().items()
    ]
    return results.table("MAP by forum category, over the test sets", rows)


def coverage() -> Table:
    rows = [
        {"seeds a side": seeds}
        | {
            f"seeds' own sd {spread}": f"{100 * simulated_coverage(seeds, spread, 327, TRIALS):.1f}"
            for spread in (0.5, 1.5)
        }
        for seeds in (1, 3, 5)
    ]
    return Table(
        "How often, in percent, the 95% interval of a paired difference holds the truth, in "
        f"{TRIALS} simulated studies of 327 questions each (so give or take about 2 points).",
        rows,
    )


def compute_used(everything: Sequence[Results]) -> Table:
    runs = pd.DataFrame(
        {
            "profile": results.profile,
            "data": results.dataset,
            "backend": f"{record['backend']}, {record['precision']}",
            "hardware": record.hardware,
            "hours": record["wall_seconds"] / 3600,
        }
        for results in everything
        for system in results.systems
        for record in system.records
    )
    totals = runs.groupby(list(runs.columns[:-1])).hours.agg(runs="size", hours="sum").round(2)
    return Table(
        "Wall time of the published runs, often on a busy machine. Runs that share a tuned encoder "
        "each count its training.",
        totals.reset_index(),
    )


def _rows(results: Results) -> list[System]:
    """The papers' rows and the new models."""
    return [
        each
        for each in results.systems
        if each["variant"] == DEFAULT and each.tests and not each.is_control
    ]


def _compared(results: Results) -> list[System]:
    found = filter(None, map(results.find, COMPARED))
    return [each for each in found if each.tests and results.task is FORUM]
