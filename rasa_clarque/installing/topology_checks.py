"""Checks on the ways to deploy Rasa in which the plugin can do less, or nothing."""

from collections.abc import Iterator
from importlib.metadata import distributions

from rasa_clarque.engine.responses import is_imported
from rasa_clarque.host.events import ACTION, APOLOGY, LEARN, RESPONSE_PREFIX
from rasa_clarque.installing.problem import Problem
from rasa_clarque.installing.project import Project

_PRO_POLICIES = ("FlowPolicy", "EnterpriseSearchPolicy", "IntentlessPolicy")
_PRO_SUFFIXES = ("CommandGenerator", "CommandAdapter", "BasedRouter")


def pro_refusal(project: Project) -> str:
    """Empty for a bot of Rasa Open Source."""
    config = project.read_config()
    # By their short names alone: an owner's class has a path, and may be called anything.
    named = (str(it["name"]) for key in ("pipeline", "policies") for it in config.get(key) or ())
    used = [it for it in named if it in _PRO_POLICIES or (it.endswith(_PRO_SUFFIXES) and "." not in it)]
    if not used and not any(distributions(name="rasa-pro")):
        return ""
    sign = f"{project.config} names {used[0]}" if used else "rasa-pro is installed"
    return (
        f"This is a Rasa Pro bot: {sign}. Of Rasa Pro only the action server is supported, where your actions can call "
        "`remember` and `recall`. The plugin's components, and so its questions, need Rasa Open Source 3.6."
    )


def check_topology(project: Project) -> Iterator[Problem]:
    return (Problem(f"{project.endpoints}: {loss}", fatal=False) for loss in _losses(project))


def _losses(project: Project) -> Iterator[str]:
    sections = {key: it for key, it in project.read_endpoints().items() if isinstance(it, dict)}
    if sections.get("nlu", {}).get("url"):
        yield (
            "the `nlu` server must serve a model of this pipeline, or the plugin does nothing. It is not shown the "
            "conversation, so a typed reply to a button whose payload is plain text keeps the intent of what was typed."
        )
    if sections.get("nlg", {}).get("url"):
        yield f"the `nlg` server must answer {APOLOGY}. It is not asked for the plugin's other phrases."
    if str(sections.get("tracker_store", {}).get("type")).lower() == "dynamo":
        yield (
            "Rasa keeps all of a sender's sessions in one DynamoDB item of at most 400 KB, and the plugin's notes "
            "fill it sooner. Use a new sender id for each conversation, or another tracker store."
        )
    if sections.get("action_endpoint", {}).get("enable_selective_domain") and (blind := _without_domain(project)):
        yield (
            f"with `enable_selective_domain`, `which` and `offer` miss your {RESPONSE_PREFIX} responses in an action "
            f"that gets no domain, such as {blind[0]}. Give each action that calls them `send_domain: true`."
        )


def _without_domain(project: Project) -> list[str]:
    """The host's actions that would miss its own wording. Rasa sends a validator the domain unasked."""
    domain = project.read_domain()
    ours = (its for name, its in domain["responses"].items() if name.startswith(RESPONSE_PREFIX) and name != APOLOGY)
    if all(is_imported(it) for its in ours for it in its or () if isinstance(it, dict)):
        return []
    listed = (it if isinstance(it, dict) else {it: None} for it in domain["actions"])
    blind = (str(name) for it in listed for name, keys in it.items() if not (keys or {}).get("send_domain"))
    return [name for name in blind if name not in (ACTION, LEARN) and not name.startswith(("utter_", "validate_"))]
