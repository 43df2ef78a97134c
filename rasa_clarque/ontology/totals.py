"""Computed properties: `equals: item.price * quantity`."""

from __future__ import annotations

import ast
import operator
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from rasa_clarque.language.values.amounts import measure_of
from rasa_clarque.language.values.numbers import tidy
from rasa_clarque.ontology.model import Ontology, Property

_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def fields_of(formula: str) -> list[str]:
    """Empty for anything but arithmetic over properties."""
    try:
        return _fields(ast.parse(formula, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError):
        return []


def _fields(node: ast.expr) -> list[str]:
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return _fields(node.left) + _fields(node.right)
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        return []
    if not all(name.isidentifier() for name in ast.unparse(node).split(".")):
        raise ValueError
    return [ast.unparse(node)]


def looked_up(path: str, thing: Any, ontology: Ontology) -> list[tuple[Property, Any]]:
    """The values that `item.price` leads to, from a result or from an instance's id."""
    name, _, deeper = path.partition(".")
    kind = thing["type"] if isinstance(thing, Mapping) else thing
    declared = (ontology.properties(kind) | ontology.computed(kind)).get(name) if kind in ontology else None
    given = (thing if isinstance(thing, Mapping) else ontology[kind].values).get(name, ()) if declared else ()
    values = given if isinstance(given, (list, tuple)) else [given]
    if deeper:
        return [found for value in values for found in looked_up(deeper, value, ontology)]
    return [(declared, value) for value in values if declared]


def with_totals(record: dict[str, Any], ontology: Ontology) -> dict[str, Any]:
    """A list is summed, and what the user left out is zero. A total with an unpriced item in it is left out."""

    def worth(node: Any) -> Decimal:
        if isinstance(node, ast.BinOp):
            return Decimal(_OPERATORS[type(node.op)](worth(node.left), worth(node.right)))
        if isinstance(node, ast.Constant):
            return Decimal(str(node.value))
        path = ast.unparse(node)
        owner, _, last = path.rpartition(".")
        owners = [value for _, value in looked_up(owner, record, ontology)] if owner else []
        if not all(looked_up(last, each, ontology) for each in owners):
            raise ArithmeticError
        return sum((Decimal(str(value + 0)) for _, value in looked_up(path, record, ontology)), Decimal())

    for name, declared in ontology.computed(record["type"]).items():
        try:
            total = worth(ast.parse(declared.equals, mode="eval").body)
        except ArithmeticError:
            continue
        cents = measure_of(declared.unit) == "money"
        record = record | {name: tidy(float(total.quantize(Decimal("0.01"), ROUND_HALF_UP) if cents else total))}
    return record
