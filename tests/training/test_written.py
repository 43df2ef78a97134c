import re

import pytest

from training.splits import split, without_benchmarks
from training.written import examples_in, written


def lines(tmp_path, text):
    (tmp_path / "messages").mkdir()
    (path := tmp_path / "messages" / "batch.txt").write_text(text, encoding="utf-8")
    return list(examples_in(path))


def test_marks_become_labels_on_the_words_that_they_held(tmp_path):
    (example,) = lines(tmp_path, "? Book it?\nno change | not {old: 3}, {4pm} [question] is that ok")
    assert (example.first, example.message) == ("Book it?", "not 3, 4pm is that ok")
    assert example.labels == {"stance": {"no"}, "repair": {"change"}}
    assert [example.label_at("use", at) for at in (0, 4, 7)] == [{"none"}, {"replaced"}, {"given"}]
    assert [example.label_at("act", at) for at in (7, 11)] == [{"reply"}, {"question"}]


@pytest.mark.parametrize("line", ["yes no | fine", "- | {open", "- | [shout] hi", "- | {odd: 3}", "no label"])
def test_a_bad_line_is_refused_with_its_place(tmp_path, line):
    with pytest.raises(ValueError, match=re.escape("batch.txt:2: ")):
        lines(tmp_path, f"?\n{line}")


def test_every_written_file_reads_and_each_lies_whole_in_one_part():
    splits = split(written())
    parts = [{it.batch for it in part} for part in (splits.training, splits.tuning, splits.testing)]
    assert all(parts)
    assert sum(map(len, parts)) == len(set().union(*parts))


def test_a_benchmarks_message_is_never_trained_on(tmp_path):
    examples = lines(tmp_path, "?\n- | [request] Book me a green room\n- | [request] book me a red room")
    (tmp_path / "rooms-test.jsonl").write_text('{"text": "book me a green room"}\n', encoding="utf-8")
    assert [it.message for it in without_benchmarks(examples, tmp_path)] == ["book me a red room"]
