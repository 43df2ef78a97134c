"""A bot with stories and no rules: they start a task of the ontology, and go on from its result."""

from contextlib import closing

import pytest

FILES = {
    "config.yml": """
recipe: default.v1
assistant_id: stories
language: en
importers:
  - name: rasa_clarque.components.ClarqueImporter
pipeline:
  - name: rasa_clarque.components.FrameExtractor
  - name: KeywordIntentClassifier
    case_sensitive: false
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - name: rasa_clarque.components.ClarificationPolicy
""",
    "domain.yml": """
version: "3.1"
intents: [greet, affirm, thank]
responses:
  utter_offer: [{text: "Shall I book a table?"}]
  utter_booked: [{text: "It is booked."}]
  utter_welcome: [{text: "Enjoy your meal."}]
""",
    "data/stories.yml": """
version: "3.1"
nlu:
  - {intent: greet, examples: "- hello\\n- hi there\\n"}
  - {intent: affirm, examples: "- yes\\n- go on\\n"}
  - {intent: thank, examples: "- thanks\\n- thank you\\n"}
stories:
  - story: Book a table
    steps:
      - intent: greet
      - action: utter_offer
      - intent: affirm
      - action: book_form
      - active_loop: book_form
      - active_loop: null
      - action: utter_booked
      - intent: thank
      - action: utter_welcome
""",
    "ontology.yml": """
types:
  table:
    properties:
      guests: {type: number, ask: "For how many?"}
      day: {type: date, ask: "On which day?"}
tasks:
  book: {builds: table}
""",
    "clarque.yml": "ontology: ontology.yml\n",
    "actions/__init__.py": "",
    "actions/clarque.py": "import rasa_clarque.actions\n",
}


@pytest.fixture(scope="module")
def bot(serve, tmp_path_factory):
    project = tmp_path_factory.mktemp("stories")
    for name, text in FILES.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text)
    with closing(serve(project)) as served:
        yield served


def test_a_story_starts_a_task_and_goes_on_from_it(bot):
    chat = bot.chat()
    assert chat.say("hello", "yes").text == "For how many?"
    assert chat.say("four").text == "On which day?"
    assert chat.say("3 March 2031").text.endswith("It is booked.")
    assert chat.tracker["slots"]["clarque_book_result"] == {"type": "table", "guests": 4, "day": "2031-03-03"}
    assert chat.say("thanks").text == "Enjoy your meal."


def test_a_story_does_not_go_on_from_a_cancelled_task(bot):
    chat = bot.chat()
    assert chat.say("hello", "yes", "four", "never mind").text
    assert chat.tracker["active_loop"] == {}
    assert "utter_booked" not in [action["name"] for action in chat.actions]
