import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.clusters import clusters_of
from rasa_clarque.evaluation.replay.logged_messages import Columns, Logged, read_messages
from rasa_clarque.evaluation.replay.owners_labels import checked
from rasa_clarque.evaluation.review.training_data import Example, training_data

BOTH = [Logged("café, please", "order"), Logged("hi")]
EXPORTS = {
    "comma.csv": 'id,Text,Intent\r\n1,"café, please",order\r\n\r\n2,hi\r\n3,/greet,greet\r\n'.encode("utf-8-sig"),
    "windows.csv": "sep=;\nmessage; label\ncafé, please;order\nhi;\n".encode("cp1252"),
    "unicode.txt": 'text\tintent\r\n"café, please"\torder\r\nhi\t\r\n'.encode("utf-16"),
    "lines.log": b'{"text": "caf\\u00e9, please", "intent": {"name": "order"}}\n\n'
    b'{"text": "hi", "intent": null}\n{"text": null}',
    "list.json": json.dumps([{"utterance": "café, please", "intent": "order"}, "hi"], indent=2).encode(),
}


def read(folder, name, content):
    (folder / name).write_bytes(content)
    return read_messages(folder / name)


@pytest.mark.parametrize("name", EXPORTS)
def test_exports_are_read_as_tools_write_them(tmp_path, name):
    assert read(tmp_path, name, EXPORTS[name]) == BOTH


def said(text, sender="ann", **more):
    return {"event": "user", "text": text, "sender_id": sender, "parse_data": {"intent": {"name": "guess"}}, **more}


def as_csv(rows):
    csv.writer(out := io.StringIO()).writerows(rows)
    return out.getvalue()


EVENTS = [
    {"event": "action", "name": "action_listen", "sender_id": "ann"},
    said("hi, book a table"),
    {"event": "bot", "text": "For how many?", "sender_id": "ann"},
    {"event": "active_loop", "name": "table_form", "sender_id": "ann"},
    said("my bill", "bob"),
    said("four"),
]
TRACKERS = [{"sender_id": who, "events": [it for it in EVENTS if it["sender_id"] == who]} for who in ("ann", "bob")]
TURNS = [("User", "hi, book a table"), ("Bot", "For how many?"), ("User", "my bill")]
LOGS = {
    "trackers.json": json.dumps(TRACKERS, indent=2),
    "trackers.jsonl": "\n".join(map(json.dumps, TRACKERS)),
    "tracker.txt": json.dumps({"events": [*EVENTS[:3], EVENTS[4]]}, indent=2),
    "broker.log": "\n".join(map(json.dumps, EVENTS)),
    "events.json": json.dumps(EVENTS),
    "sql.csv": as_csv(
        [("sender_id", "type_name", "data"), *((it["sender_id"], it["event"], json.dumps(it)) for it in EVENTS)]
    ),
    "roles.csv": as_csv([("Role", "Message"), *TURNS]),
    "names.csv": as_csv([("sender", "text"), *((who.replace("User", "Ann"), text) for who, text in TURNS)]),
    "chat.json": json.dumps({"messages": [{"role": who, "content": text} for who, text in TURNS]}),
    "pairs.csv": as_csv([("user_message", "bot_message"), ("hi, book a table", "When?"), ("my bill", "Here.")]),
    "one_column.csv": 'Our log\n\ntext\nhi, book a table\n"my bill"\n',
    "pandas.csv": ',text\n0,"hi, book a table"\n1,my bill\n',
}


@pytest.mark.parametrize("name", LOGS)
def test_only_the_customers_requests_are_taken_from_a_log(tmp_path, name):
    assert read(tmp_path, name, LOGS[name].encode()) == [Logged("hi, book a table"), Logged("my bill")]


def test_flags_name_the_columns_and_the_customers_role(tmp_path):
    (tmp_path / "log.csv").write_text("Wer;Frage;Thema;text\nKunde;hallo;greet;x\nBerater;bitte;;y\n")
    assert read_messages(tmp_path / "log.csv", Columns("Frage", "Thema", "Wer", "kunde")) == [Logged("hallo", "greet")]
    with pytest.raises(ClarqueError, match=r"log\.csv:1: there is no column 'Tema'. Did you mean 'thema'"):
        read_messages(tmp_path / "log.csv", Columns("Frage", "Tema"))


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(tmp_path):
    book = Workbook()
    book.active.append(["Notes on the export"])
    sheet = book.create_sheet("Log")
    for row in (["March"], [], ["Text", "Intent"], ["café, please", "order"], ["hi"]):
        sheet.append(row)
    book.save(tmp_path / "log.xlsx")
    assert read_messages(tmp_path / "log.xlsx") == BOTH
    book.copy_worksheet(sheet)
    book.save(tmp_path / "log.xlsx")
    with pytest.raises(ClarqueError, match="the sheets Log, Log Copy each hold a table"):
        read_messages(tmp_path / "log.xlsx")


def test_a_traffic_file_gives_back_its_labels_without_the_annotations(tmp_path):
    labelled = [("faq/hours", "when: now?"), ("pay", '[Ann]{"entity": "payee"} please'), ("task:book", "a bath")]
    text = training_data(Example("", annotated, label) for label, annotated in labelled)
    assert read(tmp_path, "traffic.yml", text.encode()) == [
        Logged("when: now?", "faq/hours"),
        Logged("Ann please", "pay"),
        Logged("a bath", "task:book"),
    ]


def test_a_label_that_names_no_intent_is_an_error_unless_the_owner_says_it_is_out_of_scope(tmp_path):
    messages = read(tmp_path, "log.csv", b"text,intent\na,Pay_Card\nb,pay_crad\nc,faq\nd,OOS\ne,\n")
    with pytest.raises(ClarqueError, match=r"log\.csv:3: the label 'pay_crad' .* Did you mean 'pay_card'"):
        checked(messages, ["pay_card", "faq/hours"])
    labels = [it.intent for it in checked(messages, ["pay_card", "faq/hours"], ["pay_crad"])]
    assert labels == ["pay_card", "out_of_scope", "faq", "out_of_scope", ""]


def test_plain_text_keeps_its_commas_and_quotes(tmp_path):
    assert read(tmp_path, "log.txt", b'hi, there\n\n "a\n') == [Logged("hi, there"), Logged('"a')]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"when,what\n1,hi", "no row names a column `text`"),
        ("a.jsonl", b'{"text": "hi"}\n{"text": ', r"a\.jsonl:2: this is not valid JSON"),
        ("a.jsonl", b'{"text": "hi"}\n{"said": "x"}', r"a\.jsonl:2: a message needs a `text`"),
        ("a.xlsx", b"PK\x03\x04\x00\x00", "no .xlsx workbook"),
        ("a.txt", b"%PDF-1.4\n1 0 obj\n", "this is a PDF"),
        ("a.txt", b"\n<!DOCTYPE html>\n<p>hello</p>", "this is a web page"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\x00\x00", "this is not text"),
        ("a.csv", b'text,intent\nhi,greet\n"my card,freeze\nbye,leave', r"a\.csv:3: a quote"),
        ("a.csv", b'text,intent\n"my card,freeze\n"bye, then",leave', r"a\.csv:2: a quote"),
        ("a.csv", b"text,intent\nhi,greet\nhi, there,greet", r"a\.csv:3: the cell 'greet' has no column"),
        ("a.csv", b"query,message\na,b", r"a\.csv:1: there are columns query and message.*--text-column"),
        ("a.csv", b"role,text\nuser,a\nadvisor,b", r"a\.csv:3: is the role 'advisor' a customer"),
        ("a.json", b'[{"text": "hi"}\n{"text": "ho"}]', r"a\.json:2: this is not valid JSON"),
        ("a.json", b'{"events": [{"event": "user", "text": 7}]}', "not as Rasa writes it"),
        ("a.txt", b"\n/greet\n", "holds no messages"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_place(tmp_path, name, content, cause):
    with pytest.raises(ClarqueError, match=cause):
        read(tmp_path, name, content)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text('ab ,;"\t\né{', max_size=8), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_wrote_is_read_back(tmp_path_factory, middles, delimiter):
    file, texts = tmp_path_factory.getbasetemp() / "any.csv", [f"x{it}x" for it in middles]
    with file.open("w", newline="", encoding="utf-8") as out:
        csv.writer(out, delimiter=delimiter).writerows([("intent", "text"), *(("i", it) for it in texts)])
    assert read_messages(file) == [Logged(it, "i") for it in texts]


def test_messages_of_one_meaning_make_a_cluster_and_strays_do_not():
    jobs = ["are you hiring", "do you have job openings", "I want to apply for a job", "Are you hiring"]
    (cluster,) = clusters_of([*jobs, "what is the capital of Peru", "my cat is ill"])
    assert (cluster.size, set(cluster.texts)) == (4, {it.lower() for it in jobs})
    assert clusters_of([]) == clusters_of(["one"]) == []
