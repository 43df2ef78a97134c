"""How the plugin runs an ONNX model."""

from pathlib import Path
from typing import Any


def session(model: Path) -> Any:
    """On the caller's thread alone: a pool would spin on the cores that the host needs."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
    return onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
