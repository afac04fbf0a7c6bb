"""sentence-transformers' CrossEncoder, run in an environment of its own. It prints JSON.

`python peer.py PAIRS.json BACKBONE MAX_PIECES SCRATCH one|all`
"""

import json
import sys
import time
from pathlib import Path

import sentence_transformers
from sentence_transformers import CrossEncoder


def rate(model: CrossEncoder, pairs: list[list[str]], batch_size: int = 32) -> float:
    model.predict(pairs[:32])
    started = time.perf_counter()
    model.predict(pairs, batch_size=batch_size)
    return len(pairs) / (time.perf_counter() - started)


def set_ups(pairs: list[list[str]], name: str, limit: int, scratch: str) -> dict[str, float]:
    """Each set-up is tried on some of the pairs; the default and the fastest then get all."""
    onnx = CrossEncoder(name, max_length=limit, backend="onnx")
    onnx.save_pretrained(scratch)
    sentence_transformers.export_optimized_onnx_model(onnx, "O3", scratch)
    sentence_transformers.export_dynamic_quantized_onnx_model(onnx, "avx512_vnni", scratch)
    tried = {}
    for file in sorted(Path(scratch, "onnx").glob("*.onnx")):
        chosen = {"file_name": f"onnx/{file.name}"}
        model = CrossEncoder(scratch, max_length=limit, backend="onnx", model_kwargs=chosen)
        for size in (8, 32):
            tried[f"ONNX {file.stem}, batch {size}"] = rate(model, pairs[:400], size), model, size
    label = max(tried, key=lambda each: tried[each][0])
    default = CrossEncoder(name, max_length=limit)
    return {
        "PyTorch (default)": rate(default, pairs),
        label: rate(tried[label][1], pairs, tried[label][2]),
    }


if __name__ == "__main__":
    file, name, limit, scratch, mode = sys.argv[1:]
    pairs = json.loads(Path(file).read_bytes())
    if mode == "one":
        print(CrossEncoder(name, max_length=int(limit)).predict(pairs).tolist())
    else:
        rates, version = (
            set_ups(pairs, name, int(limit), scratch),
            sentence_transformers.__version__,
        )
        print(
            json.dumps({label: {"rate": each, "version": version} for label, each in rates.items()})
        )
