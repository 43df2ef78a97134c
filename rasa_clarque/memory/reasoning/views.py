"""Other ways to say a frame, with the same meaning: a question may use any of them."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import Edge, Frame, Role, Sort, Tense, Value
from rasa_clarque.language.generation.realisation import predicate
from rasa_clarque.language.lexicon import inflect, noun_class, nouns, paired, verbs
from rasa_clarque.language.value_words import participle_in


def views(frame: Frame) -> Iterator[Frame]:
    yield frame
    if frame.control:
        yield _governing(frame)
        if frame.control[0].verb in verbs("failing") and not frame.control[0].gerund and not frame.negated:
            yield replace(frame, control=frame.control[1:], negated=True)
    passive = list(passives(frame))
    yield from passive
    yield from _descriptions(frame)
    yield from _addresses(frame)
    for put in (frame, *passive):
        yield from (view for standing in _standings(put) for view in views(standing))
    travelling = frame.verb in verbs("going") - verbs("going anyhow") and not frame.playing(Role.OBJECT)
    if travelling and any(value.preposition in ("to", "into") for value in frame.on(Edge.WHERE)):
        yield replace(frame, head="go")
    yield from _belongings(frame)
    yield from _prices(frame)
    yield from _purchases(frame)
    if frame.verb in ("be", "come") and frame.tense is Tense.PRESENT and not frame.progressive and _has_origin(frame):
        yield replace(frame, head="come" if frame.verb == "be" else "be")
    if frame.verb in verbs("naming") and frame.passive and frame.playing(Role.COMPLEMENT):
        yield from views(replace(_recast(frame, {Role.OBJECT: Role.SUBJECT}), head="be", passive=False))
    if frame.verb == "be" and any(value.sort is not Sort.QUALITY for value in frame.playing(Role.COMPLEMENT)):
        yield _recast(frame, {Role.SUBJECT: Role.COMPLEMENT, Role.COMPLEMENT: Role.SUBJECT})
    if frame.verb in verbs("giving") and frame.playing(Role.RECIPIENT):
        received = _recast(frame, {Role.RECIPIENT: Role.SUBJECT, Role.SUBJECT: Role.ADJUNCT}, source="from")
        yield replace(received, head=paired("converse").get(frame.verb, "receive"), passive=False)


def passives(frame: Frame) -> Iterator[Frame]:
    """ "The shop is closed" is a quality to the parser in one sentence, and a passive in the next."""
    qualities = frame.playing(Role.COMPLEMENT) if frame.verb in verbs("linking") | verbs("entering a state") else ()
    for quality in qualities:
        if verb := participle_in(quality):
            rest = replace(frame, values=tuple(value for value in frame.values if value not in qualities))
            yield replace(_recast(rest, {Role.SUBJECT: Role.OBJECT}), head=verb, passive=True)


def _descriptions(frame: Frame) -> Iterator[Frame]:
    """ "I have a meeting at ten" says when the meeting is, and "a blue jacket" what colour the jacket is."""
    for noun in () if frame.negated or frame.control else frame.playing(Role.OBJECT):
        subject = replace(noun, role=Role.SUBJECT, joiner="")
        setting = frame.on(Edge.WHEN, Edge.WHERE)
        if frame.verb == "have" and setting:
            yield replace(frame, head="be", values=(subject, *setting))
        for word in (word for word in noun.which if word in nouns("colour") and noun_class(noun.head) == "artifact"):
            colour = Value(Edge.HOW, Role.COMPLEMENT, word, word, Sort.QUALITY)
            yield replace(frame, head="be", tense=Tense.PRESENT, perfect=False, passive=False, values=(subject, colour))


def _addresses(frame: Frame) -> Iterator[Frame]:
    subjects, places = frame.playing(Role.SUBJECT), frame.on(Edge.WHERE)
    if frame.verb in verbs("living") and subjects and any(place.words & nouns("street") for place in places):
        address = Value(Edge.WHAT, Role.SUBJECT, "address", "address", whose=subjects[0].head)
        named = (replace(place, role=Role.COMPLEMENT, edge=Edge.WHAT, preposition="") for place in places)
        yield replace(frame, head="be", values=(address, *named))


def _standings(frame: Frame) -> Iterator[Frame]:
    """ "I work as a nurse" says what my job is, and "I am married to Priya" who my spouse is."""
    owners = frame.playing(Role.OBJECT if frame.passive else Role.SUBJECT)
    wed = frame.verb == "marry" and frame.passive and frame.tense is Tense.PRESENT
    for value in frame.values if len(owners) == 1 and not frame.control else ():
        if (frame.head, value.preposition) == ("work", "as"):
            noun = "job occupation profession"
        elif wed and value.preposition == "to":
            noun = "spouse " + {"he": "husband", "she": "wife"}.get(value.gender, "husband wife")
        else:
            continue
        standing = Value(Edge.WHAT, Role.SUBJECT, noun.split()[0], noun, whose=owners[0].head)
        yield replace(
            frame, head="be", passive=False, values=(standing, replace(value, role=Role.COMPLEMENT, preposition=""))
        )


def _belongings(frame: Frame) -> Iterator[Frame]:
    """ "My car is a Toyota" says which car I have."""
    subjects, kinds = frame.playing(Role.SUBJECT), frame.playing(Role.COMPLEMENT)
    if frame.verb != "be" or frame.negated or not len(subjects) == len(kinds) == 1:
        return
    thing, kind = subjects[0], kinds[0]
    if thing.whose and noun_class(thing.head) == "artifact" and kind.named:
        owner = Value(Edge.WHO, Role.SUBJECT, "", thing.whose, Sort.PERSON)
        had = replace(kind, edge=Edge.WHAT, role=Role.OBJECT, head=f"{kind.head} {thing.head}", sort=Sort.THING)
        yield replace(frame, head="have", values=(owner, had))


def _prices(frame: Frame) -> Iterator[Frame]:
    if frame.verb in ("cost", "be") and any(value.sort is Sort.AMOUNT for value in frame.values[1:]):
        roles = {Role.OBJECT: Role.COMPLEMENT} if frame.verb == "cost" else {Role.COMPLEMENT: Role.OBJECT}
        yield replace(_recast(frame, roles), head="be" if frame.verb == "cost" else "cost")


def _purchases(frame: Frame) -> Iterator[Frame]:
    """ "I bought it for $5" and "I paid $5 for it" both say what was paid, and what it cost."""
    objects, exchanged = frame.playing(Role.OBJECT), [value for value in frame.values if value.preposition == "for"]
    if frame.head not in verbs("buying") | {"pay"} or frame.control or not len(objects) == len(exchanged) == 1:
        return
    price, thing = (objects[0], exchanged[0]) if frame.head == "pay" else (exchanged[0], objects[0])
    if price.sort is not Sort.AMOUNT:
        return
    price = replace(price, edge=Edge.WHAT, role=Role.OBJECT, preposition="")
    if frame.head != "pay":
        others = (value for value in frame.values if value not in (*objects, *exchanged))
        yield replace(frame, head="pay", values=(*others, price, thing.in_place_of(exchanged[0])))
    costing = replace(frame, head="cost", passive=False)
    costing = replace(costing, values=(replace(thing, edge=Edge.WHAT, role=Role.SUBJECT, preposition=""), price))
    yield costing
    yield from _prices(costing)


def _has_origin(frame: Frame) -> bool:
    return len(frame.values) == 2 and frame.values[1].preposition == "from" and frame.values[1].named


def _governing(frame: Frame) -> Frame:
    """ "I want to eat today" is also a wanting, whose object is "to eat"."""
    outer, subjects = frame.control[0], frame.playing(Role.OBJECT if frame.passive else Role.SUBJECT)
    kept = tuple(value for value in frame.values if value.edge is Edge.WHEN or value.early)
    inner = replace(frame, control=frame.control[1:], values=tuple(v for v in frame.values if v not in kept))
    action = Value(
        Edge.WHAT,
        Role.OBJECT,
        predicate(inner, gerund=outer.gerund),
        f"{frame.verb} {inflect(frame.verb, 'VBG')}",
        Sort.ACTION,
        which=tuple(word for value in inner.values if value not in subjects for word in sorted(value.words)),
    )
    values = (*(replace(value, role=Role.SUBJECT) for value in subjects), action, *kept)
    return replace(frame, head=outer.verb, control=(), passive=False, values=values)


def _recast(frame: Frame, roles: dict[Role, Role], source: str = "") -> Frame:
    def recast(value: Value) -> Value:
        role = roles[value.role]
        return replace(value, role=role, preposition=source if role is Role.ADJUNCT else "")

    return replace(frame, values=tuple(recast(value) if value.role in roles else value for value in frame.values))
