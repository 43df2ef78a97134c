"""What an intent's own examples say of how it is asked for. No setting is needed to learn it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from rasa_clarque.language.cues.acts import Act
from rasa_clarque.language.cues.forms import refuses
from rasa_clarque.language.cues.moods import Unreal, is_a_polite_request, unreal, verbs_asked_for
from rasa_clarque.language.cues.repairs import repair_in
from rasa_clarque.language.message import read
from rasa_clarque.language.replies import Hitch, ReadingKind, read_reply

MOST_READ = 24  # examples of one intent
MOSTLY, OFTEN = 0.6, 0.3


@dataclass(frozen=True)
class Manner:
    acts: bool = False  # its examples ask for something to be done
    verbs: tuple[str, ...] = ()
    moods: tuple[Unreal, ...] = ()  # those that are normal for it, as the past is for "my card didn't arrive"
    answer: ReadingKind | None = None  # it is the host's yes, or its no
    asks: bool = False
    waits: bool = False
    repairs: bool = False
    several: bool = False  # an example has two values of one entity
    refuses: bool = False  # it expects such values as "not at the airport"

    @property
    def may_act(self) -> bool:
        """ "I'm locked out" is no request in form, but it may have a locksmith sent."""
        return self.acts or (bool(self.verbs) and not (self.asks or self.answer))


UNKNOWN = Manner()


def manner_of(examples: Sequence[tuple[str, Mapping[int, str]]]) -> Manner:
    """An example is a text, and its entities by the places where they start."""
    texts = [text for text, _ in examples[:: -(-len(examples) // MOST_READ)]]
    messages, readings = [read(text, date.today()) for text in texts], [read_reply(text) for text in texts]

    def share(marks: Sequence[object]) -> float:
        return sum(map(bool, marks)) / len(texts)

    verbs = {verb for message in messages for verb in verbs_asked_for(message)}
    doing = [it.does(Act.REQUEST) or is_a_polite_request(it) for it in messages]
    moods = {unreal(message, {*verbs}) for message in messages}
    moods |= {Unreal.PAST for message in messages for cue in message.cues if cue.past}
    shares = {kind: share([it.kind is kind and not it.rest for it in readings]) for kind in ReadingKind}
    answer = next((kind for kind in (ReadingKind.YES, ReadingKind.NO) if shares[kind] >= MOSTLY), None)
    return Manner(
        acts=not answer and share(doing) >= MOSTLY,
        verbs=tuple(sorted(verbs)),
        moods=tuple(mood for mood in Unreal if mood in moods),
        answer=answer,
        asks=share([it.asks and it.does(Act.QUESTION) for it in messages]) >= OFTEN,
        waits=share([it.hitch is Hitch.WAIT for it in readings]) >= OFTEN,
        repairs=share([repair_in(text, {}) for text in texts]) >= OFTEN,
        several=any(len({*entities.values()}) < len(entities) for _, entities in examples),
        refuses=any(refuses(text[:start], in_form=False) for text, starts in examples for start in starts),
    )
