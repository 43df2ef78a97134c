"""A trained network as the int8 ONNX file that ships."""

import json
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model

from rasa_clarque.language.reader.outputs import OUTPUTS
from training.network import Network


def export(network: Network, path: Path) -> None:
    example = (torch.tensor([[101, 2356, 102, 2748, 102]]), torch.tensor([[0, 0, 0, 1, 1]]))
    lengths = {name: {1: "length"} for name in ("ids", "segments", "tokens")}
    with tempfile.TemporaryDirectory() as folder:
        plain = str(Path(folder, "plain.onnx"))
        names = {"input_names": ["ids", "segments"], "output_names": ["pair", "tokens"]}
        torch.onnx.export(network, example, plain, dynamic_axes=lengths, opset_version=17, dynamo=False, **names)
        optimize_model(plain, "bert", opt_level=0).save_model_to_file(plain)
        # Without VNNI, x86 adds two products in 16 bits, which weights of the full range would overflow.
        quantize_dynamic(
            plain,
            path,
            op_types_to_quantize=["MatMul", "Gather", "Attention"],
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
    store_with(path, outputs=OUTPUTS, thresholds={}, temperatures={})


def store_with(path: Path, **values: object) -> None:
    model = onnx.load(path)
    stored = {it.key: it.value for it in model.metadata_props}
    onnx.helper.set_model_props(model, stored | {name: json.dumps(value) for name, value in values.items()})
    onnx.save(model, path)
