"""Turns a BERT model's weights into an int8 ONNX graph: `python bert.py CONFIG WEIGHTS OUTPUT`.

This is for models that are published with no ONNX file. The graph takes one unpadded text.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

type Array = NDArray[Any]

FUSED = "com.microsoft"
# Seven bits, since eight can saturate on x86 processors that lack VNNI.
WEIGHT_LIMIT = 63


def quantize(matrix: Array, axis: int, limit: int) -> tuple[Array, Array]:
    """Symmetric int8 values, and one scale for each line along ``axis``."""
    scale = np.maximum(np.abs(matrix).max(axis, keepdims=True), 1e-9) / limit
    return np.rint(matrix / scale).astype(np.int8), scale.astype(np.float32)


class Graph:
    """Collects nodes and constants. Each method returns the name of its output."""

    def __init__(self, config: dict[str, Any], weights: dict[str, Array]) -> None:
        self.config, self.weights = config, weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: Array) -> str:
        self.constants.append(numpy_helper.from_array(value, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"n{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def parameters(self, name: str) -> tuple[Array, Array]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def dense(self, x: str, name: str) -> str:
        weight, bias = self.parameters(name)
        values, scale = quantize(weight.T, axis=0, limit=WEIGHT_LIMIT)
        return self.op("DynamicQuantizeMatMul", x, values, scale[0], "", bias, domain=FUSED)

    def add_and_norm(self, x: str, skip: str, name: str) -> str:
        # Sum, as ONNX Runtime would fuse an Add into SkipLayerNormalization, which is slower.
        total = self.op("Sum", x, skip)
        return self.op("LayerNormalization", total, *self.parameters(name), epsilon=self.config["layer_norm_eps"])

    def embeddings(self) -> str:
        values, scale = quantize(self.weights["embeddings.word_embeddings.weight"], axis=1, limit=127)
        words = self.op("Cast", self.op("Gather", values, "input_ids"), to=TensorProto.FLOAT)
        words = self.op("Mul", words, self.op("Gather", scale, "input_ids"))
        length = self.op("Shape", "input_ids", start=1)
        places = self.op("Slice", self.weights["embeddings.position_embeddings.weight"], np.array([0]), length)
        types = self.op("Gather", self.weights["embeddings.token_type_embeddings.weight"], "token_type_ids")
        return self.add_and_norm(words, self.op("Add", types, places), "embeddings.LayerNorm")

    def layer(self, x: str, name: str) -> str:
        qkv = [self.dense(x, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = self.op("MultiHeadAttention", *qkv, num_heads=self.config["num_attention_heads"], domain=FUSED)
        attended = self.dense(attended, f"{name}.attention.output.dense")
        x = self.add_and_norm(attended, x, f"{name}.attention.output.LayerNorm")
        wide = self.op("Gelu", self.dense(x, f"{name}.intermediate.dense"), domain=FUSED)
        return self.add_and_norm(self.dense(wide, f"{name}.output.dense"), x, f"{name}.output.LayerNorm")


def build(config: dict[str, Any], stored: dict[str, Array]) -> ModelProto:
    graph = Graph(config, {name.removeprefix("bert."): value.astype(np.float32) for name, value in stored.items()})
    x = graph.embeddings()
    for index in range(config["num_hidden_layers"]):
        x = graph.layer(x, f"encoder.layer.{index}")
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
        for name in ("input_ids", "token_type_ids")
    ]
    output = helper.make_tensor_value_info(x, TensorProto.FLOAT, [1, "tokens", config["hidden_size"]])
    return helper.make_model(
        helper.make_graph(graph.nodes, "bert", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=8,
    )


def main(config_file: Path, weights: Path, output: Path) -> None:
    config = json.loads(config_file.read_text())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        sys.exit("it is not a BERT model. Choose one that is, or one that has an ONNX file.")
    draft = output.with_suffix(f".{os.getpid()}")
    draft.write_bytes(build(config, load_file(weights)).SerializeToString())
    draft.replace(output)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
