import pytest

from rasa_clarque import Clarque
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.store import prior
from rasa_clarque.memory.texts.formats import prior_in

SENTENCES = ["The lab closes at 6pm.", "Dr. Vale runs the clinic on the second floor of the north building."]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(SENTENCES),
        "\r\n".join(SENTENCES) + "\r\n\r\n",
        "\ufeff# Hours\n" + "\n\n".join(SENTENCES),
        "".join(f"- {sentence}\n" for sentence in SENTENCES),
        "".join(f"{number}.\t{sentence}  \n" for number, sentence in enumerate(SENTENCES, 1)),
        "The lab closes\u00a0at 6pm. Dr.\nVale runs the clinic on the\nsecond floor of the north building.",
    ],
)
def test_a_prior_reads_the_same_however_it_is_laid_out(text):
    assert [it.text for it in prior_in(text)] == SENTENCES


def test_lines_without_full_stops_are_separate_facts():
    assert len(prior_in("the lab closes at 6pm\nthe shop opens at 9am\n")) == 2


def test_an_overlong_sentence_is_kept_in_parts():
    assert [it.text.count("bees") for it in prior_in("bees " * 300)] == [160, 140]


def test_after_an_edit_only_what_changed_is_read_again(store_url, monkeypatch):
    Clarque(" ".join(SENTENCES), store=store_url)
    parsed, statements_in, before = [], prior.statements_in, encoder().encoding
    encoded = []
    monkeypatch.setattr(prior, "statements_in", lambda texts: statements_in(parsed.extend(texts) or texts))
    monkeypatch.setattr(encoder(), "encoding", lambda text: before(encoded.append(text) or text))
    bot = Clarque(f"The lab closes at 7pm. {SENTENCES[1]}", store=store_url)
    assert parsed == encoded == ["The lab closes at 7pm."]
    assert bot.reply("ann", "When does the lab close?").values == ("at 7pm",)
    assert bot.reply("ann", "Who runs the clinic?").values == ("Dr. Vale",)


def test_i_in_the_prior_is_the_bot():
    bot = Clarque(prior="I live in a server.")
    assert bot.reply("ann", "Where do you live?").text == "I live in a server."
    assert bot.reply("ann", "Where do I live?").kind == "unknown"


def test_the_owners_word_wins_on_the_owners_things():
    bot = Clarque(prior="The lab closes at 6pm.\n\n| Item | Price |\n|--|--|\n| Gown | $4 |\n\nOmar likes tea.")
    for text in ("The lab closes at 8pm.", "A gown costs $1.", "Omar likes milk."):
        bot.reply("ann", text)
    assert bot.reply("ann", "When does the lab close?").values == ("at 6pm",)
    assert "$4" in bot.reply("ann", "How much does a gown cost?").text
    assert bot.reply("ann", "What does Omar like?").values == ("milk",)


SITE = """# internal: ask Pat before editing
## Opening hours

| Day | Hours |
| --- | --- |
| Mon-Fri | 9:00-17:00 |
| Sunday | Closed |

Services:
- **Puncture repair** $12
- Wheel truing $20

Q: Do you hire out tandems?
A: Only in summer.

Is there somewhere to park?

Use the yard behind the [bakery](https://example.com).
"""


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Are you open on Sunday?", "Opening hours – Sunday: Closed."),
        ("what are your hours on wednesday", "9:00-17:00"),
        ("how much to fix a puncture", "Puncture repair $12"),
        ("Can I rent a tandem?", "Only in summer."),
        ("where can I park", "behind the bakery."),
        ("Do you sell helmets?", "I don't"),
    ],
)
def test_a_business_text_is_answered_from_as_it_is(question, answer):
    said = Clarque(prior=SITE).reply("ann", question).text
    assert answer in said
    assert "Pat" not in said
