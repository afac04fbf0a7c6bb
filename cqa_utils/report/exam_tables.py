"""The report's tables on exams. Each is None where the records hold nothing for it."""

from cqa_utils.report.results import Results
from cqa_utils.report.table import Table
from cqa_utils.scoring.significance import estimate
from cqa_utils.study.manifest import DEFAULT, describe

TEST = "arc-test"
SPLITS = ("arc-dev", TEST, "arc-easy-test", "arc-challenge-test", "sciq-test", "openbookqa-test")
WEIGHTS = {
    "weight_on_stop": "on stop words",
    "even_weight_on_stop": "if uniform",
    "weight_on_last": "on the last word",
    "even_weight_on_last": "if uniform, last",
    "weight_entropy": "entropy",
    "weight_moved": "moved by a swap",
}


def main_scores(results: Results) -> Table | None:
    rows, real = [], results.dataset == "exams"
    for system in (each for each in results.systems if each["variant"] == DEFAULT):
        row = {"model": system.label, "seeds": len(system.records)}
        row |= {split: system.spread(split) for split in SPLITS}
        if real:
            quoted = describe(system["model"]).quoted.values()
            row["quoted, other data"] = " / ".join(f"{figures[0]:.2f}" for figures in quoted)
        rows.append(row)
    note = (
        ". Quoted is Li's Table 1, validation / test, on questions that could not be obtained, so "
        "only the order of the rows compares. SciQ was written from the library's textbooks"
    )
    return results.table("Accuracy: mean ± standard deviation over seeds" + note * real, rows)


def swapped_questions(results: Results) -> Table | None:
    rows = []
    for system in results.systems:
        if system.has("swapped") and system.tests and system["variant"] in {DEFAULT, "on-exams"}:
            own, swapped, changed = (
                system.per_question([TEST], column) for column in ("correct", "swapped", "changed")
            )
            rows.append(
                {
                    "model": system.label,
                    "own question": f"{own.mean():.2f}",
                    "another question": f"{swapped.mean():.2f}",
                    "loss (95% interval)": estimate(own - swapped).text(),
                    "choices changed, %": f"{changed.mean():.1f}",
                }
            )
    return results.table(
        f"Accuracy on {TEST} when each question's options get another question", rows
    )


def variants(results: Results) -> Table | None:
    rows = []
    for system in results.systems:
        default = results.find(system["model"])
        if default and default is not system and system.tests:
            change = estimate(*(each.per_question([TEST], "correct") for each in (system, default)))
            row = {"model": system.label, "seeds": len(system.records)}
            row |= {split: system.spread(split) for split in SPLITS[:2]}
            rows.append(row | {f"{TEST} less the default's": change.text()})
    return results.table("Variants, with 95% intervals; under three seeds they only describe", rows)


def word_weights(results: Results) -> Table | None:
    rows = [
        {"model": system.label}
        | {name: f"{system.mean(['arc-dev'], column):.3f}" for column, name in WEIGHTS.items()}
        for system in results.systems
        if system.has("weight_moved") and system["variant"] == DEFAULT
    ]
    caption = "Where the weight goes in arc-dev options of two or more words; uniform entropy is 1"
    return results.table(caption, rows)
