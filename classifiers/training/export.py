"""The network as three int8 ONNX graphs, and back.

The graphs are written node by node rather than traced: that gives onnxruntime's fused operators directly, and keeps
every weight under its PyTorch name, so that a shipped model can be restored for more training.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from transformers import BertConfig

from classifiers.encoder import load_vocabulary
from classifiers.folder import Shape
from classifiers.tokens import Vocabulary
from classifiers.training.network import Network, sound_ids
from classifiers.training.tables import Tables

_FUSED = "com.microsoft"
_ZERO = 128
# Signed weights multiply 1.4 times as fast as unsigned ones. Past this size, x86 processors that lack VNNI overflow on
# them, and give other scores.
_LARGEST_SIGNED = 64


def export(network: Network, vocabulary: Vocabulary, folder: Path) -> None:
    weights = {name: value.numpy() for name, value in network.state_dict().items()}
    # The shared sound vectors matter only while learning, so each token's are folded into its own.
    weights["lexical.weight"] = network.lexical_vectors(torch.arange(network.config.vocab_size)).detach().numpy()
    layers = [f"base.encoder.layer.{index}" for index in range(network.config.num_hidden_layers)]
    tokens, states = (TensorProto.INT64, [1, "n"]), (TensorProto.FLOAT, [1, "n", network.config.hidden_size])

    trunk = _Graph(weights, network.config, ids=tokens, positions=tokens)
    words = trunk.lookup("base.embeddings.word_embeddings", "ids")
    places = trunk.node("Gather", trunk.weight("base.embeddings.position_embeddings.weight"), "positions")
    kind = trunk.node("Gather", trunk.weight("base.embeddings.token_type_embeddings.weight"), trunk.constant(0))
    hidden = trunk.add_and_normalise("base.embeddings.LayerNorm", words, trunk.node("Add", places, kind))
    trunk.save(folder / "trunk.onnx", trunk.layers(layers[: network.shared_layers], hidden))

    meaning = _Graph(weights, network.config, hidden=states)
    meaning.save(folder / "meaning.onnx", meaning.layers(layers[network.shared_layers :], "hidden"))

    judge = _Graph(weights, network.config, ids=tokens, hidden=states, segments=tokens, own=(TensorProto.INT64, ["m"]))
    hidden = judge.node("Add", "hidden", judge.linear("widen", judge.lookup("lexical", "ids")))
    hidden = judge.node("Add", hidden, judge.node("Gather", judge.weight("segment.weight"), "segments"))
    hidden = judge.layers([f"judge.{index}" for index in range(len(network.judge))], hidden)
    own = judge.node("Gather", hidden, "own", axis=1)
    pooled = [judge.node(how, own, axes=[1], keepdims=0) for how in ("ReduceMean", "ReduceMax")]
    pooled_output = judge.node("Concat", *pooled, axis=-1)
    judge.save(
        folder / "judge.onnx",
        judge.linear("category_head", pooled_output),
        judge.linear("span_head", own),
        pooled_output,
    )

    (folder / "tokenizer.json").write_bytes(vocabulary.tokenizer.to_str().encode())
    (folder / "sounds.json").write_bytes(json.dumps(vocabulary.sounds, ensure_ascii=False).encode())


def export_convolution(weights: dict[str, NDArray[Any]], path: Path) -> None:
    """The weights are a ConvolutionNetwork's."""
    graph = _Graph(weights, BertConfig(), ids=(TensorProto.INT64, [1, "n"]))

    def convolved(name: str, values: str) -> str:
        kernel = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        return graph.node("Relu", graph.node("Conv", values, *kernel, pads=[1, 1]))

    found = convolved("first", graph.node("Transpose", graph.lookup("words", "ids"), perm=[0, 2, 1]))
    found = graph.node("Add", found, convolved("second", found))
    pooled = [graph.node(how, found, axes=[2], keepdims=0) for how in ("ReduceMax", "ReduceMean")]
    graph.save(path, graph.linear("head", graph.node("Concat", *pooled, axis=-1)))


def restore(folder: Path, shape: Shape) -> tuple[Network, Vocabulary]:
    vocabulary = load_vocabulary(folder)
    config = BertConfig(
        vocab_size=vocabulary.tokenizer.get_vocab_size(),
        hidden_size=shape.width,
        intermediate_size=shape.inner_width,
        num_hidden_layers=shape.layers,
        num_attention_heads=shape.heads,
    )
    network = Network(config, shape.shared_layers, sound_ids(vocabulary, Tables()))
    saved = saved_weights(*(folder / f"{part}.onnx" for part in ("trunk", "meaning", "judge")))
    weights = network.state_dict()
    network.load_state_dict(weights | {name: saved[name] for name in weights.keys() - {"sound_ids", "sound.weight"}})
    return network.eval(), vocabulary


def saved_weights(*graphs: Path) -> dict[str, torch.Tensor]:
    """Under their PyTorch names, in full precision."""
    saved = {
        tensor.name: numpy_helper.to_array(tensor) for path in graphs for tensor in onnx.load(path).graph.initializer
    }
    for name in [name.removesuffix(".scale") for name in saved if name.endswith(".scale")]:
        steps = saved.pop(f"{name}.rows") if f"{name}.rows" in saved else saved.pop(f"{name}.columns").T
        zero = _ZERO if steps.dtype == np.uint8 else 0
        saved[name] = (steps.astype(np.float32) - zero) * saved.pop(f"{name}.scale").reshape(-1, 1)
    return {name: torch.tensor(values) for name, values in saved.items()}


def shape_of(network: Network, base: str) -> Shape:
    config = network.config
    return Shape(
        base=base,
        layers=config.num_hidden_layers,
        shared_layers=network.shared_layers,
        heads=config.num_attention_heads,
        width=config.hidden_size,
        inner_width=config.intermediate_size,
    )


class _Graph:
    def __init__(self, weights: dict[str, NDArray[Any]], config: BertConfig, **inputs: tuple[int, list[Any]]) -> None:
        self._weights, self._config = weights, config
        self._inputs = [helper.make_tensor_value_info(name, *kind) for name, kind in inputs.items()]
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: list[TensorProto] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"t{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, value: Any, name: str = "") -> str:
        name = name or f"c{len(self._tensors)}"
        self._tensors.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self._weights[name], name)

    def lookup(self, table: str, ids: str) -> str:
        steps, scale = _quantise(self._weights[f"{table}.weight"], 127)
        rows = self.node("Gather", self.constant((steps + _ZERO).astype(np.uint8), f"{table}.weight.rows"), ids)
        centred = self.node("Sub", self.node("Cast", rows, to=TensorProto.FLOAT), self.constant(np.float32(_ZERO)))
        return self.node("Mul", centred, self.node("Gather", self.constant(scale, f"{table}.weight.scale"), ids))

    def linear(self, name: str, values: str) -> str:
        """In full precision, for the small matrices."""
        product = self.node("MatMul", values, self.node("Transpose", self.weight(f"{name}.weight")))
        return self.node("Add", product, self.weight(f"{name}.bias")) if f"{name}.bias" in self._weights else product

    def add_and_normalise(self, name: str, values: str, skip: str) -> str:
        weights = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        total = self.node("Add", values, skip)
        return self.node("LayerNormalization", total, *weights, epsilon=self._config.layer_norm_eps)

    def layers(self, names: list[str], hidden: str) -> str:
        for name in names:
            views = [self._int8(f"{name}.attention.self.{view}", hidden) for view in ("query", "key", "value")]
            mixed = self.node("MultiHeadAttention", *views, num_heads=self._config.num_attention_heads, domain=_FUSED)
            mixed = self._int8(f"{name}.attention.output.dense", mixed)
            hidden = self.add_and_normalise(f"{name}.attention.output.LayerNorm", mixed, hidden)
            inner = self.node("Gelu", self._int8(f"{name}.intermediate.dense", hidden), domain=_FUSED)
            inner = self._int8(f"{name}.output.dense", inner)
            hidden = self.add_and_normalise(f"{name}.output.LayerNorm", inner, hidden)
        return hidden

    def save(self, path: Path, *outputs: str) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, results, self._tensors)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        onnx.save(helper.make_model(graph, opset_imports=operators, ir_version=8), path)

    def _int8(self, name: str, values: str) -> str:
        steps, scale = _quantise(self._weights[f"{name}.weight"], _LARGEST_SIGNED)
        columns = self.constant(steps.T.astype(np.int8), f"{name}.weight.columns")
        scales, bias = self.constant(scale[:, 0], f"{name}.weight.scale"), self.weight(f"{name}.bias")
        return self.node("DynamicQuantizeMatMul", values, columns, scales, "", bias, domain=_FUSED)


def _quantise(matrix: NDArray[np.float32], largest: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Each row on a scale of its own."""
    scale = np.maximum(np.abs(matrix).max(axis=1, keepdims=True), 1e-12) / np.float32(largest)
    return np.round(matrix / scale), scale
