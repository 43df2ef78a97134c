"""Which sentences of a message tell something, and so are kept as passages."""

from rasa_clarque.language.cues.acts import CONTENT, Act, Cue
from rasa_clarque.language.cues.clauses import has_question
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Message
from rasa_clarque.language.queries import points_at_someone
from rasa_clarque.language.text.search_terms import terms

FEWEST_TERMS = 2
FEWEST_WORDS = 8  # A shorter message with no statement in it is mostly a request in keywords.
_DEMANDS = (Act.REQUEST, Act.COMPLAINT, Act.MEMORY)


def worth_keeping(message: Message) -> dict[int, str]:
    """By their place in it. Beside a request or a complaint they only set its scene, unless they are most of it."""
    cues, second_thought = message.cues, message.act in ("second_thought", "correction")
    if message.harm or (message.act and not second_thought) or (message.framed(Mood.QUESTION) and len(cues) == 1):
        return {}
    tellings, demands = sum(map(_tells, cues)), sum(it.act in _DEMANDS and not it.may_tell for it in cues)
    supposed = message.framed(Mood.UNREAL, Mood.COMMAND) and tellings < 2 and not message.framed(Mood.STATEMENT)
    mere_phrase = not message.framed(Mood.STATEMENT) and len(message.words) < FEWEST_WORDS
    if (supposed or mere_phrase or tellings < 2 * demands) and not message.told:
        return {}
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


def _tells(cue: Cue) -> bool:
    return cue.act is Act.TELLING or cue.may_tell


def _says(text: str, fewest: int) -> bool:
    return len(set(terms(text))) >= (1 if points_at_someone(text) else fewest)
