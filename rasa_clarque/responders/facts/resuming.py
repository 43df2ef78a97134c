"""Short messages that change the matter in hand: a reply to a question, a correction, or "and Marcus?"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict, weigh
from rasa_clarque.dialogue.anaphora import anaphors, bound
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.language import realisation
from rasa_clarque.language.frames import Edge, Frame, Gap, Mood, Role, Sort, Value
from rasa_clarque.language.lexicon import function_words, noun_class, nouns, readings
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.revising import completed, likeness_of_kind, substituted
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.likeness import same
from rasa_clarque.plain import from_plain
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.answering import answer, look_up
from rasa_clarque.responders.facts.matter import Matter, Pending, about, ask, latest
from rasa_clarque.responders.facts.pronouns import Clause, resolved
from rasa_clarque.responders.facts.telling import store, tell

Change = Callable[[Frame], Frame | None]

LONGEST_REPLY = 8  # words
_BARE_GAPS = {
    "when": Gap(Edge.WHEN),
    "where": Gap(Edge.WHERE),
    "why": Gap(Edge.WHY),
    "long": Gap(Edge.WHEN, measure="long"),
}


def take_reply(turn: Turn, question: Question) -> Outcome | None:
    pending, matter, reading = from_plain(Pending, question.held), latest(turn), turn.parse.reading
    if matter is None or reading is None:
        return None
    if restated := _restatement(turn, matter, pending):
        return restated
    takes_all = len(reading.picks) == len(question.options) > 1 or _is_indifferent(turn, pending)
    if matter.asked and pending.gap and takes_all:
        return answer(turn, [Clause(matter.asked)], narrowed=True)
    picked = _picked(turn, reading, pending)
    if picked and (
        outcome := _revised(
            turn, matter, _change(pending, picked, _stub(turn, matter, pending)), corrected=bool(pending.new)
        )
    ):
        if reading.picks and _says_more(turn, picked):
            store(replace(turn, state=outcome.state), resolved(turn, turn.parse.frames))
        return outcome
    if reading.kind is ReadingKind.OTHER or _has_clause(turn, reading):
        return None
    if matter.asked and pending.gap and reading.kind is not ReadingKind.CANCEL:
        return answer(turn, [Clause(matter.asked)], narrowed=True)
    if reading.kind in (ReadingKind.NO, ReadingKind.NONE) and pending.choices and pending.gap:
        return _ask_openly(turn, matter, pending)
    return turn.reply(turn.say("dropped"), Kind.ACKNOWLEDGE)


def correct(turn: Turn) -> Outcome | None:
    matter = latest(turn)
    if matter is None:
        return None
    if turn.parse.act == "second_thought":
        new = turn.parse.phrase or tuple(_equated(turn.parse.frames))
        rival = new and any(_is_rival(new[0], it.frame) for it in _facts(turn, matter))
        clear = rival or (turn.parse.phrase and _is_specific(new[0]))
        return _substitute(replace(turn, parse=replace(turn.parse, phrase=new)), matter) if clear else None
    if turn.parse.phrase:
        return _substitute(turn, matter)
    told = [fact.frame for fact in _facts(turn, matter)]
    meant = [frame for frame in turn.parse.frames if frame.mood is Mood.STATEMENT]
    if not any(new.verb == old.verb for new in meant for old in told):
        return None
    clauses = resolved(turn, meant)
    _retract(turn, matter)
    return tell(turn, clauses, again=True, phrase="corrected")


def follow_up(turn: Turn) -> Outcome | None:
    """A question with its clause left out."""
    parse, matter = turn.parse, latest(turn)
    elliptical = parse.act == "follow_up" or (parse.text.endswith("?") and parse.text.lower().startswith("and "))
    if matter is None or not parse.phrase or not (elliptical or parse.text.endswith("?")):
        return None
    gap = _BARE_GAPS.get(parse.phrase[-1].head)
    if matter.asked is None:
        told = [fact.frame for fact in _facts(turn, matter) if fact.frame.fluent and not fact.frame.aside]
        if not (gap and told and parse.act == "follow_up"):
            return None
        others = tuple(value for value in told[-1].values if value.edge is not gap.edge)
        return answer(turn, [Clause(replace(told[-1], values=others, mood=Mood.QUESTION, gap=gap))])
    if gap:
        return answer(turn, [Clause(replace(matter.asked, gap=gap))])
    if elliptical and (asked := _with_verb_of(parse.phrase[0], matter.asked)) and look_up(turn, asked).values:
        return answer(turn, [Clause(asked)])
    specific = _is_specific(parse.phrase[0]) and len(parse.text.split()) <= 3
    return _substitute(turn, matter) if elliptical or specific else None


def _with_verb_of(value: Value, asked: Frame) -> Frame | None:
    """ "What about closing?" asks the same of another verb."""
    word = value.told.lower()
    lemmas = readings(word).get("VERB", ()) if word.endswith("ing") and not asked.playing(Role.OBJECT) else ()
    return replace(asked, head=lemmas[0]) if lemmas else None


def add(turn: Turn) -> Outcome | None:
    """ "And shellfish", just after "I'm allergic to peanuts"."""
    parse, matter = turn.parse, latest(turn)
    opens = parse.text.lower().removeprefix("oh").lstrip(", ").startswith(("and ", "also ", "plus "))
    if not (opens and matter and matter.turn == turn.state.turn - 1 and len(parse.phrase) == 1) or "?" in parse.text:
        return None
    new, facts = parse.phrase[0], _facts(turn, matter)
    if not facts or new.pronoun or new.head in nouns("vague") or not (new.named or noun_class(new.head)):
        return None
    told = facts[-1].frame
    peers = (it for it in reversed(told.values) if (it.edge is Edge.WHERE) == (new.edge is Edge.WHERE))
    old = next((it for it in peers if it.role is not Role.SUBJECT and it.sort is new.sort), None)
    if old is None or new.sort in (Sort.QUALITY, Sort.ACTION, Sort.CLAUSE):
        return None
    at = told.values.index(old) + 1
    added = replace(new.in_place_of(old), joiner="and")
    longer = replace(told, values=(*told.values[:at], added, *told.values[at:]))
    return _revised(turn, matter, lambda frame: longer if frame == told else None, corrected=False)


def _equated(frames: Sequence[Frame]) -> Sequence[Value]:
    """The "green" of "it was green"."""
    frame = frames[0] if len(frames) == 1 and frames[0].mood is Mood.STATEMENT else None
    return (
        frame.values[1:] if frame and frame.head == "be" and frame.values[0].head == "it" and not frame.negated else ()
    )


def _is_rival(new: Value, told: Frame) -> bool:
    """Another place for a place, or another colour for a colour."""
    if new.preposition:
        return new.edge is Edge.WHERE and any(old.preposition == new.preposition for old in told.on(Edge.WHERE))
    colours = (word for value in told.values for word in value.words if noun_class(word) == "colour")
    return noun_class(new.head) == "colour" and any(colours)


def _is_specific(value: Value) -> bool:
    return value.named or (value.sort in (Sort.TIME, Sort.AMOUNT) and value.head not in ("now", "later", "one"))


def _picked(turn: Turn, reading: Reading, pending: Pending) -> Sequence[Value]:
    choices = pending.choices
    if reading.kind is ReadingKind.PICK:
        if any(pick >= len(choices) for pick in reading.picks):
            return ()  # "any time"
        values = [value for pick in reading.picks for value in choices[pick]]
        return realisation.coordinated(values) if not _has_clause(turn, reading) or _says_more(turn, values) else ()
    if reading.kind is ReadingKind.YES and len(choices) == 1:
        return choices[0]
    typed = reading.kind is ReadingKind.OTHER or (reading.kind in (ReadingKind.NO, ReadingKind.NONE) and reading.rest)
    return _typed_phrase(turn) if typed and not pending.new else ()


def _is_indifferent(turn: Turn, pending: Pending) -> bool:
    """ "Any day", in reply to "when?"."""
    values = (*turn.parse.phrase, *(value for frame in turn.parse.frames for value in frame.values))
    on_edge = (value for value in values if pending.gap and value.edge is pending.gap.edge)
    return "?" not in turn.parse.text and any(value.told.lower().startswith("any ") for value in on_edge)


def _says_more(turn: Turn, picked: Sequence[Value]) -> bool:
    """ "Ann. Ben brought the wine": the pick stands alone, and a statement about something else follows it."""
    frames, (first, stop, _) = turn.parse.frames, turn.parse.text.partition(". ")
    alone = bool(stop and frames) and len(first.split()) <= 3 and all(it.mood is Mood.STATEMENT for it in frames)
    return alone and not any(same(pick, value) for pick in picked for frame in frames for value in frame.values)


def _typed_phrase(turn: Turn) -> Sequence[Value]:
    """ "The mall", or "it was the mall"; not a command, a question or an exclamation."""
    parse = turn.parse
    words = parse.text.split()
    if parse.reading and parse.reading.rest:  # "neither, the beach"
        rest = parse.reading.rest.casefold()
        parse = replace(parse, phrase=tuple(it for it in parse.phrase if it.told.casefold() in rest))
    if parse.text.endswith("?") or (len(words) > LONGEST_REPLY and words[0].lower() != "because"):
        return ()
    if len(parse.frames) == 1 and (frame := parse.frames[0]).mood is Mood.STATEMENT:
        pointed = frame.head == "be" and frame.values[0].head in ("it", "that") and not frame.negated
        return [value for value in frame.values[1:] if pointed and value.sort is not Sort.QUALITY]
    commanding = any(frame.mood is Mood.COMMAND and frame.rules for frame in parse.frames) and len(words) > 2
    empty = function_words("wh") | function_words("discourse") | function_words("negation")
    empty |= function_words("quantifier")
    return (
        ()
        if commanding or any(value.heads & empty or value.words & function_words("negation") for value in parse.phrase)
        else parse.phrase
    )


def _has_clause(turn: Turn, reading: Reading) -> bool:
    """ "I like the park" picks nothing, though it names an option; "I mean the park" does."""
    said = [frame for frame in turn.parse.frames if frame.mood in (Mood.STATEMENT, Mood.QUESTION)]
    if reading.kind is ReadingKind.PICK:
        return any(
            frame.mood is Mood.QUESTION or frame.verb not in ("be", "mean", "say", "guess", "think")
            for frame in said
            if frame.verb != "do" or len(frame.values) > 1 or frame.negated  # "Ann did"
        )
    return bool(said and reading.rest and reading.kind in (ReadingKind.YES, ReadingKind.NO, ReadingKind.NONE))


def _restatement(turn: Turn, matter: Matter, pending: Pending) -> Outcome | None:
    """A whole sentence that answers the question replaces the one that prompted it."""
    said = [frame for frame in turn.parse.frames if frame.mood is Mood.STATEMENT]
    stubs = [fact.frame for fact in _facts(turn, matter)] if pending.gap and said else []
    if len(stubs) != 1 or len(turn.parse.frames) != len(said):
        return None
    stub, clauses = stubs[0], resolved(turn, said)
    new = clauses[0].frame
    alike = (new.head, new.tense, new.negated) == (stub.head, stub.tense, stub.negated)
    if not (alike and all(any(same(old, value) for value in new.values) for old in stub.values)):
        return None
    _retract(turn, matter)
    return tell(turn, clauses, again=True)


def _change(pending: Pending, picked: Sequence[Value], stub: Frame | None = None) -> Change:
    def change(frame: Frame) -> Frame | None:
        if pending.gap:
            return completed(frame, pending.gap, picked) if frame == stub else None
        if pending.pronoun:
            pronoun = pending.pronoun.head if pending.pronoun.pronoun else pending.pronoun.whose
            found = next((value for value, name in anaphors(frame) if name == pronoun), None)
            fitting = all(not value.pronoun and value.sort not in (Sort.QUALITY, Sort.TIME) for value in picked)
            return bound(frame, found, tuple(picked)) if found and fitting else None
        old = next((value for value in frame.values if value.told == picked[0].told), None)
        return substituted(frame, old, pending.new) if old else None

    return change


def _revised(turn: Turn, matter: Matter, change: Change, *, corrected: bool) -> Outcome | None:
    if matter.asked:
        asked = change(matter.asked)
        return answer(turn, [Clause(asked)], narrowed=True) if asked else None
    frames = [fact.frame for fact in _facts(turn, matter)]
    changed = [change(frame) if frame.fluent else None for frame in frames]
    if not any(changed):
        return None
    _retract(turn, matter)
    clauses = [Clause(new or old) for new, old in zip(changed, frames, strict=True)]
    return tell(turn, clauses, again=True, phrase="corrected" if corrected else "noted_fact")


def _substitute(turn: Turn, matter: Matter) -> Outcome | None:
    """The new phrase takes the place of the value most like it."""
    new = turn.parse.phrase
    frames = [matter.asked] if matter.asked else [fact.frame for fact in _facts(turn, matter) if fact.frame.fluent]
    values = {value.said: value for frame in frames for value in frame.values}
    verdict = weigh({label: likeness_of_kind(new[0], value) ** 2 for label, value in values.items()})
    choices = tuple((replace(values[label], preposition="", joiner=""),) for label in verdict.survivors)
    circumstance = new[0].sort is Sort.TIME or bool(new[0].preposition)
    if matter.asked and circumstance and not matter.asked.on(new[0].edge):
        return _revised(turn, matter, _change(Pending(gap=Gap(new[0].edge)), new, matter.asked), corrected=False)
    if verdict.decision is Decision.ACCEPT:
        return _revised(turn, matter, _change(Pending(new=new), choices[0]), corrected=True)
    if verdict.decision is not Decision.CHOOSE:
        return None
    text = turn.say("instead_of", new=realisation.phrases(new))
    turn = about(turn, replace(matter, turn=turn.state.turn), ())
    return ask(turn, "correction", text, verdict, Pending(choices, new=new), optional=False)


def _ask_openly(turn: Turn, matter: Matter, pending: Pending) -> Outcome | None:
    """What was offered is refused, so the edge is still empty."""
    stub, gap = _stub(turn, matter, pending), pending.gap
    if stub is None or gap is None:
        return None
    text = turn.say("then", question=realisation.question(stub, gap).removesuffix("?"))
    turn = about(turn, replace(matter, turn=turn.state.turn), ())
    return ask(turn, gap.edge.value, text, Verdict(Decision.OPEN, test="refused"), pending, optional=False)


def _stub(turn: Turn, matter: Matter, pending: Pending) -> Frame | None:
    """The frame whose gap was asked about."""
    return matter.asked or next((fact.frame for fact in _facts(turn, matter) if fact.id == pending.fact), None)


def _facts(turn: Turn, matter: Matter) -> list[Fact]:
    return list(filter(None, (turn.memory.get(undo.added[0]) for undo in matter.told if undo.added)))


def _retract(turn: Turn, matter: Matter) -> None:
    for undo in reversed(matter.told):
        turn.memory.retract(undo)
