import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.host.slack import as_typed, escaped

MARKUP = st.lists(st.sampled_from(["<", ">", "&", "|", "!channel", "@U1", "&amp;", "&lt;", "a", " "])).map("".join)


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("R&amp;D &lt;3", "R&D <3"),
        ("<https://example.com/?a=1&amp;b=2>", "https://example.com/?a=1&b=2"),
        ("<tel:5550100|555-0100>", "555-0100"),
        ("<@U123> in <#C123|general>", "@U123 in #general"),
        ("<!here|@here>", "@here"),
    ],
)
def test_markup_is_read_as_the_user_saw_it(sent, typed):
    assert as_typed(sent) == typed


@settings(derandomize=True, deadline=None)
@given(MARKUP)
def test_whatever_is_typed_arrives_unchanged(text):
    assert as_typed(html.escape(f"a {text}", quote=False)) == f"a {text}"


@settings(derandomize=True, deadline=None)
@given(MARKUP)
def test_no_reply_holds_markup_or_a_doubled_escape(text):
    assert not {"<", ">"} & set(escaped(text))
    assert escaped(escaped(text)) == escaped(text)
