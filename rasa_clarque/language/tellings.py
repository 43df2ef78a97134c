"""Which sentences of a message tell something, and so are kept as passages."""

from rasa_clarque.language.cues.acts import CONTENT, Act, Cue
from rasa_clarque.language.cues.clauses import has_question
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Message
from rasa_clarque.language.queries import Change, change_in, points_at_someone, states_something, supposes
from rasa_clarque.language.text.search_terms import terms

FEWEST_TERMS = 2
FEWEST_WORDS = 8  # A shorter message with no statement in it is mostly a request in keywords.
FEWEST_IN_AN_ORDER = 12  # The grammar takes a sentence that leaves out its "I" for a command.
_DEMANDS = (Act.REQUEST, Act.COMPLAINT, Act.MEMORY)


def worth_keeping(message: Message) -> dict[int, str]:
    """By their place in it. Beside a request or a complaint only details are kept, unless tellings are most of it."""
    cues, amends = message.cues, message.act in ("second_thought", "correction")
    only_asks = message.framed(Mood.QUESTION) and len(cues) == 1
    if message.harm or only_asks or (message.act and not amends):
        return {}
    if len(cues) == 1 and not message.wants:
        change, long = change_in(message.text), len(message.words) >= FEWEST_WORDS
        if amends or (change is Change.CORRECTED and not message.asks):
            return {0: message.text} if change or long else {}
        if change and long and message.does(Act.REPLY):
            return {0: message.text}  # "Ignore the old one, my number is now ..." only opens as a reply does.
    tellings, demands = sum(map(_tells, cues)), sum(it.act in _DEMANDS and not it.may_tell for it in cues)
    if not message.told and (tellings < 2 * demands or _states_nothing(message, tellings)):
        details = {at: message.text[it.start : it.end] for at, it in enumerate(cues) if it.informs}
        return {at: text for at, text in details.items() if _is_a_detail(text)}
    if not cues:
        return {0: message.text} if _says(message.text, FEWEST_TERMS) else {}
    texts = (message.text[it.start : it.end] for it in cues)
    return {
        at: text
        for at, (cue, text) in enumerate(zip(cues, texts, strict=True))
        if (_tells(cue) or (tellings and not has_question(text))) and _says(text, FEWEST_TERMS + (not _tells(cue)))
    }


def only_just_wants(message: Message) -> bool:
    """It may as well be a telling. It is not acknowledged as one, and what it says is not lost either."""
    return message.wants and not message.harm and all(it.may_tell or it.act in CONTENT for it in message.cues)


def in_keywords(message: Message) -> bool:
    """A request with no verb, as "price of a haircut pls" is. The owner's text may answer it."""
    return message.does(Act.REQUEST) and not message.frames and len(terms(message.text)) >= FEWEST_TERMS


def _states_nothing(message: Message, tellings: int) -> bool:
    fewest = FEWEST_IN_AN_ORDER if message.framed(Mood.COMMAND) else FEWEST_WORDS
    brief = len(message.words) < fewest and not (states_something(message.text) or change_in(message.text))
    supposed = message.framed(Mood.UNREAL) and tellings < 2
    return bool(brief or supposed) and not message.framed(Mood.STATEMENT)


def _is_a_detail(text: str) -> bool:
    """Two bare words are a subject to talk about."""
    return _says(text, FEWEST_TERMS) and not supposes(text) and (len(text.split()) > 2 or points_at_someone(text))


def _tells(cue: Cue) -> bool:
    return cue.act is Act.TELLING or cue.may_tell or cue.informs


def _says(text: str, fewest: int) -> bool:
    return len(set(terms(text))) >= (1 if points_at_someone(text) else fewest)
