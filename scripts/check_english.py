"""Fails where code outside language/ reads English: python scripts/check_english.py [PATH...]

It finds the tools for it (patterns, word lists, parsers), a user's words compared with a literal, and a list of words
compared with a frame's field. One lemma, as in `frame.verb == "be"`, is a frame's own symbol and passes.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "rasa_clarque"
# They take no part in a turn.
EXEMPT = ("language", "cli", "evaluation", "installing")
TOOLS = {"re", "regex", "rapidfuzz", "lemminflect", "spacy", "symspellpy", "text_to_num", "wordlists", "words_of"}
# What these match with `re` is not English.
NOT_ENGLISH = {
    "dialogue/wording.py": "a phrase's {fields}",
    "engine/settings.py": "a setting's ${variables}",
    "files.py": "YAML's numbers",
    "host/markup.py": "a platform's markup",
    "host/payloads.py": "a button's payload",
    "host/slack.py": "Slack's markup",
    "memory/facts.py": "a message's id",
    "memory/texts/blocks.py": "the owner's bullets",
    "memory/texts/formats.py": "the owner's Markdown",
    "ontology/loader.py": "a template's {fields}",
    "ontology/properties.py": "the owner's limits and patterns",
    "ontology/source.py": "a number in the owner's file",
    "ontology/tables.py": "the owner's tables",
    "sheets.py": "a table's headings",
}
# The marks that these look for are YAML's or Markdown's, in the owner's files. A word still counts.
OWNERS_FILES = {
    "memory/texts/blocks.py",
    "memory/texts/formats.py",
    "ontology/properties.py",
    "ontology/source.py",
    "ontology/restructuring/yaml_edits.py",
}
TYPED = {"text", "told", "said", "words", "word"}
LEMMAS = {"head", "heads", "verb", "which", "preposition", "noun"}
MATCHING = {"startswith", "endswith", "removeprefix", "removesuffix", "count", "index", "find", "intersection"}
LONGEST_SET = 2


def faults(source: str, *, may_use_re: bool = False, yaml: bool = False) -> Iterator[tuple[int, str]]:
    tree = ast.parse(source)
    assigned = (node for node in tree.body if isinstance(node, ast.Assign))
    constants = {node.targets[0].id: node.value for node in assigned if isinstance(node.targets[0], ast.Name)}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            paths = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            tools = {part for path in paths for part in path.split(".")} & TOOLS - ({"re"} if may_use_re else set())
            yield from ((node.lineno, f"imports {tool}") for tool in sorted(tools))
        elif isinstance(node, ast.expr) and (sides := _sides(node)):
            literals = [word for side in sides for word in _literals(side, constants)]
            literals = [word for word in literals if not yaml or any(map(str.isalpha, word))]
            names = {getattr(it, "attr", None) or getattr(it, "id", None) for side in sides for it in ast.walk(side)}
            if literals and names & TYPED:
                yield node.lineno, f"compares a user's words with {literals[0]!r}"
            elif len(literals) > LONGEST_SET and names & LEMMAS:
                yield node.lineno, f"has a word list: {', '.join(literals[:3])}, ..."


def _sides(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.BitAnd, ast.Sub)):
        return [node.left, node.right]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in MATCHING:
        return [node.func.value, *node.args]
    return []


def _literals(node: ast.expr, constants: dict[str, ast.expr]) -> list[str]:
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) and node.value.strip() else []
    if isinstance(node, ast.Name) and node.id in constants:
        return [] if isinstance(constants[node.id], ast.Constant) else _literals(constants[node.id], {})
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("set", "frozenset"):
        parts = node.args
    else:
        parts = [node.left, node.right] if isinstance(node, ast.BinOp) else getattr(node, "elts", [])
    return [word for part in parts for word in _literals(part, constants)]


def main(places: list[Path]) -> int:
    files = sorted(file.resolve() for place in places for file in ([place] if place.is_file() else place.rglob("*.py")))
    named = {file.relative_to(PACKAGE.resolve()).as_posix(): file for file in files}
    found = [
        f"{PACKAGE.name}/{name}:{line}: {fault}"
        for name, file in named.items()
        if not name.startswith(EXEMPT)
        for line, fault in sorted(
            faults(file.read_text(encoding="utf-8"), may_use_re=name in NOT_ENGLISH, yaml=name in OWNERS_FILES)
        )
    ]
    print("\n".join([*found, "English is read only in language/." if not found else "Move these into language/."]))
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]] or [PACKAGE]))
