from dataclasses import replace

import numpy as np
import pytest

from cqa_utils.report import verdicts
from cqa_utils.report.results import gather_results
from cqa_utils.scoring.significance import Estimate, estimate, simulated_coverage
from cqa_utils.study.manifest import MODELS, VARIANTS
from cqa_utils.study.progress import grade, minutes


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


def test_every_contrast_names_runs_of_the_manifest():
    claims = [claim for paper in verdicts.PAPERS for claim in paper["claims"]]
    sides = {
        each[side]
        for claim in claims
        for each in claim.get("contrasts", ())
        for side in ("left", "right")
    }
    for model, _, variant in (side.partition(":") for side in sides - {"Kelp/primary"}):
        assert model in MODELS
        assert (variant or "default") in VARIANTS


def test_intervals_cover_with_three_seeds_and_not_with_one():
    assert simulated_coverage(3, 0.5, 100, 200) > 0.92
    assert simulated_coverage(1, 3, 100, 200) < 0.8


def test_a_fixed_baseline_needs_no_seeds():
    ours = np.random.default_rng(0).normal(1, 1, (3, 200))
    assert estimate(ours, np.zeros(200)).p < 0.001
    assert estimate(ours, np.zeros((1, 200))).p is None


def test_kelps_own_run_rescored_is_its_quoted_figure():
    forum = next(each for each in gather_results() if each.name == "published-compact-semeval")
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
