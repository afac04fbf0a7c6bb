"""What is left of a batch, how long it may take, and how a fresh run compares with ours."""

from collections.abc import Iterator, Sequence
from statistics import mean, median, stdev

from cqa_utils.scoring.significance import MIN_SEEDS
from cqa_utils.study.records import Record

# How much longer a forum network takes at the printed sizes: five times the work a pair
# (docs/speed.md), for perhaps half as many epochs again.
PAPER_OVER_COMPACT = 7.5


def minutes(run: dict[str, object], published: Sequence[Record]) -> float | None:
    """From the published runs that are most like it, on their hardware."""
    for same in (
        ("profile", "dataset", "model", "variant"),
        ("profile", "dataset", "model"),
        ("dataset", "model"),
    ):
        if like := [each for each in published if all(each[name] == run[name] for name in same)]:
            whole = [each for each in like if each["settings"]["score_tests"]] or like
            grown = (
                run["profile"] != like[0]["profile"] and like[0]["settings"]["vectors"] == "glove"
            )
            return (
                median(each["wall_seconds"] for each in whole)
                / 60
                * (PAPER_OVER_COMPACT if grown else 1)
            )
    return None


def grade(record: Record, published: Sequence[Record]) -> Iterator[str]:
    """Lines that set a run beside the published seeds of its row, and name what differs."""
    from scipy.stats import t

    row = ("profile", "dataset", "model", "variant")
    seeds = [each for each in published if all(each[name] == record[name] for name in row)]
    if not seeds:
        return
    task, count = record.task, len(seeds)
    basis = "one seed" if count == 1 else f"mean of {count} seeds"
    for split, metrics in record["metrics"].items():
        theirs = [each["metrics"][split][task.metric] for each in seeds]
        score, centre = metrics[task.metric], mean(theirs)
        if count < MIN_SEEDS:
            outcome = "too few seeds to judge by" if abs(score - centre) >= 0.005 else "the same"
        else:
            # One more seed should fall in this prediction interval 19 times in 20.
            reach = t.ppf(0.975, count - 1) * stdev(theirs) * (1 + 1 / count) ** 0.5 + 0.005
            where = "within" if abs(score - centre) <= reach else "OUTSIDE"
            outcome = f"{where} the expected {centre - reach:.2f} to {centre + reach:.2f}"
        yield f"{split} {task.label} {score:.2f}; published {centre:.2f} ({basis}): {outcome}."
    ours, inputs = seeds[0], record["inputs"]
    differing = [
        name
        for name in {**ours["inputs"], **inputs}
        if ours["inputs"].get(name) != inputs.get(name)
    ]
    differing += [
        name for name in ("revision", "backend", "precision") if ours[name] != record[name]
    ]
    if differing:
        yield f"These differ from the published runs': {', '.join(differing)}."
