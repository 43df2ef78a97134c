"""Context words over a list that the host printed: the message is heard again, with the items as its entities."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision, weigh
from rasa_clarque.dialogue.held import LISTED, ListChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.resolver import Resolution, mention, resolve
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.host.choices import MOST_LISTED
from rasa_clarque.host.move import Move, Resume, Step, Trace, traced
from rasa_clarque.host.printed_lists import Exchange, Listing
from rasa_clarque.host.scene import Scene
from rasa_clarque.language.attachment import spelt_out
from rasa_clarque.language.frames import Role
from rasa_clarque.language.generation.intent_labels import name_words
from rasa_clarque.language.references import Pointer, Reference, is_bare, is_of_the_talk, noun_after, scale
from rasa_clarque.language.text.search_terms import stemmed


def point(scene: Scene) -> Move | None:
    """`None`: the message points into no list."""
    host = scene.host
    references = scene.parse.references if host.exchanges else ()
    if host.text.isdecimal() and len(host.text) < 3 and host.exchanges and host.exchanges[0].lists and not host.in_form:
        references = (Reference(Pointer.NTH, 0, 1, position=int(host.text)),)
    words = scene.parse.plain_words
    # "Is it the second one?" is about the second.
    for reference in sorted(references, key=lambda each: each.pointer is Pointer.ONE)[:1]:
        noun = noun_after(reference, words)
        lists = [listing for exchange in host.exchanges for listing in exchange.lists]
        named = [listing for listing in lists if noun in map(stemmed, name_words(listing.entity))]
        for listing in named or lists:
            if not (intent := _intent(scene, listing, reference, words)) or _names_one(scene, listing):
                continue
            if noun and not named:
                unlisted = scene.say(scene.wording.say("context_which", name=noun), Trace(noun, "asked", "not listed"))
                return unlisted if reference.pointer is Pointer.NTH else None
            return _follow(scene, listing, intent, reference, words)
    return None


def resume(scene: Scene, question: Question[ListChoice]) -> Move | None:
    held, outcome = question.held, settle(question, scene.reading, scene.wording, several=True)
    if scene.parse.asks and scene.host.understands and scene.parse.frames:
        return None
    if not isinstance(outcome, Picked):
        return scene.unsettled(question, outcome)
    trace = traced(question, "picked", ", ".join(question.options[pick].label for pick in outcome.picks))
    return _replay(scene, held.message, held.intent, held.entities, [held.items[at] for at in outcome.picks], trace)


def _intent(scene: Scene, listing: Listing, reference: Reference, words: Sequence[str]) -> str:
    """The host's, or for a bare "and the other one?", that of the talk so far."""
    host, last = scene.host, scene.host.exchanges[0]
    goes_on = last.intent in listing.intents and any(name == listing.entity for name, _ in last.entities)
    if is_bare(reference, words) and (goes_on or listing in last.lists):
        return last.intent if goes_on else listing.intents[0]
    return host.intent if host.doubt.decision is Decision.ACCEPT and host.intent in listing.intents else ""


def _names_one(scene: Scene, listing: Listing) -> bool:
    return any(it.name == listing.entity for it in scene.host.entities) or bool(
        spelt_out(scene.host.text, listing.labels)
    )


def _mentions(listing: Listing, exchanges: Sequence[Exchange]) -> list[Mention]:
    """The list, and what the user has singled out from it since. A mention's id is its place in the list."""

    def mentions(indices: Iterable[int], age: int, role: Role) -> list[Mention]:
        return [mention(listing.labels[index], str(index), listing.entity, -age, role) for index in indices]

    found: list[Mention] = []
    for age, exchange in enumerate(exchanges):
        if listing in exchange.lists:
            return [*found, *mentions(range(len(listing.labels)), age, Role.COMPLEMENT)]
        values = [value for name, value in exchange.entities if name == listing.entity]
        given = [listing.values.index(value) for value in values if value in listing.values]
        found += mentions(dict.fromkeys((*spelt_out(exchange.text, listing.labels), *given)), age, Role.SUBJECT)
    return found


def _resolved(reference: Reference, listing: Listing, scene: Scene, words: Sequence[str]) -> Resolution:
    mentions = _mentions(listing, scene.host.exchanges)
    if reference.pointer is Pointer.NTH and not is_of_the_talk(words):
        mentions = [each for each in mentions if each.value.role is Role.COMPLEMENT]  # The numbers stay as printed.
    if reference.pointer is Pointer.DIFFERENCE:
        reference = replace(reference, pointer=Pointer.ALL)
    if reference.pointer is Pointer.ONE:
        reference = replace(reference, word="it")  # Nothing says whether the items are people.
    scaled = scale(reference.word, {name: name_words(name) for name in listing.figures}, words)
    sign = scaled[1] * (reference.position or 1) if scaled else 0
    return resolve(reference, mentions, lambda each: scaled and sign * listing.figures[scaled[0]][int(each.ref)])


def _follow(scene: Scene, listing: Listing, intent: str, reference: Reference, words: Sequence[str]) -> Move | None:
    host, say = scene.host, scene.wording.say
    resolution = _resolved(reference, listing, scene, words)
    meant = resolution.picks or resolution.among
    labels = [each.value.told for each in meant]
    items = [{"entity": listing.entity, "value": listing.values[int(each.ref)]} for each in meant]
    start = scene.parse.words[reference.start].start  # The host may have read the "2" that points as an amount.
    own = [{"entity": it.name, "value": it.value} for it in host.entities if it.start != start]
    if not meant:
        return None
    if reference.pointer is Pointer.NTH and not resolution.picks:
        listed = scene.wording.joined(labels)
        text = say("context_only" if labels[1:] else "context_only_one", count=len(labels), options=listed)
        return scene.say(text, Trace(listing.entity, "out of range"))
    if resolution.picks or len(meant) == 1:
        trace = Trace(listing.entity, "resolved", reference.pointer.value, choice=", ".join(labels))
        return _replay(scene, host.message, intent, own, items, trace)
    few = len(labels) <= MOST_OPTIONS
    noun = " ".join(name_words(listing.entity))
    text = say("entity_which", options=scene.wording.joined(labels, "or")) if few else say("context_which", name=noun)
    verdict = replace(weigh(dict.fromkeys(labels[:MOST_LISTED], 1)), survivors=())
    held = ListChoice(host.message, intent, tuple(own), tuple(items))
    return scene.ask(Question(LISTED, listing.entity, text, verdict, tuple(map(Option, labels, labels)), held))


def _replay(scene: Scene, message: str, intent: str, own: Sequence[Any], items: Sequence[Any], trace: Trace) -> Move:
    return Move(Step.REPLAY, scene.state, trace, resume=Resume(message, intent, entities=(*own, *items)))
