import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque, read_reply
from rasa_clarque.host.markup import as_meant

DIRECT = {"out_channel": "D1", "users": ["UBOT"]}


def on_slack(text, **metadata):
    return as_meant(text, DIRECT | metadata, "")


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("I live in _Oslo_, near *the _old_ port*.", "I live in Oslo, near the old port."),
        ("*_yes_* (**really**)", "yes (really)"),
        ("_*yes*_", "yes"),
        ("_my user_name is ann_", "my user_name is ann"),
        ("send ~20~ 30", "send  30"),
        ("my id is `_a*b*_:x:`", "my id is _a*b*_:x:"),
        ("```a &lt; <http://b.example|b.example>```", "a < b.example"),
        ("<https://a.example/_b_/~c~>", "https://a.example/_b_/~c~"),
        ("&gt; I live in Oslo", "I live in Oslo"),
        ("&gt; one\n&gt; two", "one\ntwo"),
        ("&gt; Send 20 to Sam?\n&gt; 1. Yes\n\nno", "no"),
        ("note this:\n&gt; the gate is red", "note this:\nthe gate is red"),
        ("&gt; 5", "> 5"),
        ("thanks:tada::+1::skin-tone-4:", "thanks🎉👍"),
        ("<@UBOT|bank>: yes", "yes"),
        ("<@UANN> is my manager", "@UANN is my manager"),
    ],
)
def test_slacks_markup_is_read_as_it_was_meant(sent, meant):
    assert on_slack(sent) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("my_user_name", "__init__.py", "_private and _other", "a_b and c_d", "ann_@example.com or _bo@example.com"),
        *("10:30:45", "at 9:100:5", "aa:ab:cd:ef", "std::x::y", "note: a: b", "a score of 2:+1:", "fe80::1234::"),
        *("2*3*4", "2 * 3 * 4", "(2)*3*(4)", "2**3 + 4**5", "*.py and *.txt", "**** **** 1234", "*123#", "2 *(3+4)*5"),
        *("~5 to ~10", "~/a and ~/b", "it`s fine", "* milk\n* eggs"),
    ],
)
def test_what_only_looks_like_markup_is_spared(text):
    assert on_slack(text) == text


@pytest.mark.parametrize(
    ("kind", "sent"),
    [
        *(("yes", it) for it in (":+1:", ":thumbsup::skin-tone-6:", ":white_check_mark:", ":yes:", "yes :tada:")),
        *(("no", it) for it in (":-1:", ":-1::skin-tone-2:", ":x:", ":nope:", "~yes~ no", "&gt; yes\n*no*")),
        *(("unsure", it) for it in (":thinking_face:", ":man-shrugging:", ":shrug:")),
        *(("other", it) for it in ("~yes~", ":pizza:")),
    ],
)
def test_an_emoji_answers_a_question_and_picks_no_option(kind, sent):
    reading = read_reply(on_slack(sent))
    assert reading.kind.value == kind
    assert not reading.hitch
    assert not read_reply(on_slack(sent), ["Red", "Blue"]).picks


def test_a_workspaces_own_emoji_is_no_part_of_a_fact():
    bot = Clarque()
    bot.reply("ann", on_slack("I live in *Oslo* :partyparrot:"))
    assert bot.reply("ann", "Where do I live?").text == "You live in Oslo."


def test_where_slack_does_not_name_the_bot_a_channels_first_mention_is_it():
    assert on_slack("<@UBOT>, yes", users=[], out_channel="C1") == "yes"
    assert on_slack("<@UANN> is ill", users=[]) == "@UANN is ill"


@pytest.mark.parametrize(
    ("sent", "audience", "meant"),
    [
        ("<at>Help Desk</at>&nbsp;yes", "botframework:19", "yes"),
        ("@Bank_Bot, yes", "?telegram:group", "yes"),
        ("@ann is my manager", "?telegram:group", "@ann is my manager"),
        ("@Bank yes", "hangouts:Sales", "yes"),
        ("@Bank", "hangouts:Sales", "@Bank"),
        ("@talbot is _ill_", "", "@talbot is _ill_"),
    ],
)
def test_a_group_calls_the_bot_by_name(sent, audience, meant):
    assert as_meant(sent, None, audience) == meant


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"*_`:| \n", "&gt;", "&lt;", "a", "7"]), max_size=30).map("".join))
def test_only_a_strike_or_a_quotation_loses_a_number(text):
    text = f"x {text}".replace(":", " : ")
    assert on_slack(text).count("7") == text.count("7")


@pytest.mark.parametrize(
    ("sent", "seen"),
    [
        ("<tel:07700900123|07700 900123>", "07700 900123"),
        ("it is <mailto:jo@example.org|jo@example.org> or <tel:07700900123>", "it is jo@example.org or 07700900123"),
        ("[07700 900123](tel:07700900123)", "07700 900123"),
        ('<a href="mailto:jo@example.org">jo@example.org</a>', "jo@example.org"),
        (":-1: :+1::skin-tone-2: :no-such-emoji:", "👎 👍 :no-such-emoji:"),
        ("aa:ab:cd:ef at 9:100:5", "aa:ab:cd:ef at 9:100:5"),
    ],
)
def test_links_and_shortcodes_are_read_as_the_user_saw_them_on_any_channel(sent, seen):
    assert as_meant(sent, None, "") == seen


def test_a_shortcode_holds_no_number():
    assert not read_reply(":-1:", ["Minimum", "Half", "Full"]).picks
    assert read_reply(":-1:").kind.value == "no"


@pytest.mark.parametrize("sent", [":-1:", "👎🏽", "👎👎", "yeah :thumbsdown:"])
def test_a_thumb_down_is_never_consent(sent):
    reading = read_reply(sent, asked="Send 20 dollars to Tariq?")
    assert reading.kind.value != "yes" or reading.hitch
