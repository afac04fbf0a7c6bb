"""Tables on the thread ranker and the retrieval reader."""

from typing import Any

from cqa_utils.report.results import Results
from cqa_utils.report.table import Table
from cqa_utils.scoring.significance import estimate
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.study.manifest import DEFAULT

KELP = "Kelp/primary"
NEW = ("thread-ranker", "retrieval-reader")


def one_change_a_row(results: Results) -> Table | None:
    """On dev, where the choices were made. Each variant meets the default's same seeds."""
    rows, task = [], results.task
    for system in (each for each in results.systems if each["model"] in NEW):
        dev, default = system["dev_split"], results.find(system["model"])
        row = {
            "model": system.label,
            "seeds": len(system.records),
            f"{dev} {task.label}": system.spread(dev),
        }
        if default and default is not system and (like := default.with_seeds_of(system)):
            sides = (each.per_question([dev], task.column) for each in (system, like))
            row["less the default's"] = estimate(*sides).text()
        if system.has("ap_no_metadata"):
            row["with no metadata"] = f"{system.per_question([dev], 'ap_no_metadata').mean():.2f}"
        rows.append(row)
    caption = "One change a row, with 95% intervals against the default's runs of the same seeds"
    return results.table(caption, rows)


def against_the_best(results: Results) -> Table | None:
    """The new model less the papers' own, and less the best of the rest."""
    ours = next(filter(None, (results.find(name, DEFAULT) for name in NEW)), None)
    if ours is None or not ours.tests:
        return None
    column, facts, rows = results.task.column, results.facts, []
    rivals = [results.reference, results.find("kelp" if results.task is FORUM else "bm25")]
    for split in results.headline_tests:
        scores = ours.per_question([split], column)
        theirs = {each.label: each.per_question([split], column) for each in filter(None, rivals)}
        if facts and split == "test2016" and (own_run := facts.submission(KELP)) is not None:
            theirs["KeLP's own 2016 run"] = own_run
        subsets: dict[str, Any] = {"all": slice(None)}
        if facts and results.task is FORUM:
            subsets["not in training"] = ~facts.column(split, "recurs_in_train")
        for name, other in theirs.items():
            for subset, kept in subsets.items():
                lead = estimate(scores[:, kept], other[..., kept])
                rows.append(
                    {
                        "against": name,
                        "split": split,
                        "questions": subset,
                        "ours": f"{scores[:, kept].mean():.2f}",
                        "theirs": f"{other[..., kept].mean():.2f}",
                        "lead (95% interval)": lead.text(),
                        "p": "" if lead.p is None else f"{lead.p:.4f}",
                    }
                )
    caption = (
        f"{ours.label}: {results.task.label}, paired by question; p is two-sided and uncorrected, "
        "and needs three seeds of any model that we train"
    )
    return results.table(caption, rows)
