"""A task is done when the owner's system says so, whichever process dies and whenever."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from rasa_clarque.responders.owners_code import module_at
from tests.harness.servers import Bot, run

REQUESTS = {"lesson": "book a lesson on 17 March 2031 at 9am", "court": "hire a court on 17 March 2031 at 9am"}
FAULTS = [
    ("before the write", "raise"),
    ("before the write", "actions"),
    ("after the write", "actions"),
    ("after the write", "rasa"),
    ("at the closing words", "actions"),
    ("at the closing words", "rasa"),
]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    project = shutil.copytree(Path(__file__).with_name("desk"), tmp_path_factory.mktemp("desk") / "bot")
    run(project, "clarque", "init", "--yes")
    run(project, "rasa", "train", "--fixed-model-name", "model")
    trackers = {"tracker_store": {"type": "SQL", "dialect": "sqlite", "db": str(project / "trackers.db")}}
    with closing(Bot(project, project / "models" / "model.tar.gz", endpoints=trackers)) as bot:
        yield bot.start()


def references(desk, chat):
    diary = module_at(str(desk.project / "diary.py"))
    return [row["reference"] for row in diary.query("SELECT reference FROM entries WHERE user = ?", chat.sender)]


def agree_during(desk, chat, step, fault):
    """What the user hears, which is nothing if Rasa dies. The dead server is then started again."""
    server = getattr(desk, fault, None)
    (desk.project / "fault").write_text(f"{step}:{server.process.pid if server else fault}")
    try:
        said = chat.say("yes").text
    except OSError:
        said = ""
    assert not (desk.project / "fault").exists()
    if server:
        server.close()
        server.start().wait()
    return said


@pytest.mark.parametrize(("step", "fault"), FAULTS)
@pytest.mark.parametrize("kind", REQUESTS)
def test_nothing_is_claimed_after_a_fault_and_a_second_yes_makes_one_booking(desk, kind, step, fault):
    chat = desk.chat()
    assert "Is that right?" in chat.say(REQUESTS[kind]).text
    said = agree_during(desk, chat, step, fault)
    assert said == "" if fault == "rasa" else said.startswith("Sorry, something went wrong")
    assert "booked" not in said
    written = references(desk, chat)
    assert len(written) == (step != "before the write")
    said = chat.say("yes").text
    (reference,) = references(desk, chat)
    assert said == f"It is booked as {reference}."
    assert written in ([], [reference])
    assert chat.say(f"when is my {kind}?").text.count("17 March") == 1


def test_a_failed_action_leaves_no_record_and_giving_up_claims_nothing(desk):
    chat = desk.chat()
    chat.say(REQUESTS["court"])
    agree_during(desk, chat, "before the write", "raise")
    assert not chat.tracker["slots"]["clarque_hire_result"]
    assert "may have gone through" in chat.say("no").text
    assert chat.say("when is my court?").text == "I have no court on record for you."


@pytest.mark.parametrize("kind", REQUESTS)
def test_a_cancellation_that_fails_is_not_claimed_and_can_be_tried_again(desk, kind):
    chat = desk.chat()
    assert "Shall I cancel it?" in chat.say(REQUESTS[kind], "yes", f"cancel my {kind}").text
    assert "cancelled" not in agree_during(desk, chat, "before the write", "raise")
    assert references(desk, chat)
    assert chat.say("yes").text == f"I have cancelled your {kind} on Monday 17 March 2031 at 09:00."
    assert not references(desk, chat)


def test_leaving_a_form_that_a_rule_opened_says_what_became_of_the_booking(desk):
    chat = desk.chat()
    said = chat.say(REQUESTS["lesson"], "yes", "i cant make it on monday", "cancel it").text
    lesson = "lesson on Monday 17 March 2031 at 09:00"
    assert (f"Your {lesson} still stands." if references(desk, chat) else f"I have cancelled your {lesson}.") in said


def test_the_closing_words_follow_the_hosts_action_and_its_rule_goes_on(desk):
    chat = desk.chat()
    chat.say("order 2 waters and 3 juices")
    agree_during(desk, chat, "after the write", "raise")
    first, second = chat.say("yes").text, chat.say("yes").text
    assert re.fullmatch(r"One moment\. It is ordered as \w+\. Please check .* 3 x juice\..* Enjoy!", first)
    assert re.fullmatch(r"One moment\. It is ordered as \w+\. Enjoy!", second)
    assert sorted(re.findall(r"ordered as (\w+)", first + second)) == sorted(references(desk, chat))
    assert chat.say("bye").text == "See you soon."
