"""The tutorial's bot, and beside its rules a story that starts a task and goes on from the result."""

import sqlite3
from contextlib import closing

import pytest
import yaml

from tests.harness.servers import call
from tests.harness.tutorial import PAGE, conversations, write_files

STORIES = """
version: "3.1"
nlu:
  - {intent: cafe, examples: "- is there a cafe\\n- do you serve food\\n- can I get lunch there\\n"}
  - {intent: affirm, examples: "- go on\\n- why not\\n- yes\\n"}
stories:
  - story: Book a table
    steps:
      - intent: cafe
      - action: utter_offer
      - intent: affirm
      - action: reserve_form
      - active_loop: reserve_form
      - active_loop: null
      - action: utter_booked
      - intent: affirm
      - action: utter_enjoy
"""
RESPONSES = {
    "utter_offer": "Shall I book a table?",
    "utter_booked": "It is booked.",
    "utter_enjoy": "Enjoy your meal.",
}
TABLE = {"guests": {"type": "number", "ask": "For how many?"}, "day": {"type": "date", "ask": "On which day?"}}


@pytest.fixture(scope="module")
def bot(serve, run_in, tmp_path_factory):
    """One bot serves both, as each takes most of a minute to train and start."""
    project = write_files(tmp_path_factory.mktemp("tutorial"))
    domain, ontology = (yaml.safe_load((project / name).read_text()) for name in ("domain.yml", "ontology.yml"))
    domain["intents"] += ["cafe", "affirm"]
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
        settings.write("\nlearn_from: [opening_hours]\n")
    with closing(serve(project)) as served:
        yield served


def follow(chat, conversation):
    for typed, printed in conversation:
        assert chat.say(typed).text == printed


def resume(chat):
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", {"event": "resume"})


def inbox(bot, chat):
    lines = (bot.project / "inbox.txt").read_text().splitlines()
    return [line.partition(": ")[2] for line in lines if line.startswith(chat.sender)]


def diary(bot, chat):
    with closing(sqlite3.connect(bot.project / "diary.db")) as db:
        return db.execute("select dog, time from diary where user = ?", [chat.sender]).fetchall()


def test_the_tutorials_booking_is_made_moved_and_cancelled_in_the_diary(bot):
    chat, held = bot.chat(), []
    for turn in conversations()[0]:
        follow(chat, [turn])
        held += [diary(bot, chat)] if turn[1].startswith(("Pepper is", "It is changed", "I have cancelled")) else []
    assert held == [[("Pepper", "15:00")], [("Pepper", "11:30")], []]


def test_the_tutorials_form_is_interrupted_and_left(bot):
    follow(chat := bot.chat(), conversations()[1])
    assert inbox(bot, chat) == ["Dana Reyes says: Can you use the oatmeal shampoo next time?"]
    assert chat.tracker["active_loop"] == {}


def test_the_tutorials_task_is_handed_off_and_picked_up(bot):
    follow(chat := bot.chat(), conversations()[2])
    assert f"```text\n{inbox(bot, chat)[0]}\n```" in PAGE
    assert not chat.say("yes, 3pm would be better").messages
    resume(chat)
    follow(chat, conversations()[3])
    assert diary(bot, chat) == [("Rex", "09:00")]
    assert [it["test"] for it in chat.decisions if it["outcome"] == "handed off"] == ["asked for"]


def test_what_is_said_to_the_agent_fills_no_slot_of_the_form(bot):
    chat = bot.chat()
    assert chat.say("I want to leave a message", "real person please").text == "I'm fetching a colleague."
    assert not chat.say("it is about my invoice").messages
    resume(chat)
    assert chat.say("thanks").text.endswith("What is your name?")
    assert chat.say("Jo", "The gate sticks.").text == "Thank you, Jo. I have passed that on."


def test_three_failures_are_handed_off_and_the_bot_answers_again_afterwards(bot):
    chat, lost = bot.chat(), ["sing me a song", "who won the cup", "translate this into Welsh"]
    assert "colleague" not in chat.say(*lost[:2]).text
    assert chat.say(lost[2]).text.endswith("I'm fetching a colleague.")
    assert all(text in inbox(bot, chat)[0] for text in lost)
    resume(chat)
    assert chat.say("what's your address").text == "We are at 4 Mill Lane."


def test_a_booking_is_found_in_a_new_session_and_the_bot_asks_which(bot):
    chat = bot.chat()
    for dog, time in (("Rex", "9am"), ("Juno", "3pm")):
        assert "is booked in" in chat.say(f"book a wash for {dog} on 20 March 2031 at {time}", "yes").text
    asked = chat.say("bye", "/session_start", "I need to cancel my appointment").text
    assert "Juno" in asked
    assert "Rex" in asked
    assert "I have cancelled" in chat.say("the second", "yes").text
    chat.say("cancel my appointment", "no")
    assert diary(bot, chat) == [("Juno", "15:00")]


def test_a_story_starts_a_task_and_goes_on_from_it(bot):
    chat = bot.chat()
    assert chat.say("is there a cafe", "go on").text == "For how many?"
    assert chat.say("four").text == "On which day?"
    assert chat.say("3 March 2031").text == (
        "That is done. I have your table on Monday 3 March 2031. The number of guests is 4. It is booked."
    )
    assert chat.tracker["slots"]["clarque_reserve_result"] == {"type": "table", "guests": 4, "day": "2031-03-03"}
    assert chat.say("yes").text == "Enjoy your meal."


def test_a_story_does_not_go_on_from_a_cancelled_task(bot):
    chat = bot.chat()
    assert chat.say("is there a cafe", "go on", "four", "never mind").text
    assert chat.tracker["active_loop"] == {}
    assert "utter_booked" not in [action["name"] for action in chat.actions]


def test_memory_hears_only_the_intents_that_the_owner_names_and_says_so(bot):
    chat = bot.chat()
    said = chat.say("I live in Ghent. What are your opening hours?").text
    assert said.startswith('I have kept this for later: "I live in Ghent". We open at 9')
    assert chat.say("I have a cat. Do you have any vacancies?").text == "We have no vacancies just now."
    assert "Ghent" in chat.say("/restart", "Where do I live?").text
    assert "cat" not in chat.say("What do you know about me?").text
