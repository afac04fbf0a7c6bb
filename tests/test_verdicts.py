from dataclasses import replace
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest

from cqa_utils.report import verdicts
from cqa_utils.report.results import System, gather_results
from cqa_utils.scoring.significance import MIN_SEEDS, Estimate, estimate, simulated_coverage
from cqa_utils.study.manifest import RUNS, TABLE_1, quoted_gap
from cqa_utils.study.progress import grade, minutes


@pytest.fixture(scope="module")
def forum():
    return next(each for each in gather_results() if each.name == "published-compact-semeval")


def outcomes(*differences, level=False):
    made = [Estimate(mean, 0, 0, p, inner, 0) for mean, p, inner in differences]
    return [outcome for outcome, _ in verdicts.outcomes(made, level)]


def test_beating_needs_holms_p_and_three_seeds():
    assert outcomes((1, 0.04, ())) == ["supported"]
    assert outcomes((1, 0.04, ()), (-1, 0.01, ()), (1, None, ())) == [
        "inconclusive",
        "contradicted",
        "not tested",
    ]


def test_level_needs_the_inner_interval_within_a_point():
    intervals = [(0, 0.5, inner) for inner in [(-0.9, 0.9), (-0.2, 1.1), (1.1, 3)]]
    assert outcomes(*intervals, level=True) == ["supported", "inconclusive", "contradicted"]


def test_a_claim_needs_all_its_contrasts():
    assert verdicts.overall(["supported", "inconclusive"]) == "inconclusive"
    assert verdicts.overall(["not tested", "contradicted"]) == "contradicted"
    assert verdicts.overall(["supported", "not tested"]) == verdicts.overall([]) == "not tested"


@pytest.mark.parametrize("paper", verdicts.PAPERS, ids=lambda paper: paper["name"])
def test_the_manifests_runs_are_enough_to_judge_every_contrast(paper):
    sides = {
        each[side]
        for claim in paper["claims"]
        for each in claim.get("contrasts", ())
        for side in ("left", "right")
    }
    for profile in paper["profiles"]:
        seeded = {
            f"{model}:{variant}".removesuffix(":default")
            for runs in RUNS
            if runs.profile == profile and len(runs.seeds) >= MIN_SEEDS
            for model, variant in product(runs.models, runs.variants)
        }
        assert sides - {"Kelp/primary"} <= seeded


def test_a_count_that_differs_contradicts_unless_it_depends_on_the_tokenizer(forum):
    counts = {"table1": {"2016": TABLE_1["2016"] | {"train": 1, "vocabulary": 1}}}
    other = replace(
        forum, systems=[], facts=SimpleNamespace(counts=counts, submission=lambda _: None)
    )
    found = {each.claim["number"]: each.verdict for each in verdicts.judge([other])}
    assert (found["1a"], found["1b"]) == ("contradicted", "inconclusive")


def test_a_quoted_figure_is_judged_only_at_the_printed_sizes_and_with_three_seeds(forum):
    def table_2(profile, seeds):
        system = System(forum.find("supervised-match-lstm").records[:seeds])
        judged = verdicts.judge([replace(forum, profile=profile, systems=[system])])
        found = (each for each in judged if each.claim.get("check") == "quoted")
        return next(each.evidence for each in found if each.profile == profile)

    assert table_2("compact", 3) is None
    assert set(table_2("paper", 2).frame.outcome) == {"not tested"}
    row = table_2("paper", 3).frame.set_index("quoted").loc["78.62"]
    assert (row.split, row.measure, row.outcome) == ("test2016", "MAP", "supported")


def test_a_quoted_gap_needs_both_figures():
    assert quoted_gap("supervised-match-lstm", "kelp", "test2017", 1) == pytest.approx(
        93.13 - 92.82
    )
    assert quoted_gap("supervised-match-lstm", "qcn", "test2017") == pytest.approx(88.38 - 88.51)
    assert quoted_gap("supervised-match-lstm", "qcn", "test2017", 1) is None
    assert quoted_gap("supervised-match-lstm", "qcn", "test2016") is None


def test_intervals_cover_with_three_seeds_and_not_with_one():
    assert simulated_coverage(3, 0.5, 100, 200) > 0.92
    assert simulated_coverage(1, 3, 100, 200) < 0.8


def test_a_fixed_baseline_needs_no_seeds():
    ours = np.random.default_rng(0).normal(1, 1, (3, 200))
    assert estimate(ours, np.zeros(200)).p < 0.001
    assert estimate(ours, np.zeros((1, 200))).p is None


def test_kelps_own_run_rescored_is_its_quoted_figure(forum):
    assert forum.facts.submission("Kelp/primary").mean() == pytest.approx(79.19, abs=0.005)


def test_a_fresh_run_is_graded_against_the_published_seeds():
    exams = next(each for each in gather_results() if each.dataset == "exams")
    seeds = exams.find("exam-two-layer").records
    changes = {
        "metrics": {"arc-dev": {"accuracy": 50}},
        "inputs": seeds[0]["inputs"] | {"textbooks": "x"},
    }
    assert all("within the expected" in line for line in grade(seeds[0], seeds))
    score, inputs = grade(replace(seeds[0], run=seeds[0].run | changes), seeds)
    assert "OUTSIDE" in score
    assert inputs.endswith(": textbooks.")
    times = [each["wall_seconds"] / 60 for each in seeds]
    assert min(times) <= minutes(seeds[0].run, seeds) <= max(times)
    assert minutes(seeds[0].run | {"model": "mine"}, seeds) is None
