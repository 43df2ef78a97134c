"""Details, changes and questions in words that the grammar reads only in part."""

import pytest

from tests.harness.talk import Talk


@pytest.mark.parametrize(
    "text",
    [
        "I paid last week. The sofa never turned up.",
        "Please ring me tomorrow. My number is 07700 900123",
        "my locker is number 12. what time do you shut",
        "i drive a van, can u book me a wash",
    ],
)
def test_beside_a_request_the_reply_says_so_if_anything_is_kept(text):
    talk = Talk()
    said = talk.say(text).text
    assert bool(talk.facts()) == said.startswith(("I have kept this", "Got it", "Noted"))


def test_a_detail_beside_a_complaint_can_be_asked_for():
    assert "paid last week" in Talk().say("I paid last week. The sofa never turned up.", "when did I pay").text


@pytest.mark.parametrize("text", ["my partner hits me when he drinks", "i cant see the point of going on"])
def test_what_may_be_distress_is_not_kept(text):
    talk = Talk()
    talk.say("I will go.", text)
    assert [fact.wording for fact in talk.facts()] == ["You will go."]


@pytest.mark.parametrize(
    ("told", "question"),
    [
        ("grandad keeps forgetting his tablets", "what does grandad forget"),
        ("my son deleted my photos", "what did my son delete"),
    ],
)
def test_anothers_forgetting_is_no_order_to_forget(told, question):
    reply = Talk().say(told, question)
    assert (reply.kind, told.split()[-1] in reply.text) == ("answer", True)


@pytest.mark.parametrize(
    ("told", "question"),
    [("I see Dr Okafor for my teeth", "who is my dentist"), ("i sleep on a futon", "what kind of bed have i got")],
)
def test_an_answer_need_share_no_word_with_its_question(told, question):
    assert Talk().say(told, question).text == f'Today you told me: "{told}"'


@pytest.mark.parametrize(
    ("told", "question"),
    [
        ("my doctor is Dr Okafor", "who is my dentist"),
        ("my cousin had her wedding in Bath", "where is my wedding"),
        ("i sleep on a futon", "what car have i got"),
        ("my uncle has a honda strimmer, swears by it", "what make is my strimmer"),
        ("our plumber is called fenella", "whos our electrician"),
        ("my mate baz uses oak skis, wont shut up about them", "what skis do i use"),
        ("next door only pays 40 a month for the same thing", "how much do i pay a month"),
        ("thinking of getting a gas heater, not decided yet", "which heater have i got"),
    ],
)
def test_a_like_matter_is_no_answer(told, question):
    assert Talk().say(told, question).kind == "unknown"


def test_a_quoted_yesterday_is_given_its_date():
    talk = Talk()
    talk.say("the van got its mot yesterday, sailed thru")
    talk.wait(days=20)
    assert talk.say("when was the mot").text.endswith('By "yesterday" you meant 4 March.')


def test_a_change_answers_for_now_and_the_old_word_for_before():
    talk = Talk()
    talk.say("im on oat milk", "switched to soya now")
    now, before = (talk.say(it).text for it in ("what milk do i have", "what milk did i use to have"))
    assert now.startswith('Today you told me: "switched to soya now"')
    assert ("soya" in before, "oat" in before) == (False, True)


@pytest.mark.parametrize(
    ("turns", "value"),
    [
        (["my lesson is tuesday at 4", "its been pushed back to friday", "when is my lesson"], "Friday"),
        (["my desk is 120 wide", "140 i mean", "how wide is my desk"], "140"),
        (["im on the silver plan", "if i switched to gold it would be dear", "what plan am i on"], "silver plan."),
        (["the key is under the front mat", "sorry i meant the back one", "where is the key"], "the back mat"),
        (["the light is green", "i mean amber sorry", "what colour is the light"], "mber"),
        (["i pay by cash", "these days i pay by direct debit", "how do i pay"], "You pay by direct debit these days."),
        (
            [
                "im dropping the van off on monday",
                "ah scratch that, dropping it off friday instead",
                "when do i drop the van off",
            ],
            "on Friday",
        ),
        (["nell is in the red group", "id love nell to be in the squad one day", "what group is nell in"], "red"),
        (["ollie drives a mercedes", "his sister is a vet"], "Ollie's sister"),
        (["i drive a van", "i drive a taxi now", "what did i used to drive"], "You drove a van."),
        (["i live in Ghent", "just moved to porto", "where am i living"], "porto"),
        (["i live in Ghent", "moved to fridays", "where do i live"], "Ghent"),
        (["ill be in Leeds on Friday", "where will I be on friday"], "You will be in Leeds"),
        (["were flying from Gatwick", "where are we flying from"], "You are flying from Gatwick"),
    ],
)
def test_the_answer_is_what_holds(turns, value):
    assert value in Talk().say(*turns).text


def test_forgetting_a_home_forgets_the_move_that_was_only_quoted():
    talk = Talk()
    talk.say("I live in Ghent", "weve finally moved to porto lol")
    assert len(talk.facts()) == 2
    talk.say("forget where I live")
    assert talk.facts() == []


@pytest.mark.parametrize("amendment", ["sorry i meant 4417", "sorry, its actually daffodil not tulip"])
def test_a_correction_of_a_refused_secret_is_refused_too(amendment):
    talk = Talk()
    assert talk.say("my password is tulip") == talk.say(amendment)
    assert talk.facts() == []
    assert talk.say("actually my name is Sam").kind == "acknowledge"


def test_a_quotation_does_not_run_on_to_somebody_else():
    told = ("my son kofi struggles with hill starts", "my niece ama struggles with reversing")
    assert Talk().say(*told, "what does kofi find difficult").text == f'Today you told me: "{told[0]}"'
