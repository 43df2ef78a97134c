import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.text.alignment import aligned
from rasa_clarque.language.text.words import covering, split, words_of

seeded = settings(derandomize=True, deadline=None, max_examples=100)
messages = st.lists(st.sampled_from([*"aé1:,.'’-$ \n", "ok", "im", "n't", "'s", "teh", "Oslo"]), max_size=20).map(
    "".join
)


@seeded
@given(messages, st.integers(0, 40), st.integers(0, 40))
def test_covering_counts_the_words_before_each_offset(text, start, end):
    words = split(text)
    assert covering(words, start, end) == (sum(it.end <= start for it in words), sum(it.start < end for it in words))


def test_a_class_may_hold_others():
    assert words_of("phrase_breaks") == {",", "and", "."}


@pytest.mark.parametrize(
    ("text", "typed", "parsed"),
    [
        ("ok so im in oslo lol", "oslo", "Oslo"),
        ("well, i recieve mail", "recieve", "receive"),
        ("hi, im ill", "im", "I"),
    ],
)
def test_a_typed_word_finds_its_token_in_the_respelt_parse(text, typed, parsed):
    message = aligned(text, annotate(text))
    assert message.tokens[[word.text for word in message.words].index(typed)].text == parsed


@seeded
@given(messages)
def test_any_text_is_aligned_in_order(text):
    places = [token.i for token in aligned(text, annotate(text)).tokens.values()]
    assert places == sorted(places)
