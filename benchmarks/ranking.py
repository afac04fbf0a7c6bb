"""`cqa rank` with the ready ranker, beside sentence-transformers with the same backbone."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import pandas as pd

from cqa_utils import load_ranker
from cqa_utils.data.datasets import load_dataset
from cqa_utils.data.threads import whole_questions
from cqa_utils.errors import StudyError
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.storage import PROJECT, READY, read_json, write_json

PAIRS = 10_000
PEER = [PROJECT / ".peer" / "bin" / "python", Path(__file__).with_name("peer.py")]


def ranking(scratch: Path) -> dict[str, Any]:
    forum, config = load_dataset("semeval"), read_json(READY / "ranker.json")["config"]
    table = forum.train.tail(PAIRS)

    def ours(rows: pd.DataFrame) -> dict[str, Any]:
        rows.to_csv(scratch / "pairs.csv", index=False)
        return _process(
            scratch, sys.executable, "-m", "cqa_utils", "rank", scratch / "pairs.csv"
        ) | {"pairs": len(rows)}

    def peer(rows: pd.DataFrame, mode: str) -> dict[str, Any]:
        write_json(
            scratch / "pairs.json", list(zip(whole_questions(rows), rows.answer, strict=True))
        )
        sizes = config["backbone"], config["limits"][1]
        return _process(scratch, *PEER, scratch / "pairs.json", *sizes, scratch / "peer", mode)

    thread = table.tail(10)
    # The best of three, so that neither side's first use counts.
    single = {
        "ours": min(ours(thread)["seconds"] for _ in range(3)),
        "peer": min(peer(thread, "one")["seconds"] for _ in range(3)),
    }
    results = {"one_thread": single, "growth": ours(table.tail(PAIRS // 10)), "ours": ours(table)}
    peer(table, "all")
    results["peers"] = json.loads((scratch / "output").read_text().splitlines()[-1])
    fast = FORUM.per_question(forum.dev, load_ranker().score_table(forum.dev)).ap.mean()
    exact = FORUM.per_question(forum.dev, load_ranker(exact=True).score_table(forum.dev)).ap.mean()
    return results | {"dev_map": {"fast": fast, "exact": exact}}


def _process(scratch: Path, *command: Any) -> dict[str, float]:
    """The wall time and peak memory of a whole process, whose output goes to `scratch`/output."""
    print(*command, flush=True)
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # Or each side would time its compiler.
    with (scratch / "output").open("wb") as output, (scratch / "errors").open("wb") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=output, stderr=errors, env=cached
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise StudyError(f"The measurement failed:\n{(scratch / 'errors').read_text()[-3000:]}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    return {"seconds": time.perf_counter() - started, "peak_gigabytes": peak}
