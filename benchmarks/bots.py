"""The bot of `rasa init` on a spaCy pipeline, with the plugin and without, trained and served on demand."""

from contextlib import closing, contextmanager
from functools import cached_property
from itertools import product
from uuid import uuid4

import yaml
from rasa.cli.scaffold import create_initial_project

from tests.harness import services
from tests.harness.servers import Bot, copy_example, example_model, run

CONFIG = """
recipe: default.v1
assistant_id: benchmark
language: en
pipeline:
  - {name: SpacyNLP, model: en_core_web_md}
  - name: SpacyTokenizer
  - name: SpacyFeaturizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 60, random_seed: 1}
  - name: EntitySynonymMapper
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - {name: TEDPolicy, max_history: 5, epochs: 30, random_seed: 1}
"""
IDLE_DATA = """
version: "3.1"
nlu:
  - intent: idle
    examples: |
      - do nothing
      - do nothing at all
      - please do nothing
      - just do nothing now
      - run the idle action
rules:
  - {rule: Do nothing, steps: [{intent: idle}, {action: action_idle}]}
"""
IDLE_ACTION = """
from rasa_sdk import Action

class Idle(Action):
    def name(self):
        return "action_idle"

    def run(self, dispatcher, tracker, domain):
        return []
"""
LEFT = ("hello", "I am sad", "yes", "are you a bot?", "hey there", "I feel great", "bye")
TOWNS = ("Oslo", "Lyon", "Leeds", "Porto", "Turin", "Ghent", "Cork", "Graz", "Lima", "Kyoto", "Perth", "Quito")
TAKEN = ("My {0} works in {2}.", "Where does my {0} work?", "My {1} lives in {2}.", "Where does my {1} live?")
KIN = ("brother", "aunt", "sister", "uncle", "cousin", "niece", "nephew", "mother", "father", "son", "daughter")
MOODS = [
    *product(("I am feeling", "I feel"), ("very", "really", "so", "super"), ("good", "great", "happy"), ["today"]),
    *product(("my day was", "my day has been", "today was"), ("really", "so"), ("horrible", "sad")),
]
CHALLENGES = list(
    product(
        ["am I"], ("talking", "speaking", "chatting"), ("to a", "with a", "to a real"), ("bot?", "human?", "robot?")
    )
)
ROLL_OVER = 20
PRIOR = "The shop is open from nine to five.\nParking is free on Sundays.\nWe deliver within ten miles.\n"


def trained(project, *, plugin, rolling=False):
    """With the settings that `clarque init` writes, and a short prior. One that is `rolling` sets `roll_over`."""
    if not (model := project / "models/model.tar.gz").exists():
        create_initial_project(str(project))
        (project / "config.yml").write_text(yaml.safe_dump(yaml.safe_load(CONFIG)))
        (project / "data/idle.yml").write_text(IDLE_DATA)
        (project / "actions/actions.py").write_text(IDLE_ACTION)
        with editing(project / "domain.yml") as domain:
            domain.update(intents=[*domain["intents"], "idle"], actions=["action_idle"])
        if plugin:
            run(project, "clarque", "init", "--yes")
            (project / "prior.txt").write_text(PRIOR)
            with editing(project / "clarque.yml") as settings:
                settings["prior"] = "prior.txt"
        if rolling:
            with editing(project / "config.yml") as config:
                next(it for it in config["policies"] if "clarque" in it["name"])["roll_over"] = ROLL_OVER
        run(project, "rasa", "train", "--fixed-model-name", "model")
    return project, model


@contextmanager
def editing(file):
    yield (content := yaml.safe_load(file.read_text()))
    file.write_text(yaml.safe_dump(content))


class Bots:
    """`stock` and `ours` keep trackers in memory, and facts in SQLite. The deployed use PostgreSQL and Redis."""

    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack

    @cached_property
    def stock(self):
        return self._serving(Bot(*trained(self._folder / "stock", plugin=False)))

    @cached_property
    def ours(self):
        return self._serving(Bot(*trained(self._folder / "ours", plugin=True)))

    @cached_property
    def facts_server(self):
        return self._stack.enter_context(services.postgres())

    @cached_property
    def deployed(self):
        project, env = trained(self._folder / "ours", plugin=True), {"CLARQUE_STORE": self.facts_server.url()}
        return self._serving(Bot(*project, endpoints=self._endpoints(), env=env))

    @cached_property
    def stock_deployed(self):
        return self._serving(Bot(*trained(self._folder / "stock", plugin=False), endpoints=self._endpoints()))

    def rolling(self, store):
        """With its trackers in "memory" or in "PostgreSQL"."""
        endpoints = self._endpoints() if store == "PostgreSQL" else {}
        return self._serving(Bot(*trained(self._folder / "rolling", plugin=True, rolling=True), endpoints=endpoints))

    def bank(self, store):
        """The example bot, with its trackers in "memory" or in "PostgreSQL"."""
        (project := self._folder / f"bank-{uuid4().hex}").mkdir(parents=True)
        endpoints = {"tracker_store": self._postgres()} if store == "PostgreSQL" else {}
        bot = Bot(copy_example(project), example_model(), endpoints=endpoints)
        return self._stack.enter_context(closing(bot)).start()

    def _endpoints(self):
        return {"tracker_store": self._postgres(), "lock_store": self._redis()}

    def _postgres(self):
        return {"type": "SQL", "url": self._stack.enter_context(services.postgres()).url()}

    def _redis(self):
        return {"type": "redis", "url": "127.0.0.1", "port": self._stack.enter_context(services.redis())}

    def _serving(self, bot):
        self._stack.enter_context(closing(bot)).start().chat().say(*LEFT, "do nothing", *about("Oslo"))
        return bot


def about(town, number=0):
    return [text.format(KIN[number % len(KIN)], KIN[(number + 1) % len(KIN)], town) for text in TAKEN]


def sentences(number):
    """For the host, after a greeting. They vary, as the plugin does not read again what it has just read."""
    return [" ".join(ways[number % len(ways)]) for ways in (MOODS, CHALLENGES)]
