"""Rasa's own Slack connector, against a mock."""

import time
from uuid import uuid4

import pytest

from tests.harness.servers import Chat


class Member:
    def __init__(self, slack, bot):
        self._slack, self._bot = slack, bot
        self.id, self.direct, self.shared = (kind + uuid4().hex[:10].upper() for kind in "UDC")
        self.buttons = {}

    def say(self, *texts, channel=None):
        for text in texts:
            said = self.send(self._slack.event(self.id, channel or self.direct, text), channel)
        return said

    def click(self, value, channel=None):
        return self.send(self._slack.click(self.id, channel or self.direct, value), channel)

    def send(self, payload, channel=None, **how):
        """Rasa answers Slack at once, and stores the turn when it has posted its replies."""
        before = len(self.events)
        assert self._slack.deliver(self._bot, payload, **how) == 200
        deadline = time.monotonic() + 60
        while len(self.events) == before and time.monotonic() < deadline:
            time.sleep(0.05)
        queue = self._slack.posted[channel or self.direct]
        posted = [queue.get() for _ in range(queue.qsize())]
        blocks = (block for message in posted for block in message.get("blocks", []))
        self.buttons = {it["text"]["text"]: it["value"] for block in blocks for it in block.get("elements", [])}
        return " ".join(message["text"] for message in posted)

    @property
    def events(self):
        logged = Chat(self._bot.url, self.id).tracker["events"]
        return logged if any(event["event"] == "user" for event in logged) else []


@pytest.fixture
def member(slack, bots):
    return Member(slack, bots[1])


@pytest.mark.parametrize("how", [{"secret": "another"}, {"age": 600}])
def test_a_request_that_is_badly_signed_or_stale_is_refused(slack, bots, member, how):
    assert slack.deliver(bots[1], slack.event(member.id, member.direct, "I live in Oslo."), **how) == 400
    assert "Oslo" not in member.say("Where do I live?")


def test_a_click_resumes_the_request_once(member):
    member.say("pay")
    button = member.buttons["Pay your credit card"]
    assert member.click(button).startswith("Your card bill is $310.")
    assert "no longer open" in member.click(button)


def test_a_click_on_the_button_of_another_user_does_nothing(slack, bots, member):
    member.say("freeze my card", channel=member.shared)
    assert "no longer open" in Member(slack, bots[1]).click(member.buttons["Yes"], member.shared)
    assert member.click(member.buttons["Yes"], member.shared).startswith("Your card is frozen.")


def test_more_options_than_slack_has_buttons_for_are_numbered(member):
    assert "\n6. Sam Farah" in member.say("send 20 to Sam")
    assert not member.buttons
    assert member.say("6") == "Send 20 dollars to Sam Farah?"


def test_a_retry_stores_nothing_twice_and_replaces_nothing_newer(slack, bots, member):
    first = slack.event(member.id, member.direct, "I live in Oslo.")
    member.send(first)
    member.say("I live in Lyon.")
    assert slack.deliver(bots[1], first, retry="http_timeout") == 201
    member.send(first, retry="http_error")
    assert member.say("Where do I live?") == "You live in Lyon."


def test_a_thread_may_come_back_to_an_earlier_sentence(slack, member):
    for town in ("Oslo", "Lyon", "Oslo"):
        reply = slack.event(member.id, member.direct, f"I live in {town}.")
        reply["event"]["thread_ts"] = "1600000000.000001"
        member.send(reply)
    assert member.say("Where do I live?") == "You live in Oslo."


@pytest.mark.parametrize(
    ("reply", "said"),
    [(":+1::skin-tone-3:", "sent $20 to"), (":-1:", "No money has moved"), ("~yes~", "Send 20 dollars")],
)
def test_markup_answers_the_hosts_question_as_it_was_meant(member, reply, said):
    assert member.say("send 20 to Tariq").startswith("Send 20 dollars to Tariq")
    assert said in member.say(reply)


def test_escapes_are_read_and_written_again(bots, member):
    assert "at Marks &amp; Spencer." in member.say("I work at Marks &amp; Spencer.", "Where do I work?")


def test_a_rest_sender_with_a_members_id_hears_nothing_of_theirs(bots, member):
    assert "Oslo" in member.say("I live in Oslo.", "Where do I live?")
    assert "Oslo" not in Chat(bots[1].url, member.id).say("Where do I live?").text


def test_an_address_is_kept_without_its_markup(member):
    said = member.say("My email is <mailto:ann@example.com|ann@example.com>", "What is my email?")
    assert said == "Your email is ann@example.com."


@pytest.mark.parametrize(("mention", "inert"), [("<!channel>", "@channel"), ("&lt;!channel&gt;", "&lt;")])
def test_the_bot_cannot_be_made_to_ping_a_channel(member, mention, inert):
    said = member.say(f'My nickname is "{mention}".', channel=member.shared)
    said += member.say("What do you know about me?", channel=member.shared)
    assert inert in said
    assert "<" not in said


@pytest.mark.parametrize(
    ("private", "public", "secret"),
    [
        (["My doctor is Dr Vale."], ["Who is my doctor?", "What do you know about me?"], "Vale"),
        (["My sister Ingrid is ill."], ["Is she ill?", "She lives in Rome.", "Where does she live?"], "Ingrid"),
        (["Ingrid will travel."], ["to Rome", "I don't know", "yes"], "Ingrid"),
        (["I live in Bergen."], ["no, Rome", "I live in Rome.", "forget that"], "Bergen"),
        (["send 20 to John"], ["hmm", "the first", "3"], "John"),
        (["send money", "Tariq"], ["lisa", "Who is my doctor?"], "Tariq"),
        (["pay"], ["the first", "hmm"], "card bill"),
        (["My address is 12 Elm Street."], ["/order_statement"], "Elm"),
        (["My doctor is Dr Vale.", "/session_start"], ["Who is he?", "He lives in Rome."], "Vale"),
    ],
)
def test_what_was_said_in_private_is_not_said_back_in_a_shared_channel(member, private, public, secret):
    member.say(*private)
    replies = [member.say(text, channel=member.shared) for text in public]
    assert all(replies)
    assert secret not in " ".join(replies)


def test_a_shared_channel_has_its_own_questions_and_facts_which_its_user_can_ask_for_in_private(member):
    assert "Rome" in member.say("I will travel.", "to Rome", "Where will I travel?", channel=member.shared)
    assert "Rome" in member.say("Where will I travel?")
    assert "Rome" not in member.say("Where will I travel?", channel="CANOTHER")
