"""Everything that `clarque check` looks at."""

from collections.abc import Callable, Iterator

from rasa_clarque.errors import ClarqueError
from rasa_clarque.installing import (
    config_checks,
    label_checks,
    package_checks,
    settings_checks,
    topology_checks,
    training_checks,
)
from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import Project

Check = Callable[[Project], Iterator[Problem]]

CHECKS: tuple[Check, ...] = (
    package_checks.check_pins,
    config_checks.check_parts,
    config_checks.check_order,
    config_checks.check_importers,
    config_checks.check_intents,
    config_checks.check_policy,
    config_checks.check_endpoint,
    config_checks.check_actions,
    topology_checks.check_topology,
    training_checks.check_forms,
    training_checks.check_core_fallback,
    training_checks.check_tokenizers,
    settings_checks.check_store,
    settings_checks.check_prior,
    settings_checks.check_ontology,
    settings_checks.check_responders,
    settings_checks.check_wording,
    settings_checks.check_timezone,
    settings_checks.check_spacy,
    settings_checks.check_sentence_model,
    label_checks.check_labels,
)
OWN_CHECKS = tuple(check for check in CHECKS if check.__module__ == settings_checks.__name__)  # These need no Rasa bot.


def problems(project: Project) -> list[Problem]:
    """One fault does not hide the others, and a fault that stops several checks is listed once."""
    refusal = "" if project.without_rasa else topology_checks.pro_refusal(project)
    checks = OWN_CHECKS if project.without_rasa or refusal else CHECKS
    found = dict.fromkeys(problem for check in checks for problem in _run(check, project))
    return [Problem(refusal), *found] if refusal else list(found)


def _run(check: Check, project: Project) -> Iterator[Problem]:
    try:
        yield from check(project)
    except ClarqueError as error:
        yield Problem(str(error))
