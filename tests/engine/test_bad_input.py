import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.engine.screen import screened
from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.message import read
from tests.harness.talk import Talk

WORDS = (  # noqa: SIM905
    "I you she it they my her the a that this who what where when which whose how many much is was will did do have "
    "not n't 's to in on at by with of and or but because if go gave told called think want lives meant forget Ana "
    'book key Monday tomorrow 3pm 12 $5 yes no both there ago , . ? ! ( ) " - /'
).split()
SALAD = st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join)
OPENERS = ["I will go.", "I sang a song.", "Ana and Eva have 2 keys.", "Where does Ana live?", "I love it."]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "didn't get any text"),
        (" \n\t", "didn't get any text"),
        ("\x00", "didn't get any text"),
        ("\ud800", "didn't get any text"),
        ("🎉🎉", "a few words"),
        ("Wo ist mein Schlüssel? Ich habe ihn nicht.", "only understand English"),
        ("私は東京に住んでいます", "only understand English"),
        ("I live in Ghent. " * 120_000, "5000 characters"),
        ("My card is 4111 1111 1111 1111.", "haven't kept it"),
        ("my wifi password is tulip", "haven't kept it"),
        ("I set my PIN to 4821", "haven't kept it"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_message_that_cannot_be_read_gets_the_reason_and_stores_nothing(text, said):
    talk = Talk()
    assert said in talk.say(text).text
    assert talk.facts() == []


@pytest.mark.parametrize("text", ["I live in Ghent.\x00", "I live in\u00a0Ghent 🎉", "\ufeffi live in ghent\r\n"])
def test_stray_characters_do_not_change_a_fact(text):
    assert Talk().say(text, "Where do I live?").values == ("in Ghent",)


@pytest.mark.parametrize("text", ["I forgot my password.", "My order number is 4111 1111 1111 1112."])
def test_speaking_of_a_password_or_a_long_number_is_no_secret(text):
    assert read(text, date(2031, 3, 12)).problem is None


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(OPENERS), st.lists(SALAD | st.text(max_size=30), min_size=1, max_size=3))
def test_any_conversation_gets_replies_that_can_be_sent(opener, texts):
    talk = Talk()
    for text in (opener, *texts, "What do you know about me?"):
        said = talk.say(text).text
        assert said.encode().strip()
        assert "\x00" not in said


@pytest.mark.parametrize(
    ("store", "cause"), [("facts.db", "SQLAlchemy URL"), ("sqlite:////no/such/folder/facts.db", "does not exist")]
)
def test_a_bad_store_is_refused_with_the_cause(store, cause):
    with pytest.raises(ClarqueError, match=cause):
        Clarque(store=store)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("retension_days: 3", "Did you mean 'retention_days'"),
        ("question_budget: many", "question_budget"),
        ("timezone: Mars/Olympus", "no time zone"),
        ("prior: gone.txt", "gone.txt does not exist"),
    ],
)
def test_a_bad_setting_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "clarque.yml").write_text(f'store: "sqlite://"\n{text}\n')
    with pytest.raises(ClarqueError, match=cause):
        Clarque.from_config(tmp_path / "clarque.yml")


@pytest.mark.parametrize(
    "text",
    [
        "I live in Ghent, and my PIN is 4821",
        "I live in Ghent. The password for the portal is correct horse battery.",
        "my social security number is 078-05-1120. I live in Ghent.",
    ],
)
def test_what_is_told_beside_a_secret_is_kept_without_it(text):
    talk = Talk()
    said = talk.say(text).text
    assert "haven't kept it" in said
    assert [fact.wording.rstrip(".") for fact in talk.facts()] == ["I live in Ghent"]
    assert not re.search("4821|horse|1120", said + repr(talk.states))


@pytest.mark.parametrize(("text", "left"), [("sorry, it's 4812", "••••"), ("250", "250"), ("yes", "yes")])
def test_after_a_secret_its_correction_answers_no_question_and_an_answer_still_does(text, left):
    assert screened(text, after_a_secret=True, asked="Send 20 dollars to Lisa?") == left
