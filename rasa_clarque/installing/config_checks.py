"""Checks on how the plugin is wired into Rasa: config.yml, the domain, the endpoints and the actions."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from rasa_clarque.ambiguity.intent_rules import INTERNAL, IntentRules, read_rules
from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.installing import project as parts
from rasa_clarque.installing.changes import ACTION_ENDPOINT
from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import Project, importer_for, names, path_of

_SECTIONS = {
    parts.EXTRACTOR: ("pipeline", "first in"),
    parts.DETECTOR: ("pipeline", "last in"),
    parts.POLICY: ("policies", "to"),
}
_RULE_PRIORITY = 6  # RulePolicy's, the highest of Rasa's defaults


def check_parts(project: Project) -> Iterator[Problem]:
    config, file = project.read_config(), project.config
    importer = next((it for it in names(config, "importers") if it in parts.EXTENDS), importer_for(config))
    for part, (section, place) in {**_SECTIONS, importer: ("importers", "to")}.items():
        count = names(config, section).count(part)
        if not count:
            mend = f"Run `clarque init`, or add `- name: {path_of(part)}` {place} `{section}`."
            yield Problem(f"{file} lacks {part}. {mend}")
        elif count > 1:
            yield Problem(f"{file} has {part} {count} times. Keep one.")
    for item in (item for section in ("pipeline", "policies", "importers") for item in config.get(section) or []):
        name = str(item["name"])
        if name in parts.PARTS:
            yield Problem(f"{file}: Rasa cannot find {name} by its short name. Write {path_of(name)}.")
        elif name.startswith("rasa_clarque") and name.rpartition(".")[2] not in parts.PARTS:
            yield Problem(f"{file}: the plugin has no {name}.{suggestion(name, map(path_of, parts.PARTS))}")
    if not str(config.get("language") or "en").lower().startswith("en"):
        yield Problem(f"{file}: the language is {config['language']}, and the plugin understands only English.")


def check_order(project: Project) -> Iterator[Problem]:
    config, file = project.read_config(), project.config
    pipeline = names(config, "pipeline")
    if parts.EXTRACTOR in pipeline and pipeline[0] != parts.EXTRACTOR:
        yield Problem(f"{file}: {parts.EXTRACTOR} must see the text before {pipeline[0]}. Move it to the top.")
    if parts.DETECTOR in pipeline and pipeline[-1] != parts.DETECTOR:
        yield Problem(f"{file}: {parts.DETECTOR} must come after {pipeline[-1]}. Move it to the end of the pipeline.")
    if parts.FEATURIZER in pipeline:
        at = pipeline.index(parts.FEATURIZER)
        if not any("Tokenizer" in name for name in pipeline[:at]) or not any("Classifier" in n for n in pipeline[at:]):
            yield Problem(f"{file}: put {parts.FEATURIZER} after the tokenizer and before the classifier.")


def check_importers(project: Project) -> Iterator[Problem]:
    config, file = project.read_config(), project.config
    found = set(names(config, "importers"))
    for ours, stock in parts.EXTENDS.items():
        if {ours, stock} <= found:
            yield Problem(f"{file}: {ours} reads all that {stock} does. Remove {stock}.")
    if parts.IMPORTER in found and importer_for(config) == parts.MULTI_IMPORTER:
        mend = f"Put {path_of(parts.MULTI_IMPORTER)} in the place of both."
        cause = f"beside a multi-project importer, {parts.IMPORTER} reads data/ twice and sees no imported domain"
        yield Problem(f"{file}: {cause}. {mend}", fatal=False)


def rules_of(project: Project) -> IntentRules:
    try:
        return read_rules(_options(project, "pipeline", parts.DETECTOR))
    except ClarqueError as error:
        raise ClarqueError(f"{project.config}: {error}") from error


def check_intents(project: Project) -> Iterator[Problem]:
    rules = rules_of(project)
    named = {
        "labels": rules.labels,
        "exclude": rules.exclude,
        "ambiguous": [intent for intents in rules.ambiguous.values() for intent in intents],
        "always_confirm": rules.always_confirm,
        "harmless": rules.harmless,
        "memory_intents": rules.memory_intents,
    }
    for key, intents in named.items():
        yield from _unknown(project, key, {intent.partition("/")[0] for intent in intents} - INTERNAL, "intents")


def check_policy(project: Project) -> Iterator[Problem]:
    options = _options(project, "policies", parts.POLICY)
    for key, section in (("leave_forms", "forms"), ("slot_labels", "slots")):
        if isinstance(named := options.get(key), list | dict):
            yield from _unknown(project, key, set(map(str, named)), section)
    if "defer" in options:
        yield Problem(f"{project.config}: {parts.POLICY} no longer has `defer`. Remove it.")
    if not isinstance(shadow := options.get("shadow") or 0, int | float) or not 0 <= shadow <= 1:
        yield Problem(f"{project.config}: `shadow` is true, false, or a share of senders such as 0.9, not {shadow}.")
    if isinstance(priority := options.get("priority"), int) and priority <= _RULE_PRIORITY:
        yield Problem(f"{project.config}: at priority {priority}, {parts.POLICY} loses to rules. Remove `priority`.")


def check_endpoint(project: Project) -> Iterator[Problem]:
    endpoint, example = project.read_endpoints().get("action_endpoint"), ACTION_ENDPOINT["url"]
    url = endpoint.get("url") if isinstance(endpoint, dict) else None
    if not url:
        yield Problem(f"{project.endpoints} has no action_endpoint. Give it one with the url {example}.")
    elif "${" not in str(url) and not _is_webhook(str(url)):
        yield Problem(f"{project.endpoints}: the url of action_endpoint should look like {example}.")


def check_actions(project: Project) -> Iterator[Problem]:
    if not project.registers_actions():
        mend = f"Add `import {parts.ACTIONS}` to {project.actions}, or to the action server's code wherever it is."
        yield Problem(f"The action server will lack the plugin's actions. {mend}")


def _is_webhook(url: str) -> bool:
    try:
        split = urlsplit(url)
    except ValueError:
        return False
    return split.scheme in ("http", "https") and bool(split.hostname) and bool(split.path.strip("/"))


def _options(project: Project, section: str, part: str) -> dict[str, Any]:
    config = project.read_config()
    if part not in (found := names(config, section)):
        return {}
    return {key: value for key, value in config[section][found.index(part)].items() if key != "name"}


def _unknown(project: Project, key: str, named: set[str], section: str) -> Iterator[Problem]:
    if not named:
        return
    known = [next(iter(it)) if isinstance(it, dict) else it for it in project.read_domain()[section]]
    for name in sorted(named - set(known)):
        mend = suggestion(name, map(str, known)) or " Remove it, or add it there."
        yield Problem(f"{project.config}: `{key}` names {name}, which is not among the domain's {section}.{mend}")
