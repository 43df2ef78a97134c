"""One bot with a tracker store and a RabbitMQ broker, and what a reviewer gets from each."""

import asyncio
import csv
import json
from contextlib import closing
from datetime import datetime, timedelta, timezone
from html.parser import HTMLParser

import aio_pika
import jsonschema
import pytest
from rasa.shared.core.events import deserialise_events
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.utils.schemas.events import EVENTS_SCHEMA
from typer.testing import CliRunner

from rasa_clarque.cli import (
    app,
    label_command,  # noqa: F401 - importing registers the commands
    replay_command,  # noqa: F401 - importing registers the commands
    review_command,  # noqa: F401 - importing registers the commands
    testing_commands,  # noqa: F401 - importing registers the commands
)
from rasa_clarque.components.nlu_data import is_traffic
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.bots import TEST_SENDER
from rasa_clarque.evaluation.replay.logged_messages import read_messages, requests_in
from rasa_clarque.evaluation.review.visits import visits_of
from tests.harness.servers import Bot, Chat, copy_example

QUEUE = "rasa_production_events"  # the one that Rasa X reads
MARKUP = '<img src=x onerror="alert(1)"> {{ 7 * 7 }}'
TALKS = {
    "ann": ("pay", "the credit card", "/session_start", "I will travel.", "to Porto", "pay", "my balance"),
    "bob": ("transfer", "move money between my accounts", "stop", "who is Robin Hale?", "neither"),
    "cat": (
        "send $45 to John",
        "Park",
        "make it 50",
        "/restart",
        "I want to make a claim",
        "I had a crash",
        "my balance",
    ),
    "<b>dan</b>": (MARKUP, "/restart", "I read a book."),
}


@pytest.fixture(scope="module")
def reviewed(example_model, rabbitmq_port, tmp_path_factory):
    project = copy_example(tmp_path_factory.mktemp("reviewed"))
    broker = {"type": "pika", "url": "127.0.0.1", "port": rabbitmq_port, "queues": [QUEUE]}
    endpoints = {
        "tracker_store": {"type": "SQL", "dialect": "sqlite", "db": str(project / "trackers.db")},
        "event_broker": broker | {"username": "guest", "password": "guest"},
    }
    (project / "endpoints.yml").write_text(json.dumps(endpoints))
    with closing(Bot(project, example_model, endpoints=endpoints)) as bot:
        bot.start()
        for sender, texts in TALKS.items():
            Chat(bot.url, sender).say(*texts)
        yield bot


@pytest.fixture
def clarque(reviewed, monkeypatch):
    monkeypatch.chdir(reviewed.project)
    monkeypatch.delenv("CLARQUE_STORE", raising=False)
    return lambda *arguments, keys="": CliRunner().invoke(app, list(map(str, arguments)), keys, catch_exceptions=False)


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.links, self.ids = set(), set()
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()
        self.links |= {value for name, value in attributes if name == "href"}
        self.ids |= {f"#{value}" for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.texts += [" ".join(data.split())] * bool(data.strip())

    def after(self, text, count):
        return self.texts[self.texts.index(text) + 1 :][:count]


def carriers(events):
    return [event for event in events if "clarque" in (event.get("metadata") or {})]


async def consumed(port, count):
    """The queue's events, until `count` decisions of each sender have come."""
    events = []
    async with await aio_pika.connect(host="127.0.0.1", port=port) as connection:
        queue = await (await connection.channel()).get_queue(QUEUE)
        async with queue.iterator() as messages:
            async for message in messages:
                events.append(json.loads(message.body))
                if all(sum(it["sender_id"] == who for it in carriers(events)) >= n for who, n in count.items()):
                    return events
    return events


def test_the_broker_and_the_api_give_the_same_decisions_in_rasas_schema(reviewed, rabbitmq_port):
    served = {sender: carriers(Chat(reviewed.url, sender).tracker["events"]) for sender in ("bob", "cat")}
    counts = {sender: len(events) for sender, events in served.items()}
    published = carriers(asyncio.run(asyncio.wait_for(consumed(rabbitmq_port, counts), 30)))
    for sender, events in served.items():
        own = sorted((it for it in published if it["sender_id"] == sender), key=lambda it: it["timestamp"])
        assert own == [{"sender_id": sender, **event} for event in events]
    notes = [event["metadata"]["clarque"] for event in published]
    assert {"asked", "picked", "answered", "refused", "ignored"} <= {note["outcome"] for note in notes}
    assert {event["event"] for event in published} == {"action", "bot", "entities", "action_execution_rejected"}
    pick = next(note for note in notes if note.get("choice") == "pay_card")
    assert (pick["gap"], pick["test"]) == ("intent", "declared ambiguous")
    assert all(0 <= candidate["weight"] <= 1 for candidate in pick["candidates"])
    jsonschema.validate(published, EVENTS_SCHEMA)
    assert [event.metadata["clarque"] for event in deserialise_events(published)] == notes


def test_the_page_explains_counts_and_draws(clarque, tmp_path):
    assert clarque("review", "--user", "ann", "--out", tmp_path / "page.html").exit_code == 0
    page = Page(tmp_path / "page.html")
    assert page.after("The plugin's questions", 4) == [
        "43%",
        "ask rate: 3 questions",
        "67%",
        "answer rate: 2 questions",
    ]
    assert page.after("pay_card / send_money", 2) == ["2", "pay_card ×1"]
    assert page.after("Most ignored questions", 8)[-3:] == ["2", "1", "0"]
    # Twice in the conversation, and once among the unanswered, for the menu that led nowhere.
    assert page.texts.count("pay") == 3, "a replay is not shown as a message"
    assert "· declared ambiguous: you declared this phrase ambiguous" in page.texts
    assert {"the user", "travel", "Porto"} <= set(page.texts)


def test_the_page_loads_nothing_and_users_text_stays_text(clarque, tmp_path):
    clarque("review", "--out", tmp_path / "page.html")
    page = Page(tmp_path / "page.html")
    assert {MARKUP, "<b>dan</b>"} <= set(page.texts)
    assert not page.tags & {"img", "script", "link", "iframe"}
    assert not page.attributes & {"src", "onerror"}
    assert page.links and page.links <= page.ids


def test_the_page_leads_with_what_a_real_bots_customers_got(reviewed, clarque, tmp_path):
    talks = {
        "finishes": ("I want to make a claim", "a burst pipe flooded the kitchen on 3 March 2024", "yes"),
        "leaves": ("My windscreen is chipped",),
        "moves": ("move money from checking to savings", "$5"),
        "strays": ("/nlu_fallback",),
    }
    later, visits = datetime.now(timezone.utc) + timedelta(days=1), {}
    for name, texts in talks.items():
        (chat := Chat(reviewed.url, f"{TEST_SENDER}{name}")).say(*texts)
        (visits[name],) = visits_of(name, chat.tracker["events"], later)
    assert [it.ending.value for it in visits.values()] == ["served", "abandoned", "served", "abandoned"]
    runs = [(run.name, run.finished) for visit in visits.values() for run in visit.runs]
    assert runs == [("make_claim", True), ("make_claim", False), ("move_form", True)]
    assert "When did it happen" in visits["leaves"].runs[0].question
    clarque("review", "--user", f"{TEST_SENDER}finishes", "--out", tmp_path / "page.html")
    assert Page(tmp_path / "page.html").after("People left at", 4) == ["make_claim", "task", "1", "1"]


def test_rasa_reads_the_export_which_lacks_what_the_owner_declared_ambiguous(clarque, tmp_path):
    clarque("review", "--out", tmp_path / "page.html", "--export", tmp_path / "new.yml")
    examples = load_data(str(tmp_path / "new.yml")).training_examples
    assert [(it.get("text"), it.get("intent")) for it in examples] == [("transfer", "move_money")]
    assert not is_traffic(examples[0])


def test_conversations_run_against_a_served_bot_and_stay_out_of_the_review(reviewed, clarque, tmp_path):
    cases = tmp_path / "cases.yml"
    text = """\
- name: a doubt is settled
  turns: [{say: pay, kind: question, options: [credit card]}, {say: the credit card, has: minimum}]
- name: left out
  prior: The pool opens at 7am.
  turns: [hello]
"""
    cases.write_text(text)
    done = clarque("test", cases, "--url", reviewed.url)
    assert done.exit_code == 0
    assert done.output.splitlines() == [
        "Skipped, as they have their own prior, ontology or clock: 1.",
        "Checks of kind, which a running bot does not show: 1.",
        "1 passed, 0 failed.",
    ]
    cases.write_text(text.replace("minimum", "maximum"))
    assert clarque("test", cases, "--url", reviewed.url).exit_code == 1
    assert "Conversations: 4." in clarque("review", "--out", tmp_path / "page.html").output


def test_a_served_tasks_result_is_checked(reviewed, clarque, tmp_path):
    text = """\
- name: a claim
  turns:
  - I want to make a claim
  - a burst pipe flooded the kitchen on 3 March 2024
  - {say: "yes", result: {day: 2024-03-03}}
"""
    (cases := tmp_path / "cases.yml").write_text(text)
    assert clarque("test", cases, "--url", reviewed.url).output == "1 passed, 0 failed.\n"
    cases.write_text(text.replace("03-03", "03-04"))
    assert "'day': '2024-03-03'" in clarque("test", cases, "--url", reviewed.url).output


def test_labelling_undoes_and_resumes_and_its_file_judges_a_model(clarque, example_model, tmp_path):
    texts = ["what's my balance", "show me the balance", "how much is in my account", "my current balance please"]
    (log := tmp_path / "log.txt").write_text("\n".join([*texts, *texts, "my password is hunter2"]))
    out = tmp_path / "traffic.yml"
    flags = [log, "--model", example_model, "--out", out]
    first = clarque("label", *flags, keys="ou1sxq")
    assert first.output.endswith(": 1. Run the same command to go on.\n")
    assert [it.intent for it in read_messages(out)] == ["check_balance"]
    second = clarque("label", *flags, keys="o/frez\n1/mortgage\n1q")
    assert "hunter2" not in first.output + second.output
    examples = load_data(str(out)).training_examples
    assert all(map(is_traffic, examples))
    assert sorted(it.get("text") for it in examples) == sorted(texts)
    assert {it.get("intent") for it in examples} == {"check_balance", "out_of_scope", "freeze_card", "mortgage"}

    flags = [out, "--model", example_model, "--out", tmp_path / "page.html", "--out-of-scope", "mortgage"]
    done = clarque("replay", *flags, "--against", "alone", "--fail-if-worse", "--json")
    assert (done.exit_code, json.loads(done.stdout)["against"]["resolved"]["of"]) == (0, 2)


def test_a_model_that_is_worse_fails_a_ci_job(clarque, example_model, tmp_path):
    """The owner has this intent always confirmed, so each message is now asked about, and nothing is gained."""
    endings = ("", " now", " please", " today", " right now", " for me", " at once", " quickly")
    (log := tmp_path / "log.csv").write_text(
        "text,intent\n" + "".join(f"freeze my card{it},freeze_card\n" for it in endings)
    )
    flags = [log, "--model", example_model, "--out", tmp_path / "page.html", "--against", "alone"]
    done = clarque("replay", *flags, "--fail-if-worse")
    assert done.exit_code == 1
    assert "'freeze my card now' is freeze_card: freeze_card -> asked: freeze_card?" in done.stdout
    assert "The new model is worse, by more than chance would explain." in Page(tmp_path / "page.html").texts


def test_a_replay_counts_draws_and_writes_a_sample_that_rasa_reads(clarque, example_model, tmp_path):
    rows = [
        ("what's my balance", "Check_Balance"),
        ("pay", "pay_card"),
        ("zxq plorb", "pizza"),
        (f"zxq {MARKUP}", "pay_card"),
    ]
    rows += [("send 20 to Lisa", "move_money"), ("my password is hunter2", "")]
    with (tmp_path / "log.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("text", "intent"), *rows])
    files = ["--out", tmp_path / "page.html", "--to-label", tmp_path / "new.yml", "--out-of-scope", "pizza"]
    done = clarque("replay", tmp_path / "log.csv", "--model", example_model, "--json", *files)
    counts = json.loads(done.stdout)
    assert counts["messages"] == counts["accepted"] + counts["asked"] + counts["declined"] == 6
    assert (counts["labelled"], counts["in_scope"], counts["resolved"]) == (5, 4, 2)

    page = Page(tmp_path / "page.html")
    assert {"Pay your credit card", "Something else", "move_money / send_money"} <= set(page.texts)
    assert "polyline" in page.tags
    assert not page.tags & {"img", "script"}
    examples = load_data(str(tmp_path / "new.yml")).training_examples
    assert all(map(is_traffic, examples))
    assert sorted(it.get("intent") for it in examples) == [
        *("check_balance", "move_money", "out_of_scope", "pay_card", "pay_card")
    ]
    assert "hunter2" not in (tmp_path / "page.html").read_text() + (tmp_path / "new.yml").read_text()


def test_a_tracker_store_gives_its_requests_and_not_the_replies_to_questions(reviewed):
    texts = [it.text for it in requests_in(Chat(reviewed.url, "cat").tracker["events"])]
    assert texts == ["send $45 to John", "I want to make a claim"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "either a file"),
        (("prior.txt", "--against", "alone"), "Only labels can say"),
        (("prior.txt", "--out", "prior.txt"), "would overwrite"),
        (("prior.txt", "--to-label", "domain.yml"), "may hold your edits"),
        (("--endpoints", "endpoints.yml", "--model", "gone.tar.gz"), "Cannot open the model gone.tar.gz"),
    ],
)
def test_a_replay_that_cannot_run_says_why(clarque, arguments, cause):
    with pytest.raises(ClarqueError, match=cause):
        clarque("replay", *arguments)
