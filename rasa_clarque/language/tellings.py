"""Which clauses of a message tell something, and so are kept as passages."""

from collections.abc import Iterator, Sequence

from rasa_clarque.language.frames import Frame, Mood
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate_all
from rasa_clarque.language.message import Act, Clause, Gist, Meant, Message
from rasa_clarque.language.pronouns import points_at_something, speaks_of_oneself
from rasa_clarque.language.reader.meaning import meaning_of
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.words import sentence_starts

FEWEST_TERMS = 2
_SMALL_TALK = (Act.CHAT, Act.GREETING, Act.THANKS, Act.GOODBYE)


def worth_keeping(message: Message) -> dict[int, str]:
    """By their place in it. Neighbours in one sentence stay together, as one may be the reason for the other."""
    if message.harm or message.worries or message.act not in (Gist.NONE, Gist.CORRECTION):
        return {}
    if not message.clauses:  # An action wrote it.
        return {0: message.text} if _says_something(message.text) else {}
    if not message.frames and len(message.words) <= FEWEST_TERMS and not message.corrects:
        return {}  # Two words with no verb, such as "honey bees", name a subject.
    sentences = {message.words[at].start for at in sentence_starts(message.words)}
    told = {it for it in message.clauses if _tells(it, message)}
    kept: dict[int, tuple[int, int]] = {}
    for at, clause in enumerate(message.clauses):
        if clause in told:
            goes_on = at > 0 and message.clauses[at - 1] in told and clause.start not in sentences
            first = max(kept) if goes_on else at
            kept[first] = (message.clauses[first].start, clause.end)
    texts = {at: message.text[start:end].rstrip(", ") for at, (start, end) in kept.items()}
    return {at: text for at, text in texts.items() if _says_something(text)}


def in_keywords(message: Message) -> bool:
    """A request with no verb, as "price of a haircut pls" is. The owner's text may answer it."""
    return message.does(Act.REQUEST) and not message.frames and len(terms(message.text)) >= FEWEST_TERMS


def is_small_talk(sentence: str) -> bool:
    return all(it.act in _SMALL_TALK for it in meaning_of(sentence).clauses)


def _tells(clause: Clause, message: Message) -> bool:
    asks = clause.act is Act.QUESTION or message.said(clause).endswith("?")
    if asks or clause.may_erase or clause.meant in (Meant.SUPPOSED, Meant.SARCASTIC):
        return False
    if message.framed(Mood.UNREAL) and not message.framed(Mood.STATEMENT):
        return False  # The grammar's veto: all of it is a supposition or a wish.
    beside_a_telling = clause.act is Act.CHAT and (message.does(Act.TELLING) or message.framed(Mood.STATEMENT))
    return clause.act is Act.TELLING or clause.detail or bool(beside_a_telling) or message.act is Gist.CORRECTION


def _says_something(text: str) -> bool:
    """One term will do beside a pronoun to tell it of: "I work nights", "its gone up to 58"."""
    is_of_someone = points_at_something(text) or speaks_of_oneself(text)
    return len(set(terms(text))) >= (1 if is_of_someone else FEWEST_TERMS)


def statements_in(sentences: Sequence[str]) -> Iterator[list[Frame]]:
    """Those of each sentence of an owner's text, where "I" is the bot. They are parsed in batches."""
    for doc in annotate_all(sentences):
        yield [it for it in frames_in(doc, from_user=False) if it.mood is Mood.STATEMENT]
