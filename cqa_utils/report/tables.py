"""The report's tables. Each is None where the records hold nothing for it."""

from cqa_utils.report.results import PROPOSED, UNGUIDED, Results, System
from cqa_utils.report.table import Table
from cqa_utils.scoring.significance import estimate
from cqa_utils.scoring.tasks import UNIONS
from cqa_utils.study.manifest import DEFAULT, TABLE_1, VARIANTS, describe

TESTS = ("test2016", "test2017")
TRIALS = [name for name in VARIANTS if name.startswith("trial-")]
CHANCES, WINNER = [name for name in VARIANTS if name.startswith("try-")], "best-chance"
STATISTICS = {
    "train": "Training pairs",
    "dev": "Dev pairs",
    "test": "Test pairs",
    "body_length": "Mean body length",
    "answer_length": "Mean answer length",
    "vocabulary": "Vocabulary",
}
ATTENTION = {
    "on_stop": "on stop words",
    "on_content": "on content words",
    "on_end": "on end token",
    "stop_to_end": "stop words to end",
    "same_word": "to the same word",
    "entropy": "entropy",
    "guide_entropy": "guide's entropy",
    "guide_distance": "distance from guide",
}


def data_statistics(results: Results) -> Table | None:
    if not results.facts:
        return None
    columns = {"statistic": list(STATISTICS.values())}
    for year, ours in results.facts.counts["table1"].items():
        columns[year] = [f"{ours[name]:,}" for name in STATISTICS]
        if results.dataset == "semeval":
            columns[f"{year} quoted"] = [f"{TABLE_1[year][name]:,}" for name in STATISTICS]
    return results.table("Ha et al.'s Table 1, with each year split as they print it", columns)


def main_scores(results: Results) -> Table | None:
    rows = []
    for system in (each for each in results.systems if each["variant"] == DEFAULT):
        row = {
            "model": system.label,
            "seeds": len(system.records),
            "dev2016 MAP": system.spread("dev2016", "map"),
        }
        for split in TESTS:
            row |= {
                f"{split} {metric.upper()}": system.spread(split, metric)
                for metric in ("map", "mrr")
            }
            if results.dataset == "semeval":
                quoted = describe(system["model"]).quoted.get(split, [])
                row[f"{split} quoted"] = " / ".join(f"{value:.2f}" for value in quoted)
        rows.append(row)
    quoted_note = "; quoted is MAP / MRR as the paper prints them, at its own sizes" * (
        results.dataset == "semeval"
    )
    return results.table(
        f"Ha et al.'s Table 2: mean ± standard deviation over seeds{quoted_note}", rows
    )


def variants(results: Results) -> Table | None:
    changed = {
        each["model"] for each in results.systems if each["variant"] != DEFAULT and each.tests
    }
    rows = [
        {"model": system.label, "seeds": len(system.records)}
        | {f"{split} MAP": system.spread(split, "map") for split in ("dev2016", *TESTS)}
        for system in results.systems
        if system["model"] in changed and system.tests
    ]
    return results.table("Variants, each under its model's default", rows)


def against_reference(results: Results) -> Table | None:
    if (reference := results.reference) is None:
        return None
    task, name, rows = results.task, describe(reference["model"]).row, []
    for system in (each for each in results.systems if each is not reference and each.tests):
        row = {"model": system.label, "seeds": f"{len(system.records)} v {len(reference.records)}"}
        for split in (each for each in results.headline_tests if each in system.tests):
            difference = estimate(
                *(each.per_question([split], task.column) for each in (system, reference))
            )
            row[f"{split} {task.label} less {name}'s"] = difference.text()
            row[f"{split} p"] = "" if difference.p is None else f"{difference.p:.4f}"
        rows.append(row)
    borrowed = "" if reference in results.systems else "the published "
    caption = (
        f"Paired differences from {borrowed}row {name}, with 95% bootstrap intervals over "
        "questions and seeds; p is two-sided, uncorrected, and given only with three seeds a side"
    )
    return results.table(caption, rows)


def tuning(results: Results) -> Table | None:
    epochs, rows = VARIANTS[TRIALS[0]]["epochs"], []
    for model in dict.fromkeys(
        each["model"] for each in results.systems if each["variant"] in TRIALS
    ):
        found = {name: results.find(model, name) for name in (DEFAULT, *TRIALS)}
        scores = {name: _early_dev_map(system, epochs) for name, system in found.items() if system}
        row = {"model": describe(model).label, "settings tried": len(scores)}
        rows.append(row | {name: f"{score:.2f}" for name, score in scores.items()})
    return results.table(
        f"Tuning trials: the best dev MAP within {epochs} epochs, first seed", rows
    )


def lambda_sweep(results: Results) -> Table | None:
    """Row F stands for lambda 0: it is row G with no attention term, and trains to the same bit."""
    swept = [DEFAULT, *(name for name in VARIANTS if "attention_weight" in VARIANTS[name])]
    found = {
        each["settings"]["attention_weight"]: each
        for each in results.systems
        if each["model"] == PROPOSED and each["variant"] in swept
    }
    if unguided := results.find(UNGUIDED):
        found[0] = unguided
    rows = [
        {"lambda": f"{weight:g}", "model": system.label, "seeds": len(system.records)}
        | {f"{split} MAP": system.spread(split, "map") for split in ("dev2016", *TESTS)}
        | {
            ATTENTION[column]: f"{system.mean(TESTS, column):.3f}"
            for column in ("guide_distance", "stop_to_end")
            if system.tests
        }
        for weight, system in sorted(found.items())
    ]
    caption = "Row G by the weight of its attention term; attention is measured on the test sets"
    return results.table(caption, rows if len(rows) > 2 else [])


def best_chance(results: Results) -> Table | None:
    """The choice rests on the first seed alone, which every setting has.

    `WINNER` is the chosen setting trained again, and is the only row with test scores.
    """
    found = {name: results.find(PROPOSED, name) for name in (DEFAULT, *CHANCES)}
    scores = {name: each.scores("dev2016", "map")[0] for name, each in found.items() if each}
    if not scores.keys() - {DEFAULT}:
        return None
    chosen = max(scores, key=scores.__getitem__) if len(scores) == len(found) else None
    rows = [
        {
            "setting": name,
            "change": _change(name),
            "chosen": "yes" if name == chosen else "",
            "dev2016 MAP": f"{scores[name]:.2f}" if name in scores else "unrun",
        }
        for name in found
    ]
    if winner := results.find(PROPOSED, WINNER):
        rows.append(
            {"setting": WINNER, "change": _change(WINNER)}
            | {
                f"{each} MAP": f"{winner.scores(each, 'map')[0]:.2f}"
                for each in ("dev2016", *TESTS)
            }
        )
    return results.table("Row G's best chance: settings listed beforehand, first seed", rows)


def _change(variant: str) -> str:
    changes = VARIANTS[variant].items()
    return ", ".join(f"{key} {value}" for key, value in changes if key != "score_tests")


def attention(results: Results) -> Table | None:
    systems = attending(results)
    rows = [
        {"model": each.label}
        | {name: f"{each.mean(each.tests, column):.3f}" for column, name in ATTENTION.items()}
        for each in systems
    ]
    for system in systems[:1]:
        stop, end, same = (
            system.mean(system.tests, f"even_{what}") for what in ("stop", "end", "same_word")
        )
        even = (f"{share:.3f}" for share in (stop, 1 - stop - end, end, end, same, 1))
        rows.append(
            {"model": "Uniform attention", **dict(zip(ATTENTION.values(), even, strict=False))}
        )
    caption = (
        "Where answers' attention goes, over the test sets; entropies are shares of a uniform row's"
    )
    return results.table(caption, rows)


def erasure(results: Results) -> Table | None:
    rows = []
    for system in attending(results):
        top, random = (
            100 * system.per_question(system.tests, f"erase_{how}") for how in ("top", "random")
        )
        moves = {"most attended": f"{top.mean():.2f}", "random": f"{random.mean():.2f}"}
        rows.append({"model": system.label, **moves, "difference": estimate(top - random).text()})
    caption = (
        "Points by which the probability of Good moves when a fifth of the question's words is "
        "removed, over the test sets, with a 95% interval"
    )
    return results.table(caption, rows)


def runs(results: Results) -> Table | None:
    rows = [
        {"model": system.label, "seed": record["seed"]}
        | {
            f"{split} {record.task.label}": f"{metrics[record.task.metric]:.2f}"
            for split, metrics in record["metrics"].items()
            if split not in UNIONS["arc-test"]
        }
        | {
            "epoch kept": f"{record['best_epoch']} of {len(record['history'])}"
            if record["history"]
            else "",
            "minutes": f"{record['wall_seconds'] / 60:.1f}",
            "backend": f"{record['backend']}, {record['precision']}",
            "hardware": record.hardware,
        }
        for system in results.systems
        for record in system.records
    ]
    return results.table("Every run", rows)


def commands(results: Results) -> Table | None:
    rows = []
    for system in (each for each in results.systems if each["variant"] in VARIANTS):
        options = [("profile", results.profile), ("model", system["model"])]
        options += [("variant", system["variant"])] * (system["variant"] != DEFAULT)
        options += [("seed", record["seed"]) for record in system.records]
        command = "cqa run " + " ".join(f"--{name} {value}" for name, value in options)
        rows.append({"model": system.label, "command": command})
    return results.table("The command behind each row of the tables above", rows)


def attending(results: Results) -> list[System]:
    return [system for system in results.systems if system.has("entropy")]


def _early_dev_map(system: System, epochs: int) -> float:
    """An average's history is its network's alone, so it is judged by its final score."""
    record = system.records[0]
    final, history = record["metrics"][record.dev]["map"], record["history"]
    if not history or "member" in history[0]:
        return float(final)
    return float(max(entry["metrics"][record.dev]["map"] for entry in history[:epochs]))
