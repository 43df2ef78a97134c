import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.errors import ClarqueError
from rasa_clarque.memory.texts.formats import read_folder

FILES = {
    "bees.md": """# Honey bees

Honey bees live in colonies of many thousands. A colony has one **queen**.

## Swarming

A colony swarms in [late spring](https://example.com). It leaves with the old queen.

```
never say this code
```

## Prices

| Item | Price |
| --- | --- |
| Smoker | $30 |
""",
    "a/mercury-planet.md": "# Mercury the planet\n\nMercury is nearest to the sun.",
    "a/mercury-metal.md": "# Mercury the metal\n\nMercury is liquid in a room.",
    "keys.txt": "Keys\n\nA spare key costs ten dollars from Dr. Vale at\nthe lodge.",
    "fair.md": "---\ntitle: The fair\ndate: 2030-05-01\n---\nThe Alder fair is planned for June.",
    "news.atom": """<feed xmlns="http://www.w3.org/2005/Atom"><title>Village news</title><entry><title>The fair</title>
<updated>2030-06-01T10:00:00Z</updated><summary type="html">&lt;b&gt;The Alder fair is put off until July.&lt;/b&gt;
</summary></entry></feed>""",
    ".drafts/secret.md": "# Llamas\n\nLlamas hum.",
}


def write(folder, files, encode=str.encode):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encode(text))
    return folder


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return Clarque(documents=write(tmp_path_factory.mktemp("documents"), FILES))


@pytest.fixture
def say(bot, request):
    return lambda *texts: [bot.reply(request.node.name, text) for text in texts][-1]


def test_a_summary_comes_a_piece_at_a_time_with_its_source(say):
    first = say("Tell me about honey bees")
    assert first.text == "Honey bees live in colonies of many thousands. (Source: Honey bees) Want to hear more?"
    assert say("yes please").text.startswith("A colony swarms in late spring. It leaves with the old queen.")
    assert say("go on").text == "Prices – Smoker: $30."
    assert say("more").text == "That is all I have on it."


def test_the_user_can_stop_it_or_change_the_subject(say):
    assert say("Tell me about honey bees", "no thanks").text == "No problem."
    assert "Leeds" in say("Tell me about honey bees", "I live in Leeds").text


def test_the_sentence_that_answers_comes_first(say):
    assert say("When does a colony swarm?").text.startswith("A colony swarms in late spring.")
    assert say("how much does a spare key cost").text.startswith("A spare key costs ten dollars from Dr. Vale at the")


def test_a_passage_that_does_not_answer_is_given_only_as_the_nearest(say):
    reply = say("How much does a spare key weigh?")
    assert (reply.kind, reply.text[:12]) == ("unknown", "I can't say ")
    assert "ten dollars" in reply.text


@pytest.mark.parametrize(
    "text",
    ["What is the capital of Peru?", "Where is my key?", "Do bees like Brazilian coffee?", "Tell me about llamas"],
)
def test_a_weak_match_says_nothing(say, text):
    assert say(text).kind == "unknown"


def test_two_close_matches_are_put_to_the_user(say):
    assert set(say("What is Mercury?").options) == {"Mercury the planet", "Mercury the metal"}
    assert say("yes").kind == "question"
    assert say("the metal").text.startswith("Mercury is liquid")


def test_a_statement_is_stored_and_the_owners_word_still_wins(say):
    assert say("A spare key costs two dollars").kind == "acknowledge"
    assert "ten dollars" in say("How much does a spare key cost?").text


def test_the_newest_report_comes_first(say):
    assert "until July. (Source: The fair, Village news, 2030-06-01)" in say("Any news about the Alder fair?").text
    assert "July" in say("what's the news?").text
    assert "June" in say("yes").text


def test_files_as_windows_saves_them_read_the_same(tmp_path):
    windows = write(tmp_path / "windows", FILES, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_folder(windows) == read_folder(write(tmp_path / "clean", FILES))


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"photo.png": "x"}, "holds no documents"),
        ({"menu.txt": "café"}, "menu.txt:1: this is not UTF-8"),
        ({"feed.rss": "not a feed"}, "feed.rss is not an RSS or Atom feed"),
        ({"post.md": "---\ndate: 01/02/2030\n---\nText."}, "post.md: the front matter"),
    ],
)
def test_a_bad_folder_is_refused_with_the_cause(tmp_path, files, complaint):
    with pytest.raises(ClarqueError, match=complaint):
        Clarque(documents=write(tmp_path, files, lambda text: text.encode("latin-1")))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(st.sampled_from(["# ", "\n\n", "| a |\n|-|\n", "<td>", "</tr>", "<", "- ", "Bee. ", "`", "{x}", "the"]))
)
def test_any_markup_gives_a_bot_that_answers(tmp_path_factory, parts):
    folder = write(tmp_path_factory.mktemp("any"), {"a.md": "".join(parts), "b.md": "# Wasps\n\nWasps sting."})
    assert Clarque(documents=folder).reply("ann", "What are wasps?").text.startswith("Wasps sting.")
