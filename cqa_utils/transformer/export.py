"""`python -m cqa_utils.transformer.export MODEL.keras MODEL.onnx int8|float32`."""

import sys
import tempfile
from pathlib import Path

import onnx
import onnxruntime
from onnxruntime.quantization import quantize_dynamic

from cqa_utils.machine import has_vnni
from cqa_utils.transformer.fitting import KerasStage
from cqa_utils.transformer.layers import Adapted


def export(source: Path, target: Path, precision: str) -> None:
    import tensorflow as tf
    import tf2onnx

    model = KerasStage.load(source).model
    for layer in model.layers:
        if isinstance(layer, Adapted):
            layer.precision = "float32"
    signature = [tf.TensorSpec(each.shape, each.dtype, name) for name, each in model.input.items()]
    traced = tf.function(lambda *inputs: model(dict(zip(model.input, inputs, strict=True))))
    graph, _ = tf2onnx.convert.from_function(traced, signature, opset=18)
    if precision == "float32":
        onnxruntime.InferenceSession(graph.SerializeToString())  # Fails on an unknown operation.
        onnx.save(graph, target)
        return
    with tempfile.TemporaryDirectory() as scratch:
        # Constants are folded first, so that each W + A B is quantised as one matrix.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = folded = f"{scratch}/folded.onnx"
        onnxruntime.InferenceSession(graph.SerializeToString(), options)
        quantize_dynamic(
            folded,
            target,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=not has_vnni(),
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
