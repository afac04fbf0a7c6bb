"""Tables that span the data sets."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from cqa_utils.report.results import Results
from cqa_utils.report.table import Table
from cqa_utils.study.manifest import DATASETS, DEFAULT, RUNS, describe, resolve

HEADLINE = {
    "semeval": [
        "chronological",
        "enhanced-match-lstm",
        "supervised-match-lstm",
        "kelp",
        "thread-ranker",
    ],
    "exams": ["chance", "answer-only", "exam-two-layer", "bm25", "retrieval-reader"],
}
PROPOSALS = ("supervised-match-lstm", "exam-two-layer")
CROSSED = (DEFAULT, "on-forum", "on-exams")


def headline(everything: Sequence[Results]) -> Table:
    rows = []
    for results in (each for each in everything if each.profile == "compact"):
        for system in filter(None, map(results.find, HEADLINE[results.dataset])):
            quoted, tests = describe(system["model"]).quoted, results.headline_tests
            rows.append(
                {
                    "task": f"{results.task.name}, {results.task.label}",
                    "model": system.label,
                    "seeds": len(system.records),
                    "dev": system.spread(system["dev_split"]),
                    "test": " / ".join(map(system.spread, tests)),
                    "quoted test": " / ".join(
                        f"{quoted[split][0]:.2f}" for split in tests if split in quoted
                    ),
                }
            )
    return Table(
        "Mean ± standard deviation over seeds, at the compact profile. The forum's tests are "
        "SemEval 2016 / 2017, and the exams' is ARC. The quoted forum networks are larger than "
        "ours, and the quoted exam figure is on other questions.",
        rows,
    )


def across_papers(everything: Sequence[Results]) -> Table | None:
    rows = [
        {
            "data": DATASETS[results.dataset].title,
            "profile": results.profile,
            "model": describe(system["model"]).label,
            "seeds": len(system.records),
            "measure": results.task.label,
            "dev": system.spread(system["dev_split"]),
            "test": ", ".join(
                f"{split} {system.spread(split)}" for split in results.headline_tests
            ),
        }
        for results in everything
        for system in results.systems
        if system["model"] in PROPOSALS
        and system["variant"] in CROSSED
        and results.dataset != "own"
    ]
    crossed = any(
        each["variant"] in CROSSED[1:] for results in everything for each in results.systems
    )
    return Table("Each paper's proposed model on both papers' tasks.", rows) if crossed else None


def unrun(published: Sequence[Results]) -> Table | None:
    """The manifest's runs on real data that have no published record."""
    done = {
        (each.profile, record["model"], record["variant"], record["seed"])
        for each in published
        for system in each.systems
        for record in system.records
    }
    missing = defaultdict(list)
    for runs in (each for each in RUNS if each.profile != "sample"):
        for model, variant, seed in product(runs.models, runs.variants, runs.seeds):
            row = runs.profile, model, resolve(runs.profile, model, variant)[0]
            if (*row, seed) not in done:
                missing[row].append(str(seed))
    rows = [
        dict(zip(("profile", "model", "variant", "seeds"), (*row, " ".join(seeds)), strict=True))
        for row, seeds in missing.items()
    ]
    return Table("Runs in the manifest with no published record.", rows) if rows else None
