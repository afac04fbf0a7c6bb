"""Scoring with ONNX Runtime. A saved Keras model is converted on first use, into the cache."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import onnxruntime

from cqa_utils.errors import StudyError
from cqa_utils.storage import cached, file_checksum
from cqa_utils.transformer.stage import Arrays, run_batches

REVISION = 1
CONVERTING = {
    "KERAS_BACKEND": "tensorflow",
    "CUDA_VISIBLE_DEVICES": "",
    # tf2onnx rewrites the weights some forty times, and protobuf's C version keeps every copy.
    "PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION": "python",
}


class FastStage:
    """With `quantise`, weights are int8, and activations are scaled to int8 as they come.

    That scale is one for a whole batch, so each pair is run alone: its score then depends on no
    other, there is no padding, and each core works on a pair of its own.
    """

    padded = False

    def __init__(self, path: Path, quantise: bool) -> None:
        self.path, self.quantise = path, quantise
        self._checksum = file_checksum(path)
        self._session: Any = None

    def save(self, path: Path) -> None:
        shutil.copyfile(self.path, path)

    def parts(self) -> list[dict[str, Any]]:
        return []

    def run(self, batches: Any) -> Arrays:
        session = self._session = self._session or self._open()
        names = [each.name for each in session.get_outputs()]

        def predict(batch: Arrays) -> Arrays:
            return dict(zip(names, session.run(names, batch), strict=True))

        return run_batches(predict, batches, [each.name for each in session.get_inputs()], 1, True)

    def _open(self) -> Any:
        key = (REVISION, self._checksum, self.quantise, onnxruntime.__version__)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        return onnxruntime.InferenceSession(
            cached("onnx", key, self._convert) / "model.onnx", options, ["CPUExecutionProvider"]
        )

    def _convert(self, folder: Path) -> None:
        """In a process of its own: it needs TensorFlow as the backend, and up to 3 GB."""
        print(f"Preparing {self.path.name} for fast scoring. This is done once.", file=sys.stderr)
        arguments = [self.path, folder / "model.onnx", "int8" if self.quantise else "float32"]
        done = subprocess.run(
            [sys.executable, "-m", "cqa_utils.transformer.export", *arguments],
            env=os.environ | CONVERTING,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            cause = done.stderr.strip().splitlines()[-1:]
            raise StudyError(
                f"{self.path} could not be converted to ONNX ({''.join(cause)}). "
                "If it is whole, score with Keras: --exact, or load_ranker(..., exact=True)."
            )
