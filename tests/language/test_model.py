import pytest
import spacy

from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.spacy_model import MODEL, english, share_vectors

TEXT = "Ann's two zebras didn't fly to Tromsø on Friday, as the Qzx-9 had left."


def parsed(model):
    return [(it.lemma_, it.tag_, it.dep_, it.head.i, it.ent_type_, str(it.morph)) for it in model(TEXT)]


@pytest.fixture(scope="module")
def hosts():
    return spacy.load(MODEL)


def test_only_the_same_vectors_are_shared_and_the_slimmer_model_parses_as_the_whole_one_does(hosts):
    share_vectors(spacy.blank("en").vocab)
    assert parsed(english()) == parsed(hosts)
    share_vectors(hosts.vocab)
    assert english().vocab.vectors.data is hosts.vocab.vectors.data
    assert parsed(english()) == parsed(hosts)


def test_a_code_is_one_word_and_adds_nothing_to_the_word_vectors():
    before = english().vocab.vectors.n_keys
    assert [it.text for it in annotate("Take flight BA-90417 to gate #12")][2::3] == ["BA-90417", "#12"]
    assert english().vocab.vectors.n_keys == before


@pytest.mark.parametrize("text", ["Ann left", "we met in Oslo", "it costs forty dollars", "we left yesterday"])
def test_a_name_a_number_or_a_time_is_still_recognised(text):
    assert annotate(text).ents


@pytest.mark.parametrize("text", ["Maria lives in Oslo.", "I met Maria Berg in Oslo.", "I flew to New York."])
def test_the_word_lists_label_names_as_the_model_does(text):
    ours, models = ([(it.text, it.label_) for it in doc.ents] for doc in (annotate(text), english()(text)))
    assert ours == models != []
