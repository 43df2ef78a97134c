from hashlib import sha256

import pytest

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.reader import judge, network
from rasa_clarque.language.reader.network import Half, Network, tokeniser
from rasa_clarque.language.reader.outputs import OUTPUTS, Call
from rasa_clarque.memory.recall.strength import weighings


@pytest.mark.parametrize("call", Call.__members__)
def test_the_shipped_weights_have_a_threshold_for_each_decision_of_the_code(call):
    event = Call[call].value
    assert event.floor <= Network(Half.giving(event.output).file).thresholds[call] < 1


def test_the_weights_of_recall_were_fitted_to_the_shipped_network():
    assert weighings().reader == sha256(Half.CANDIDATES.file.read_bytes()).hexdigest()


def test_weights_for_other_classes_are_refused(monkeypatch):
    monkeypatch.setattr(network, "OUTPUTS", OUTPUTS | {"stance": (*OUTPUTS["stance"], "shrug")})
    with pytest.raises(ClarqueError, match="do not fit this code"):
        Network(Half.MESSAGES.file)


def test_the_weights_are_at_most_50_megabytes():
    assert sum(it.stat().st_size for it in network.WEIGHTS.iterdir()) < 50_000_000


def test_an_emoji_is_read_by_its_name_and_a_users_text_is_no_mark_of_the_model():
    assert tokeniser().tokens("👍🏽").ids == tokeniser().tokens("thumbs up sign").ids
    assert tokeniser().tokens("[SEP]").ids == tokeniser().tokens("[ sep ]").ids


def test_a_sentence_answers_its_own_question_and_not_a_neighbours():
    sentence = "Ada's piano teacher is Mrs Lund"
    assert judge.answers(sentence, "who teaches ada piano").sure
    assert not judge.answers(sentence, "who is adas doctor").sure


def test_a_change_outdates_a_fact_and_another_persons_does_not():
    assert judge.revises("my fee is 40 a month", "its gone up to 45 now").relation == "replaces"
    assert judge.revises("my fee is 40 a month", "my brother pays 45 a month").relation == "adds"
