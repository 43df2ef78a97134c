"""Writes an ONNX model as bytes. The onnx package would do it too, but adds 60 MB and a pin on protobuf beside Rasa's.

The numbers are those of the fields in onnx.proto.
"""

import struct
from typing import Any

import numpy as np

MICROSOFT = "com.microsoft"
_TYPES = {"float32": 1, "int8": 3, "int64": 7}


class Graph:
    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def constant(self, array: Any) -> str:
        name = f"v{len(self._parts)}"
        shape = b"".join(_field(1, size) for size in array.shape)
        tensor = shape + _field(2, _TYPES[array.dtype.name]) + _field(8, name) + _field(9, array.tobytes())
        self._parts.append(_field(5, tensor))
        return name

    def node(self, operator: str, *inputs: Any, **attributes: float) -> str:
        """Of ONNX Runtime's own operators. An input is a name, or an array to hold as a constant."""
        return self._node(MICROSOFT, operator, inputs, attributes)

    def standard(self, operator: str, *inputs: Any, **attributes: float) -> str:
        return self._node("", operator, inputs, attributes)

    def _node(self, domain: str, operator: str, inputs: tuple[Any, ...], attributes: dict[str, float]) -> str:
        names = [it if isinstance(it, str) else self.constant(np.ascontiguousarray(it)) for it in inputs]
        output = f"v{len(self._parts)}"
        parts = [*(_field(1, name) for name in names), _field(2, output), _field(4, operator), _field(7, domain)]
        for name, value in attributes.items():
            typed = _field(3, value) + _field(20, 2) if isinstance(value, int) else _field(2, value) + _field(20, 1)
            parts.append(_field(5, _field(1, name) + typed))
        self._parts.append(_field(1, b"".join(parts)))
        return output

    def model(self, source: str, result: str) -> bytes:
        floats = _field(2, _field(1, _field(1, _TYPES["float32"])))
        ends = [_field(2, "model"), _field(11, _field(1, source) + floats), _field(12, _field(1, result) + floats)]
        versions = _field(8, _field(2, 17)) + _field(8, _field(1, MICROSOFT) + _field(2, 1))
        return _field(1, 8) + versions + _field(7, b"".join([*self._parts, *ends]))


def session(model: bytes | str) -> Any:
    """On the caller's thread alone: a pool would spin on the cores that the host needs."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def _field(number: int, value: bytes | str | float) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    if isinstance(value, float):
        return _varint(number << 3 | 5) + struct.pack("<f", value)
    data = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(data)) + data


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
