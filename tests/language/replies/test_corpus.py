from pathlib import Path

import pytest
import yaml

from rasa_clarque import read_reply

GROUPS = yaml.load(Path(__file__).with_name("corpus.yml").read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
CASES = [
    pytest.param(group["options"], group.get("last"), wanted, replies, id=f"{'/'.join(group['options'])}: {wanted}")
    for group in GROUPS
    for wanted, replies in group.items()
    if wanted not in ("options", "last")
]


@pytest.mark.parametrize(("options", "last", "wanted", "replies"), CASES)
def test_each_reply_of_the_corpus_has_its_reading(options, last, wanted, replies):
    readings = {text: read_reply(text, options, last=last and int(last)) for text in replies}
    found = {text: " ".join(map(str, reading.picks)) or str(reading.kind) for text, reading in readings.items()}
    assert found == dict.fromkeys(replies, wanted)
