"""`make bench`: time ours beside the textbook version on real data, and rewrite the docs' table.

It takes about half an hour on two cores, which must be otherwise idle. Parts may be named.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from benchmarks.ranking import ranking
from benchmarks.table import RESULTS, write_page
from cqa_utils import machine
from cqa_utils.errors import StudyError
from cqa_utils.report.results import PROPOSED
from cqa_utils.scoring.official import Line, format_lines
from cqa_utils.storage import read_json, write_json
from cqa_utils.study.manifest import MODELS, resolve
from cqa_utils.study.materials import Materials

WITH_FEATURES = ("kelp", "ecnu")
COMPACT_BATCHES, PAPER_BATCHES, XLA_BATCHES, TEXTBOOK_BATCHES = 20, 40, 8, 3
GPU_BATCHES = 200


def measure(function: str, backend: str, compiled: Path, **arguments: Any) -> dict[str, Any]:
    print(function, backend, arguments, flush=True)
    command = [sys.executable, "-m", "benchmarks.measure", function, json.dumps(arguments)]
    settings = {
        "KERAS_BACKEND": backend,
        "JAX_COMPILATION_CACHE_DIR": str(compiled),
        "TQDM_DISABLE": "1",
    }
    done = subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise StudyError(f"The measurement failed:\n{done.stderr[-3000:]}")
    result = {"backend": backend, **arguments, **json.loads(done.stdout.splitlines()[-1])}
    print("   ", result, flush=True)
    return result


def command_seconds(*arguments: str | Path) -> float:
    """The median of five runs of `cqa`, each a whole process."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "cqa_utils", *arguments], capture_output=True, check=True
        )
        times.append(time.perf_counter() - started)
    return sorted(times)[2]


def forum(scratch: Path) -> dict[str, Any]:
    backends = [name for name in ("tensorflow", "jax") if find_spec(name)]
    materials = Materials.load(resolve("compact")[1])
    materials.vectors, materials.corpus.fasttext()
    test, gold = materials.dataset.tests["test2016"], scratch / "gold.txt"
    gold.write_text(
        format_lines(map(Line, test.question_id, test.answer_id, test.index, test.label == 1))
    )

    def ours(
        profile: str, model: str, batches: int | None, backend: str = backends[0], **more: Any
    ) -> Any:
        return measure(
            "network", backend, scratch, profile=profile, model=model, batches=batches, **more
        )

    results: dict[str, Any] = {}
    results["limit"] = max(measure("matrix_products", name, scratch)["gflops"] for name in backends)
    results["textbook"] = [
        measure("textbook", name, scratch, profile="paper", batches=TEXTBOOK_BATCHES)
        for name in backends
    ]
    results["paper"] = [ours("paper", model, PAPER_BATCHES) for model in (PROPOSED, "esim")]
    # The second seed finds the first one's compiled steps.
    results["jax"] = [
        ours("paper", PROPOSED, XLA_BATCHES, "jax", seed=seed)
        for seed in (0, 1)
        if "jax" in backends
    ]
    results["scaling"] = [
        ours("compact", PROPOSED, None, max_train_pairs=pairs)
        for pairs in (len(materials.train) // 10, None)
    ]
    results["compact"] = [
        measure("whole_fit", backends[0], scratch, profile="compact", model=name)
        if name in WITH_FEATURES
        else ours("compact", name, COMPACT_BATCHES)
        for name, model in MODELS.items()
        if model.row and model.family == "forum"
    ]
    results["commands"] = {
        "cqa --help": command_seconds("--help"),
        "cqa score": command_seconds("score", gold, gold),
    }
    return results


def exams(scratch: Path) -> dict[str, Any]:
    Materials.load(resolve("compact", "exam-two-layer")[1]).vectors  # noqa: B018  (fills the cache)
    rows = [name for name, model in MODELS.items() if model.row and model.family == "exam"]
    return {
        "textbook": measure("textbook_exam", "tensorflow", scratch, batches=4),
        "rows": [
            measure("network", "tensorflow", scratch, profile="compact", model=name, batches=30)
            for name in rows
        ],
    }


def tuning(scratch: Path) -> dict[str, Any]:
    return {
        "textbook": measure("textbook_transformer", "tensorflow", scratch, batches=2),
        "ours": measure("transformer", "tensorflow", scratch, batches=8),
    }


def gpu(scratch: Path) -> dict[str, Any]:
    ours = measure("network", "jax", scratch, profile="paper", model=PROPOSED, batches=GPU_BATCHES)
    if not ours["gpu"]:
        raise StudyError("JAX finds no GPU. Install it with CUDA: pip install 'jax[cuda13]'")
    return {
        "ours": ours,
        "textbook": measure("textbook", "jax", scratch, profile="paper", batches=10),
        "xla_flags": os.environ.get("XLA_FLAGS", ""),
    }


ON_CPU = {"forum": forum, "exams": exams, "tuning": tuning, "ranking": ranking}
PARTS = ON_CPU | {"gpu": gpu}


def main(names: list[str]) -> None:
    """Each part has its own baselines, so every ratio comes from one run of one part."""
    if unknown := set(names) - set(PARTS):
        raise StudyError(f"There is no part {unknown.pop()}. Choose from: {', '.join(PARTS)}.")
    for name in names or ON_CPU:
        with tempfile.TemporaryDirectory() as folder:
            made_by = {"hardware": machine.hardware(), "versions": machine.versions()}
            part = made_by | {"commit": machine.commit()} | PARTS[name](Path(folder))
        write_json(RESULTS, read_json(RESULTS) | {name: part})
    print(f"Wrote {write_page()}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except StudyError as error:
        sys.exit(f"Error: {error}")
