"""ontology.yml to an Ontology. Every fault is a ClarqueError with its file, line and cause."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.episode import Episode, Tree
from rasa_clarque.ontology.model import AMEND, CANCEL, MEASURES, PLAIN_TYPES, Node, Ontology, Property, Task
from rasa_clarque.ontology.properties import KEYS, amount, read_function, read_property
from rasa_clarque.ontology.source import Source, read_source
from rasa_clarque.ontology.tables import Entry, identifier, knowledge_base, table_instances
from rasa_clarque.ontology.totals import fields_of

MOST_TYPES, MOST_INSTANCES, MOST_DEPTH = 5_000, 500_000, 20
MOST_REQUIRED, MOST_SLOTS = 100, 1_000  # of one task
FIELD = re.compile(r"\{(\w+(?:\.\w+)*)\}")

_Readers = Mapping[str, Callable[[Source], Any]]
_text, _texts, _truth, _number = Source.text, Source.texts, Source.truth, Source.number
_NODE: _Readers = {"is_a": _text, "label": _text, "words": _texts, "examples": _texts, "about": _text}
_TYPE: _Readers = {**_NODE, "ask": _texts, "properties": Source.keyed}
_INSTANCE: _Readers = {**_NODE, "weight": _number, "pronoun": _text, "properties": lambda source: source}
_TASK: _Readers = {"builds": _text, "finds": _text, "words": _texts, "examples": _texts, "ask": _text}
_TASK = {
    **_TASK,
    "confirm": lambda source: source,
    "priority": _texts,
    "done": _text,
    "allow": _texts,
    "remember": _truth,
    "commit": read_function,
    "lookup": read_function,
}
_OPERATION_KEYS = ("operation", "reference", "previous")
_PRONOUNS = ("he", "she", "it", "they")


def load_ontology(path: Path) -> Ontology:
    sections = read_source(path).keyed(("types", "instances", "sources", "tasks"))
    declared, instances, tasks = (
        sections[name].keyed() if name in sections else {} for name in ("types", "instances", "tasks")
    )
    if len(declared) > MOST_TYPES:
        raise sections["types"].fault(f"there are more than {MOST_TYPES:,} types. Make the leaves instances.")
    types = {name: _type(name, source, declared) for name, source in declared.items()}
    _check_cycles(types, declared)
    entries, files = list(instances.items()), [path]
    for source in sections["sources"].listed() if "sources" in sections else ():
        entries += _imported(source, types, files)
    if not types:
        raise ClarqueError(f"{path}:1: there are no types. Declare some under `types:`.")
    hierarchy = Ontology(types.values())
    for name, source in declared.items():
        _check_type(types[name], source, hierarchy)
    nodes = [*types.values(), *_instances(entries, hierarchy)]
    digest = sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()[:16]
    ontology = Ontology(nodes, (_task(name, source, hierarchy) for name, source in tasks.items()), digest)
    for name, source in declared.items():
        _check_defaults(types[name], source, ontology)
    sizes = _sizes(ontology) if tasks else {}
    for name, source in tasks.items():
        _check_task(ontology.tasks[name], source, ontology, sizes)
    return ontology


def task_names(path: Path) -> list[str]:
    """Without the cost of reading the instances' files."""
    tasks = read_source(path).keyed().get("tasks")
    return list(tasks.keyed()) if tasks else []


def _read(source: Source, readers: _Readers) -> dict[str, Any]:
    return {key: readers[key](value) for key, value in source.keyed(readers).items()}


def _type(name: str, source: Source, types: Collection[str]) -> Node:
    given = _read(source, _TYPE)
    declared = [read_property(key, value, types) for key, value in given.pop("properties", {}).items()]
    properties, computed = ({it.name: it for it in declared if bool(it.equals) == side} for side in (False, True))
    return Node(name, title=given.pop("label", ""), properties=properties, computed=computed, **given)


def _check_cycles(types: Mapping[str, Node], sources: Mapping[str, Source]) -> None:
    for name in types:
        line = [name]
        while (above := types[line[-1]].is_a) in types:
            if above in line:
                cycle = " -> ".join((*line[line.index(above) :], above))
                raise sources[line[-1]].keyed()["is_a"].fault(f"the types form a cycle: {cycle}.")
            if len(line) == MOST_DEPTH:
                raise sources[name].fault(f"the hierarchy is more than {MOST_DEPTH} levels deep here.")
            line.append(above)


def _known_type(source: Source, types: Ontology, also: tuple[str, ...] = ()) -> str:
    if (name := source.text()) not in types and name not in also:
        raise source.fault(f"unknown type {name!r}.{suggestion(name, (*types.nodes, *also))}")
    return name


def _check_type(node: Node, source: Source, types: Ontology) -> None:
    keys = source.keyed(_TYPE)
    if node.is_a:
        _known_type(keys["is_a"], types)
    for name, given in keys["properties"].keyed().items() if "properties" in keys else ():
        details = {"type": given} if isinstance(given.content, str) else given.keyed(KEYS)
        _known_type(details["type"], types, (*PLAIN_TYPES, *MEASURES))
        if "ask" in details:
            _check_fields(details["ask"], types)
        for path in fields_of(node.computed[name].equals) if name in node.computed else ():
            if not _is_a_figure(path, node.id, types):
                raise details["equals"].fault(f"{path!r} is no number that a {node.id!r} has.")
    if "ask" in keys:
        _check_fields(keys["ask"], types)


def _is_a_figure(path: str, kind: str, types: Ontology) -> bool:
    name, _, deeper = path.partition(".")
    known = (*types.properties_under(kind), *types.computed(kind).values()) if kind in types else ()
    ends = [each.type for each in known if each.name == name]
    return any(_is_a_figure(deeper, end, types) if deeper else end in ("number", "boolean") for end in ends)


def _check_defaults(node: Node, source: Source, ontology: Ontology) -> None:
    for name, declared in node.properties.items():
        fitting = (
            declared.admits(float(value))
            if declared.type == "number"
            else declared.plain or ontology.is_a(value, declared.type)
            for value in declared.default
        )
        if not all(fitting) or (len(declared.default) > 1 and not declared.many):
            raise source.keyed()["properties"].keyed()[name].fault(f"the default is no value that {name!r} can take.")
        if any(ontology.subtypes(str(value)) for value in declared.default if not declared.plain):
            raise source.keyed()["properties"].keyed()[name].fault("the default has subtypes. Name one of them.")


def _check_fields(source: Source, types: Ontology) -> None:
    known = {"type", "reference", *types.property_names, *(name for it in types.nodes.values() for name in it.computed)}
    for path in FIELD.findall(" ".join(source.texts())):
        if unknown := [name for name in path.split(".") if name not in known]:
            hint = suggestion(unknown[0], known)
            raise source.fault(f"no type has a property {unknown[0]!r} to put in {{{path}}}.{hint}")


def _imported(source: Source, types: dict[str, Node], files: list[Path]) -> list[Entry]:
    """Adds to `types` and `files` what the source brings."""
    keys = {"file": source} if isinstance(source.content, str) else source.keyed(("file", "is_a", "columns"))
    if "file" not in keys:
        raise source.fault("a source needs a file.")
    path = source.file.parent / keys["file"].text()
    if path.suffix.lower() not in (".csv", ".tsv", ".xlsx", ".json") or not path.is_file():
        raise source.fault(f"there is no .csv, .tsv, .xlsx or .json file at {path}.")
    files.append(path)
    if path.suffix.lower() == ".json":
        nodes, entries = knowledge_base(path, types)
        types.update({node.id: node for node in nodes})
        return entries
    hierarchy = Ontology(types.values())
    kind = _known_type(keys["is_a"], hierarchy) if "is_a" in keys else ""
    return list(table_instances(path, kind, hierarchy, keys["columns"].keyed() if "columns" in keys else {}))


def _instances(entries: list[Entry], types: Ontology) -> Iterator[Node]:
    if len(entries) > MOST_INSTANCES:
        raise entries[MOST_INSTANCES][1].fault(f"there are more than {MOST_INSTANCES:,} instances.")
    kinds = {name: name for name in types.nodes}
    for name, source in entries:
        if name in kinds:
            raise source.fault(f"duplicate id {name!r}. Types and instances each need their own.")
        if "is_a" not in (keys := source.keyed(_INSTANCE)):
            raise source.fault(f"the instance {name!r} needs is_a, its type.")
        kinds[name] = _known_type(keys["is_a"], types)
    schemas = {name: types.properties(name) for name in types.nodes}
    for name, source in entries:
        given, schema = _read(source, _INSTANCE), schemas[kinds[name]]
        if given.get("weight", 1) <= 0:
            raise source.fault("a weight must be above zero.")
        if (pronoun := given.pop("pronoun", "").lower()) and pronoun not in _PRONOUNS:
            raise source.fault(f"the pronoun must be one of {', '.join(_PRONOUNS)}.")
        written = given.pop("properties").keyed(schema) if "properties" in given else {}
        values = {key: _values(value, schema[key], kinds, types) for key, value in written.items()}
        yield Node(name, instance=True, title=given.pop("label", ""), pronoun=pronoun, values=values, **given)


def _values(source: Source, declared: Property, kinds: Mapping[str, str], types: Ontology) -> tuple[Scalar, ...]:
    if len(source.listed()) > 1 and not declared.many:
        raise source.fault(f"{declared.name!r} takes one value. Declare it with many: true.")
    return tuple(_value(item, declared, kinds, types) for item in source.listed())


def _value(source: Source, declared: Property, kinds: Mapping[str, str], types: Ontology) -> Scalar:
    if declared.type == "boolean":
        return source.truth()
    if declared.type == "number":
        if not declared.admits(number := amount(source, declared)):
            raise source.fault(f"{number} is outside the min and max of {declared.name!r}.")
        return number
    if declared.plain:
        return source.text()
    name = source.text() if source.text() in kinds else identifier(source.text())
    if not types.is_a(kinds.get(name), declared.type):
        fitting = (other for other, kind in kinds.items() if types.is_a(kind, declared.type))
        raise source.fault(f"{source.text()!r} is not a known {declared.type}.{suggestion(name, fitting)}")
    return name


def _task(name: str, source: Source, types: Ontology) -> Task:
    given = _read(source, _TASK)
    if len(verbs := [verb for verb in ("builds", "finds") if given.pop(verb, None)]) != 1:
        raise source.fault(f"the task {name!r} needs either builds or finds, with a type.")
    if confirm := given.get("confirm"):
        worded = len(str(confirm.content).split()) > 1
        given |= {"confirm": worded or confirm.truth(), "confirmation": confirm.text() if worded else ""}
    for key in [key for key, text in (("done", "done"), ("confirm", "confirmation")) if given.get(text)]:
        _check_fields(source.keyed()[key], types)
    task = Task(name, _known_type(source.keyed()[verbs[0]], types), finds=verbs == ["finds"], **given)
    if "allow" in given and ({*task.allow} - {AMEND, CANCEL} or not task.has_records):
        raise source.keyed()["allow"].fault("a task that builds and remembers can allow amend and cancel, and no more.")
    if task.finds and (task.commit or task.lookup):
        raise source.fault("only a task that builds can have `commit` or `lookup`.")
    return task


def _check_task(task: Task, source: Source, ontology: Ontology, sizes: Mapping[str, int]) -> None:
    if task.finds and not ontology.stocked(task.type):
        raise source.fault(f"there are no instances of {task.type!r} to find.")
    known = ontology.property_names
    for name in task.priority:
        if name not in known:
            raise source.keyed()["priority"].fault(f"no type has a property {name!r}.{suggestion(name, known)}")
    own = (each.name for each in ontology.properties_under(task.type))
    if task.has_operations and (taken := [name for name in own if name in _OPERATION_KEYS]):
        raise source.fault(f"with `allow`, `commit` or `lookup`, the result has a {taken[0]!r}. Rename that property.")
    for kind in () if task.finds else ontology.types_under(task.type):
        if kind not in sizes:
            raise source.fault(f"a {kind!r} can never be finished: it requires itself. Make a property optional.")
        if sizes[kind] > MOST_REQUIRED:
            raise source.fault(f"a {kind!r} requires more than {MOST_REQUIRED} values. Split the task.")
    if any(islice(Tree(ontology, Episode(task.id)).walk(), MOST_SLOTS, None)):
        raise source.fault(f"the task has more than {MOST_SLOTS:,} properties, nested ones included. Split it.")


def _sizes(ontology: Ontology) -> dict[str, int]:
    """How many values a type requires. One from which the grammar derives no finite sentence is left out."""
    types = [kind for kind in ontology.types_under("") if kind]
    needs = {
        kind: [each.type for each in ontology.properties(kind).values() if not each.optional]
        for kind in types
        if not ontology.subtypes(kind)
    }
    sizes = dict.fromkeys((*PLAIN_TYPES, *filter(ontology.stocked, types)), 1)
    while ready := [kind for kind, parts in needs.items() if kind not in sizes and all(p in sizes for p in parts)]:
        for kind in ready:
            size = 1 + sum(sizes[part] for part in needs[kind])
            sizes |= {above: size for above in ontology.lineage(kind) if above not in sizes}
    return sizes
