"""The tutorial's bot, and beside its rules a story that starts a task and goes on from the result."""

import re
from contextlib import closing

import pytest
import yaml

from tests.harness.tutorial import conversation, write_files

STORIES = """
version: "3.1"
nlu:
  - {intent: greet, examples: "- hello\\n- hi there\\n"}
  - {intent: affirm, examples: "- go on\\n- why not\\n"}
  - {intent: thank, examples: "- thanks\\n- thank you\\n"}
stories:
  - story: Book a table
    steps:
      - intent: greet
      - action: utter_offer
      - intent: affirm
      - action: reserve_form
      - active_loop: reserve_form
      - active_loop: null
      - action: utter_booked
      - intent: thank
      - action: utter_welcome
"""
RESPONSES = {
    "utter_offer": "Shall I book a table?",
    "utter_booked": "It is booked.",
    "utter_welcome": "Enjoy your meal.",
}
TABLE = {"guests": {"type": "number", "ask": "For how many?"}, "day": {"type": "date", "ask": "On which day?"}}


@pytest.fixture(scope="module")
def bot(serve, run_in, tmp_path_factory):
    """One bot serves both, as each takes most of a minute to train and start."""
    project = write_files(tmp_path_factory.mktemp("tutorial"))
    domain, ontology = (yaml.safe_load((project / name).read_text()) for name in ("domain.yml", "ontology.yml"))
    domain["intents"] += ["greet", "affirm", "thank"]
    domain["responses"] |= {name: [{"text": text}] for name, text in RESPONSES.items()}
    ontology["types"]["table"], ontology["tasks"]["reserve"] = (
        {"properties": TABLE},
        {"builds": "table", "confirm": False},
    )
    for name, content in (("domain.yml", domain), ("ontology.yml", ontology)):
        (project / name).write_text(yaml.safe_dump(content, sort_keys=False))
    (project / "data" / "stories.yml").write_text(STORIES)
    run_in(project, "clarque", "init", "--yes")
    with (project / "clarque.yml").open("a") as settings:
        settings.write("\nlearn_from: [goodbye]\n")
    with closing(serve(project)) as served:
        yield served


def test_the_tutorial_goes_as_written_and_the_host_gets_each_operation(bot):
    chat, diary = bot.chat(), []
    for typed, printed in conversation():
        *noted, said = re.split(r"^Diary: (\w+) (\w+)\. ", chat.say(typed).text)
        assert said == printed
        diary += [noted[1:]] if noted else []
    assert [operation for operation, _ in diary] == ["create", "amend", "cancel"]
    assert len({reference for _, reference in diary}) == 1


def test_a_booking_is_found_in_a_new_session_and_the_bot_asks_which(bot):
    chat = bot.chat()
    for dog in ("Rex", "Juno"):
        assert "is booked in" in chat.say(f"book a wash for {dog} on 17 March 2031 at 9am", "yes").text
    assert "Juno or Rex" in chat.say("bye", "/session_start", "I need to cancel my appointment").text
    assert "Diary: cancel" in chat.say("the second", "yes").text
    assert chat.tracker["slots"]["clarque_book_result"]["dog"] == "Rex"
    assert "Diary" not in chat.say("cancel my appointment", "no").text


def test_a_story_starts_a_task_and_goes_on_from_it(bot):
    chat = bot.chat()
    assert chat.say("hello", "go on").text == "For how many?"
    assert chat.say("four").text == "On which day?"
    assert chat.say("3 March 2031").text == (
        "That is done. I have your table on Monday 3 March 2031. The number of guests is 4. It is booked."
    )
    assert chat.tracker["slots"]["clarque_reserve_result"] == {"type": "table", "guests": 4, "day": "2031-03-03"}
    assert chat.say("thanks").text == "Enjoy your meal."


def test_a_story_does_not_go_on_from_a_cancelled_task(bot):
    chat = bot.chat()
    assert chat.say("hello", "go on", "four", "never mind").text
    assert chat.tracker["active_loop"] == {}
    assert "utter_booked" not in [action["name"] for action in chat.actions]


def test_memory_hears_in_silence_only_the_intents_that_the_owner_names(bot):
    chat = bot.chat()
    assert chat.say("bye bye, goodbye. I live in Ghent").text == "See you soon."
    assert chat.say("Hello. I have a cat.").text == RESPONSES["utter_offer"]
    assert "Ghent" in chat.say("/restart", "Where do I live?").text
    assert "cat" not in chat.say("What do you know about me?").text
