"""`cqa run --scheduler`, on a real scheduler and two workers on loopback."""

import os
import subprocess
import time
from unittest import mock

import psutil
from distributed import Client, LocalCluster

from cqa_utils.study.records import read_records
from tests.tiny import CQA


@mock.patch.dict(os.environ)  # Dask sets thread counts there for its workers, and leaves them.
def test_a_killed_worker_and_a_failed_run_lose_nothing_else(tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / "dask"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster) as client,
    ):
        models = ["chronological", "metadata", "qa-lstm", "random"]
        # The hinge loss cannot batch by length, so qa-lstm alone fails.
        arguments = [*(f"--model={name}" for name in models), "-p", "batching", "length"]
        command = [
            *CQA,
            "run",
            *arguments,
            "--out",
            tmp_path,
            "--scheduler",
            cluster.scheduler_address,
        ]
        run = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        workers, busy = [psutil.Process(pid) for pid in client.run(os.getpid).values()], None
        while busy is None:
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.05)
            if finished := read_records(tmp_path / "runs"):
                busy = next((each for each in workers if each.children()), None)
        busy.kill()
        errors = run.communicate()[1]
    records = read_records(tmp_path / "runs")
    assert [each["model"] for each in records] == ["chronological", "metadata", "random"]
    assert finished[0] in records
    assert run.returncode == 1
    assert "1 of 4 runs failed" in errors
    assert "needs batching by thread" in errors
