"""What `rasa train` would refuse, found without the minute that it takes to get that far."""

from collections.abc import Iterator
from pathlib import Path

from rasa_clarque.engine.settings import load_settings
from rasa_clarque.errors import suggestion
from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import COMPONENTS, Project, names
from rasa_clarque.ontology.loader import load_ontology

RULES = "RulePolicy"
_RASAS_FALLBACKS = ("action_default_fallback", "action_two_stage_fallback", "action_listen", "action_restart")


def check_forms(project: Project) -> Iterator[Problem]:
    """A policy of the owner's own may be a subclass of RulePolicy, so beside one this only warns."""
    config = project.read_config()
    if not config.get("policies") or RULES in names(config, "policies"):
        return
    ontology = load_settings().ontology
    forms = [f"the form {name}" for name in project.read_domain()["forms"]]
    forms += [f"the task {name}" for name in load_ontology(Path(ontology)).tasks] if ontology else []
    has_its_own = any("." in str(it["name"]) and not it["name"].startswith(COMPONENTS) for it in config["policies"])
    if forms:
        cause = f"Rasa runs {forms[0]} only with {RULES}"
        yield Problem(f"{project.config}: {cause}. Add `- name: {RULES}` to `policies`.", fatal=not has_its_own)


def check_core_fallback(project: Project) -> Iterator[Problem]:
    policies = project.read_config().get("policies") or ()
    named = (it.get("core_fallback_action_name") for it in policies if it["name"] == RULES)
    for action in (str(it) for it in named if it and it not in _RASAS_FALLBACKS):
        domain = project.read_domain()
        known = [next(iter(it)) if isinstance(it, dict) else it for it in domain["actions"]]
        if action not in (known := [*known, *domain["responses"], *domain["forms"]]):
            mend = suggestion(action, map(str, known)) or " Add it under `actions`."
            yield Problem(f"{project.config}: `core_fallback_action_name` is {action}, which the domain lacks.{mend}")


def check_tokenizers(project: Project) -> Iterator[Problem]:
    found = [name for name in names(project.read_config(), "pipeline") if name.endswith("Tokenizer")]
    if len(found) > 1:
        yield Problem(f"{project.config}: Rasa takes one tokenizer, and there are {' and '.join(found)}. Keep one.")
