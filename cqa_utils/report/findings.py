"""The summary's findings. Each asks a question and lets the published records answer it."""

from collections.abc import Iterable, Iterator, Sequence

from cqa_utils.report.exam_tables import TEST
from cqa_utils.report.new_models import KELP
from cqa_utils.report.results import PROPOSED, UNGUIDED, Results, System
from cqa_utils.report.tables import CHANCES, TESTS, WINNER
from cqa_utils.scoring.significance import estimate
from cqa_utils.study.manifest import MODELS, quoted_gap

EXAMS = [TEST]


def findings(published: Sequence[Results]) -> list[str]:
    """In Markdown. One whose runs have no record is left out."""
    asked = {
        ("compact", "semeval"): (_supervision, _best_chance, _thread_ranker),
        ("paper", "semeval"): (_printed_sizes,),
        ("compact", "exams"): (_question, _reader),
    }
    found = {(each.profile, each.dataset): each for each in published}
    return [
        text
        for key, questions in asked.items()
        for question in questions
        if key in found
        for text in question(found[key])
    ]


def _supervision(forum: Results) -> Iterator[str]:
    if (guided := forum.find(PROPOSED)) and (plain := forum.find(UNGUIDED)):
        gains = [
            estimate(guided.per_question([split], "ap"), plain.per_question([split], "ap"))
            for split in TESTS
        ]
        before, after = (each.mean(TESTS, "guide_distance") for each in (plain, guided))
        yield (
            f"**Does supervising attention help?** {_at_lambda(guided)}, it takes the attention's "
            f"squared distance from its guide from {before:.2f} to {after:.2f}. "
            f"It changes MAP by {gains[0].text()} on "
            f"the 2016 test set and by {gains[1].text()} on 2017's. The quoted gains are "
            f"{_both(quoted_gap(PROPOSED, UNGUIDED, split) for split in TESTS)}, and the smallest "
            f"that this test would reliably find are {_both(each.detectable for each in gains)}."
        )


def _best_chance(forum: Results) -> Iterator[str]:
    if (winner := forum.find(PROPOSED, WINNER)) and (default := forum.find(PROPOSED)):
        gains = (
            estimate(*(side.per_question([split], "ap") for side in (winner, default))).text()
            for split in TESTS
        )
        yield (
            f"**Does more tuning help row G?** The best on dev of {len(CHANCES) + 1} settings "
            f"changes MAP by {' and '.join(gains)}, {_with_seeds(winner)}."
        )


def _printed_sizes(forum: Results) -> Iterator[str]:
    for model in (PROPOSED, UNGUIDED):
        if system := forum.find(model):
            ours = (estimate(system.per_question([split], "ap")).text("") for split in TESTS)
            yield (
                f"**What does {system.tag} score at the printed sizes?** Its MAP is "
                f"{' and '.join(ours)}, {_with_seeds(system)}."
                f" The quoted figures are {_both(MODELS[model].quoted[each][0] for each in TESTS)}."
            ) + (
                f" {_at_lambda(system)}, as printed, its attention's distance from the guide is "
                f"{system.mean(TESTS, 'guide_distance'):.2f}."
            ) * (model == PROPOSED)


def _thread_ranker(forum: Results) -> Iterator[str]:
    ours, theirs = forum.find("thread-ranker"), forum.reference
    if ours and theirs and forum.facts:
        scores = ours.per_question(["test2016"], "ap")
        paper = estimate(scores, theirs.per_question(["test2016"], "ap"))
        winner = estimate(scores, forum.facts.submission(KELP))
        yield (
            "**Can a forum be ranked better?** On the 2016 test set, our thread ranker's MAP less "
            f"row G's is {paper.text()}, and less that of the year's winner, KeLP, {winner.text()}."
        )


def _question(exams: Results) -> Iterator[str]:
    if system := exams.reference:
        own, swapped = (system.per_question(EXAMS, column) for column in ("correct", "swapped"))
        yield (
            "**Does Li's model read the question?** Giving row 6 the wrong question changes "
            f"{system.mean(EXAMS, 'changed'):.1f}% of its choices, and its accuracy by "
            f"{estimate(swapped - own).text()}."
        )


def _reader(exams: Results) -> Iterator[str]:
    ours, search, theirs = exams.find("retrieval-reader"), exams.find("bm25"), exams.reference
    if ours and search and theirs:
        leads = [
            estimate(*(side.per_question(EXAMS, "correct") for side in (each, theirs))).text()
            for each in (search, ours)
        ]
        yield (
            f"**Can exams be answered better?** Accuracy less row 6's is {leads[0]} for BM25 over "
            f"textbooks, and {leads[1]} for our retrieval reader."
        )


def _with_seeds(system: System) -> str:
    seeds = len(system.records)
    return "with one seed" if seeds == 1 else f"over {seeds} seeds"


def _at_lambda(system: System) -> str:
    return f"At lambda {system['settings']['attention_weight']:g}"


def _both(values: Iterable[float | None]) -> str:
    return " and ".join(f"{value:.2f}" for value in values)
