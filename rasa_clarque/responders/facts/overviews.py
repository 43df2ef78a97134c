"""Says what is known: all that the user has told, or all about one thing."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.frames import USER, Frame, Value
from rasa_clarque.memory.reasoning.likeness import Likeness, likeness
from rasa_clarque.memory.reasoning.queries import aliases
from rasa_clarque.memory.store.sql import Search
from rasa_clarque.memory.store.terms import every_word, word_terms
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.fact_clauses import clause, paragraph
from rasa_clarque.responders.facts.pronoun_binding import resolved

MOST_RECALLED = 20


def recall(turn: Turn) -> Outcome:
    topic = topic_of(turn)
    if topic and topic.head != USER:
        reply = describe(turn, topic)
    elif said := _clauses(turn, turn.memory.newest(4 * MOST_RECALLED)):
        reply = Reply(turn.say("recalled", facts=paragraph(turn, said, most=MOST_RECALLED)), Kind.ANSWER)
    else:
        reply = None
    nothing = Reply(turn.say("nothing_known", topic=topic.said if topic else "you"), Kind.UNKNOWN)
    return Outcome(reply or nothing, turn.state)


def describe(turn: Turn, topic: Value) -> Reply | None:
    names = [topic, *aliases(turn.memory, topic)]
    found = [fact for name in names for fact in (*turn.memory.own(about(name)), *turn.memory.prior(about(name)))]
    said = _clauses(turn, [fact for fact in found if any(speaks_of(fact.frame, name) for name in names)])
    return Reply(paragraph(turn, said, most=MOST_RECALLED // 2), Kind.ANSWER) if said else None


def topic_of(turn: Turn) -> Value | None:
    if not turn.parse.phrase:
        return None
    return resolved(turn, [Frame("", (replace(turn.parse.phrase[0], preposition=""),))])[0].frame.values[0]


def about(topic: Value) -> Search:
    return [word_terms(topic.heads), *every_word([replace(topic, head="", day="")])]


def speaks_of(frame: Frame, topic: Value) -> bool:
    owns = any(topic.heads.intersection([*value.whose.split(), *value.which]) for value in frame.values)
    return (owns and not topic.whose) or any(likeness(topic, value) is Likeness.SAME for value in frame.values)


def _clauses(turn: Turn, facts: Sequence[Fact]) -> list[str]:
    """An aside is left out where its main clause says it too."""
    current = [fact for fact in facts if not fact.valid_until]
    main = {fact.message_id for fact in current if not fact.frame.aside and not fact.prior}
    said = (fact for fact in current if not fact.frame.aside or fact.message_id not in main or fact.frame.appositive)
    return list(dict.fromkeys(clause(turn, fact) for fact in said))
