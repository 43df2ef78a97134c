"""What an intent's own examples say of how it is asked for. No setting is needed to learn it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from rasa_clarque.language.message import Act, Meant, Repair, Use, read
from rasa_clarque.language.replies import Hitch, ReadingKind, read_reply
from rasa_clarque.language.values.slot_types import MOMENTS

MOST_READ = 24  # examples of one intent
MOSTLY, OFTEN, SOMETIMES = 0.6, 0.3, 0.1
COURTESIES = (Act.GREETING, Act.THANKS, Act.GOODBYE)


@dataclass(frozen=True)
class Manner:
    acts: bool = False  # its examples ask for something to be done
    may_act: bool = False  # "I'm locked out" is no request in form, but it may have a locksmith sent
    moods: tuple[Meant, ...] = ()  # those that are normal for it, as the negated is for "don't renew my plan"
    answer: ReadingKind | None = None  # it is the host's yes, or its no
    asks: bool = False
    act: Act | None = None  # a complaint, if its examples are, or else their commonest courtesy
    waits: bool = False
    unsure: bool = False  # it is the host's "I don't know"
    repairs: tuple[Repair, ...] = ()  # those that its examples often ask for
    repair: Repair = Repair.NONE  # the one that most of them do
    dated: bool = False  # its examples say when
    several: bool = False  # an example has two values of one entity
    uses: tuple[Use, ...] = ()  # of its examples' values: it may expect "not at the airport", or "under 50"
    orders_memory: bool = False  # as the host's own intent for "delete my data" does


UNKNOWN = Manner()


def manner_of(examples: Sequence[tuple[str, Mapping[int, str]]]) -> Manner:
    """An example is a text, and its entities by the places where they start."""
    sample = examples[:: -(-len(examples) // MOST_READ)]
    messages, readings = [read(text, date.today()) for text, _ in sample], [read_reply(text) for text, _ in sample]

    def share(marks: Sequence[object]) -> float:
        return sum(map(bool, marks)) / len(sample)

    shares = {kind: share([it.kind is kind and not it.rest for it in readings]) for kind in ReadingKind}
    answer = next((kind for kind in (ReadingKind.YES, ReadingKind.NO) if shares[kind] >= MOSTLY), None)
    acts = not answer and share([it.does(Act.REQUEST) for it in messages]) >= MOSTLY
    uses = {mark.use for it in messages for mark in it.marks}
    repairs = {kind: share([it.repair is kind for it in messages]) for kind in Repair if kind is not Repair.NONE}
    repairs[Repair.CANCEL] = max(repairs[Repair.CANCEL], shares[ReadingKind.CANCEL])  # as replies to a question
    done = {act: share([it.does(act) for it in messages]) for act in Act}
    courtesy = max(COURTESIES, key=done.__getitem__)  # Most examples of a greeting may be read as "how are you?".
    return Manner(
        acts=acts,
        may_act=not answer and share([it.does(Act.REQUEST, Act.COMPLAINT) for it in messages]) >= OFTEN,
        moods=tuple(mood for mood in Meant if share([it.unmeant() is mood for it in messages]) >= SOMETIMES),
        answer=answer,
        asks=share([it.does(Act.QUESTION) for it in messages]) >= OFTEN,
        act=Act.COMPLAINT if done[Act.COMPLAINT] >= MOSTLY else courtesy if done[courtesy] >= SOMETIMES else None,
        waits=share([it.hitch is Hitch.WAIT for it in readings]) >= OFTEN,
        unsure=shares[ReadingKind.UNSURE] >= OFTEN,
        repairs=tuple(kind for kind in repairs if repairs[kind] >= OFTEN),
        repair=next((kind for kind in repairs if repairs[kind] >= MOSTLY and not answer), Repair.NONE),
        dated=any(span.sense in MOMENTS for it in messages for span in it.values),
        several=any(len({*entities.values()}) < len(entities) for _, entities in examples),
        uses=tuple(use for use in Use if use in uses and use is not Use.GIVEN),
        orders_memory=share([it.order.act for it in messages]) >= OFTEN,
    )
