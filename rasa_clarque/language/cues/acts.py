"""A clause's act, mood and stance. The learnt head reads them, and rules override it for closed classes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from rasa_clarque.language.cues.corrections import correction_marks
from rasa_clarque.language.cues.expressions import FORGETTING, SOCIAL
from rasa_clarque.language.queries import addresses_the_listener, reports_a_switch
from rasa_clarque.language.text.words import Word
from rasa_clarque.language.wordlists import phrase_at, word_classes

# How sure the head must be. These were chosen on sources that it was not trained on (docs/measurements.md).
WANTS_SOMETHING, IN_DANGER, CORRECTS, LIKELY = 0.65, 0.9, 0.8, 0.5
SHORT, WANTS_AT_LENGTH = 8, 0.45  # words; and the threshold past them
MAY_TELL, PLAIN_ORDER = 0.25, 0.9
INFORMS, SURELY_INFORMS = 0.45, 0.7  # The second is for what would then be acknowledged.
DEMANDS = 0.5  # the odds on a request or a complaint
LONG = 14  # words, in which a "who" or a "when" mostly joins two clauses


class Act(str, Enum):
    TELLING = "telling"
    CHAT = "chat"
    REPLY = "reply"
    REQUEST = "request"
    COMPLAINT = "complaint"
    QUESTION = "question"
    MEMORY = "memory"  # an order to it
    DISTRESS = "distress"


class Stance(str, Enum):
    YES = "yes"
    NO = "no"
    WAIT = "wait"
    ONLY_IF = "only_if"


CONTENT = (Act.TELLING, Act.CHAT, Act.REPLY)  # The speaker wants nothing of the listener.
WANTING = (Act.REQUEST, Act.COMPLAINT, Act.QUESTION, Act.MEMORY, Act.DISTRESS)
_LISTED_STANCES = {"yes": Stance.YES, "no": Stance.NO, "pause": Stance.WAIT}


@dataclass(frozen=True)
class Cue:
    start: int  # in characters
    end: int
    act: Act
    negated: bool = False
    past: bool = False
    hypothetical: bool = False
    stance: Stance | None = None
    corrects: bool = False
    may_tell: bool = False  # it reads as a request or a complaint, but only just
    informs: bool = False  # it gives a detail, whatever its act


def cue_of(clause: Sequence[Word], scores: Mapping[str, float], expression: str) -> Cue:
    """`expression` names the set expression that the whole message is, if it is one."""
    said, rules = [word.text for word in clause], word_classes("cue_rules")
    bare = " ".join(word for word in said if word[0].isalnum())
    listed = next((stance for name, stance in _LISTED_STANCES.items() if bare in word_classes("replies")[name]), None)
    act = Act.REPLY if listed else _act(said, scores, expression)
    learnt = max(Stance, key=lambda stance: scores[stance.value])
    informs = _informs(act, scores) and not (act in WANTING and addresses_the_listener(bare))
    return Cue(
        clause[0].start,
        clause[-1].end,
        act,
        negated=scores["negated"] > LIKELY and any(word.replace("'", "") in rules["negating"] for word in said),
        past=scores["past"] > LIKELY,
        hypothetical=scores["hypothetical"] > LIKELY or bool(phrase_at(said, 0, rules["hypothetical"])),
        stance=listed or (learnt if scores[learnt.value] > LIKELY else None),
        corrects=scores["corrects"] > CORRECTS or bool(correction_marks(said)),
        may_tell=(act in (Act.REQUEST, Act.COMPLAINT) and (scores["telling"] > MAY_TELL or informs))
        or (act is Act.COMPLAINT and reports_a_switch(" ".join(said))),
        informs=informs and not expression,
    )


def _informs(act: Act, scores: Mapping[str, float]) -> bool:
    """A plain order has to be surer, since it takes on something of the tellings beside it."""
    quiet = act is Act.COMPLAINT or (act is Act.REQUEST and scores["request"] < PLAIN_ORDER)
    least = INFORMS if quiet else SURELY_INFORMS if act in (Act.REQUEST, Act.TELLING, Act.CHAT) else 1
    return scores.get("informs", 0) > least


def _act(said: Sequence[str], scores: Mapping[str, float], expression: str) -> Act:
    if expression in (*FORGETTING, "recall"):
        return Act.MEMORY
    if expression in (*SOCIAL, "correction"):
        return Act.CHAT if expression in SOCIAL else Act.REPLY
    if scores["distress"] > IN_DANGER:
        return Act.DISTRESS
    if "?" in said or _has_a_tag(said):
        return max((Act.QUESTION, Act.REQUEST), key=lambda act: scores[act.value])
    if phrase_at(said, 0, word_classes("cue_rules")["telling"]):
        return Act.TELLING
    if _is_declarative(said) and _demands_nothing(said, scores):
        scores = {**scores, Act.TELLING.value: scores["telling"] + scores["question"], Act.QUESTION.value: 0}
    # The longer a clause, the likelier that a want hides in it.
    least = WANTS_SOMETHING if len(said) <= SHORT else WANTS_AT_LENGTH
    content = sum(scores[act.value] for act in CONTENT) > 1 - least and scores["distress"] < LIKELY
    act = max(CONTENT if content else WANTING, key=lambda act: scores[act.value])
    if act is Act.MEMORY and scores.get("informs", 0) > SURELY_INFORMS:
        return Act.TELLING  # "Grandpa keeps forgetting names" is no order to forget.
    return Act.COMPLAINT if act is Act.DISTRESS else act  # Too unsure to raise an alarm, and still no fact to note.


def _demands_nothing(said: Sequence[str], scores: Mapping[str, float]) -> bool:
    """Of the readings that are left once it is no question."""
    rules, demands = word_classes("cue_rules"), scores["request"] + scores["complaint"]
    plain = len(said) <= SHORT and said[0] in rules["telling of another"]
    updates = phrase_at(said, 0, rules["replacing"]) and demands < MAY_TELL
    return bool(plain or updates) or demands < DEMANDS * sum(scores[act.value] for act in CONTENT)


def _is_declarative(said: Sequence[str]) -> bool:
    """As "it is in the shed" is, though it has the words of "is it in the shed". The head takes chatter for asking."""
    rules, bare = word_classes("cue_rules"), [word.replace("'", "") for word in said]
    starts = [at for at in range(len(said)) if not at or not said[at - 1][0].isalnum()]
    opening = [next((it for it in bare[at:] if it not in rules["leading in"]), "") for at in starts]
    if any(it in rules["inverting"] for it in opening) or not rules["inquiring"].isdisjoint(bare):
        return False
    if any(verb in rules["inverting"] and then in ("i", "we") for verb, then in pairwise(bare)):
        return False
    unasking = rules["asking"].isdisjoint(opening if len(said) > LONG else bare)
    fronted = phrase_at(bare, 0, rules["replacing"])  # "these days I walk"
    declares = not rules["declaring"].isdisjoint([opening[0], *bare[fronted : fronted + 1]])
    return said[-1] == "!" or (unasking and (said[-1] == "." or declares))


def _has_a_tag(said: Sequence[str]) -> bool:
    """As "they deliver on Sundays dont they" has."""
    *start, verb, subject = ["", "", *(word.replace("'", "") for word in said if word[0].isalnum())]
    rules = word_classes("cue_rules")
    return any(start) and verb.endswith("nt") and verb in rules["negating"] and subject in rules["tag subjects"]
