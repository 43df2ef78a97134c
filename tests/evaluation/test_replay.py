import csv
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.replay.clusters import clusters_of
from rasa_clarque.evaluation.replay.messages import Logged, read_messages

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


def test_plain_text_keeps_its_commas_and_quotes(tmp_path):
    assert read(tmp_path, "log.txt", b'hi, there\n\n "a\n') == [Logged("hi, there"), Logged('"a')]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"when,what\n1,hi", "one must be `text`"),
        ("a.jsonl", b'{"text": "hi"}\n{"text": ', r"a\.jsonl:2: this is not valid JSON"),
        ("a.jsonl", b'{"text": "hi"}\n{"said": "x"}', r"a\.jsonl:2: a message needs a `text`"),
        ("a.xlsx", b"PK\x03\x04\x00\x00", "is not text"),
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
