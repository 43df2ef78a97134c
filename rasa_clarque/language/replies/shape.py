"""Whether a clause that has words of its own is a choice. No parser is needed: its small words give it away."""

from collections.abc import Iterator, Sequence, Set
from itertools import dropwhile

from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.replies.terms import OPENERS, Clause, Term
from rasa_clarque.language.text.words import words_of

_MOST_EXTRA_WORDS = 3


def is_shaped_as_choice(clause: Clause, naming: Sequence[Term] = ()) -> bool:
    """It approves, states a wish, gives an order or is a short phrase. "Maria lives in Leeds" does none of these."""
    words, named = clause.words, set(naming)
    if _approves(words) or (words[0].text.startswith("what i ") and words[0].is_("approval")):  # "what I want is ..."
        return True
    verbs = [index for index, word in enumerate(words) if word not in named and _is_verb(words, index)]
    wishes = list(_wishes(words, named))
    if not all(wish.is_("reporting") for wish in wishes):
        return True
    if any(index and words[index - 1] in named for index in verbs):  # the option is what the clause is about
        return False
    if wishes:
        return True
    if clause.has("existence"):
        return False
    owned = clause.has("speaker") or _is_governed(words, naming)
    if words[0].is_("pointer") and verbs == [1] and owned:  # "it is my savings account"
        verbs = []
    if verbs or any(word.is_("subject") and word not in named for word in words):
        return False
    extra = [word for word in words if word.content and word not in named]
    return len(extra) <= _MOST_EXTRA_WORDS or _is_governed(words, naming)


def is_an_order(clause: Clause) -> bool:
    """ "Charge my card", "so put me in then"."""
    first, second, *_ = *dropwhile(lambda word: word.is_(*OPENERS, "subordinating"), clause.words), None, None
    verb = first is not None and first.text in readings(first.text).get("VERB", ()) and not first.is_("auxiliary")
    return verb and second is not None and second.is_("determiner", "speaker", "pointer")


def _approves(words: Sequence[Term]) -> bool:
    """As "... is fine" and "... would be great for the trip" do, but not "... works in Leeds"."""
    for index, word in enumerate(words[1:], 1):
        if word.is_("approval"):
            imagined = any(before.text in words_of("imagining") for before in words[:index])
            stated = any(before.is_("subject") for before in words[:index])
            return imagined or not (stated or any(after.content for after in words[index + 1 :]))
    return False


def _wishes(words: Sequence[Term], named: Set[Term]) -> Iterator[Term]:
    """The wish must be the speaker's own: no other subject comes before it."""
    subjects = [word for word in words if word.content]
    passed, others, speaker = 0, False, False
    for word in words:
        # "Is there a fee to transfer money?" seeks no transfer.
        elsewhere = word.is_("existence") and named and named.isdisjoint(subjects[passed : passed + 1])
        own = not others or speaker or word.text == "please"
        if word.is_("wish", "request") and own and word not in named and not elsewhere:
            yield word
        passed += word.content
        others = others or word.content or word.text in words_of("third_persons")
        speaker = speaker or word.text in words_of("speakers")


def _is_verb(words: Sequence[Term], index: int) -> bool:
    word = words[index]
    if word.is_("auxiliary", "irregular past"):
        return True
    if index == 0 or not (words[index - 1].content or words[index - 1].is_("placeholder")):
        return False
    inflected = word.text.endswith("s") and not word.text.endswith("ss") and index + 1 < len(words)
    return (word.content or word.is_("approval")) and (word.text.endswith("ed") or inflected)


def _is_governed(words: Sequence[Term], naming: Sequence[Term]) -> bool:
    """A preposition leads to the option, as in an order: "send the rent to Anna from savings"."""
    before = [word for word in words[: words.index(naming[0])] if not word.is_("determiner")] if naming else []
    return bool(before) and before[-1].is_("preposition")
