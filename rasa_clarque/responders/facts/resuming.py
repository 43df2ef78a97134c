"""Takes the reply to one of memory's questions."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.settler import Declined, Dropped, NewSubject, Picked, settle
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import Edge, Frame, Mood, Sort, Value
from rasa_clarque.language.generation import realisation
from rasa_clarque.language.lexicon import function_words, verbs
from rasa_clarque.language.message import Act, Gist
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.value_words import is_indifferent
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.answering import answer
from rasa_clarque.responders.facts.matter import about, ask, facts_of, latest
from rasa_clarque.responders.facts.pronoun_binding import Clause, resolved
from rasa_clarque.responders.facts.retelling import change_for, retract, revised
from rasa_clarque.responders.facts.schedule import rescheduled
from rasa_clarque.responders.facts.storing import store, tell

LONGEST_REPLY = 8  # words
LONGEST_PICK = 4  # words, with the mark after them
SHORTEST_CHANGE = 2  # terms


def take_reply(turn: Turn, question: Question[FactChoice]) -> Outcome | None:
    pending, reading = question.held, turn.parse.reply
    if (matter := latest(turn)) is None:
        return None
    gives_a_time = any(it.sort is Sort.TIME for it in turn.parse.phrase)
    if turn.parse.act is Gist.CORRECTION and gives_a_time and pending.gap and pending.gap.edge is not Edge.WHEN:
        return None  # It corrects the statement, and is no reply.
    settled = settle(question, reading, turn.wording, several=True, lenient=True, patience=1)
    # "Either" narrows a question down to nothing, and is no fact to store.
    picks = settled.picks if isinstance(settled, Picked) and not settled.indifferent else ()
    if pending.events and picks and not _has_clause(turn, reading):
        return _with_events(turn, matter, pending, [pending.events[pick] for pick in picks])
    if restated := _restatement(turn, matter, pending):
        return restated
    takes_all = len(picks) == len(question.options) > 1 or _is_indifferent(turn, pending)
    if matter.asked and pending.gap and takes_all:
        return answer(turn, [Clause(matter.asked)], narrowed=True)
    typed = settled == NewSubject() or (settled == Declined() and reading.rest)
    picked = _typed_phrase(turn) if typed and (pending.gap or pending.pronoun) else _picked(turn, picks, pending)
    change = change_for(pending, picked, _stub(turn, matter, pending))
    if picked and (outcome := revised(turn, matter, change, corrected=bool(pending.new))):
        if reading.picks and _says_more(turn, picked):
            store(replace(turn, state=outcome.state), resolved(turn, turn.parse.told))
        return outcome
    if settled == NewSubject() or _has_clause(turn, reading) or _tells_a_change(turn):
        return None
    if matter.asked and pending.gap and settled != Dropped():
        return answer(turn, [Clause(matter.asked)], narrowed=True)
    if settled == Declined() and pending.choices and pending.gap:
        return _ask_openly(turn, matter, pending)
    return turn.unsettled(settled)


def _tells_a_change(turn: Turn) -> bool:
    """ "Scratch that, coming on Friday instead" drops the question, and more."""
    return turn.parse.corrects and len(terms(turn.parse.text)) > SHORTEST_CHANGE


def _with_events(turn: Turn, matter: Matter, pending: FactChoice, meant: Sequence[int]) -> Outcome | None:
    """Only the statement that was asked about is told anew."""
    stub = _stub(turn, matter, pending)
    if stub is None:
        return None
    retract(turn, replace(matter, told=tuple(undo for undo in matter.told if pending.fact in undo.added)))
    return tell(turn, [rescheduled(turn, Clause(stub), meant)], again=True)


def _picked(turn: Turn, picks: Sequence[int], pending: FactChoice) -> Sequence[Value]:
    if any(pick >= len(pending.choices) for pick in picks):
        return ()  # "any time"
    values, reading = [value for pick in picks for value in pending.choices[pick]], turn.parse.reply
    only_names_it = reading.picks and _has_clause(turn, reading) and not _says_more(turn, values)
    return () if only_names_it else realisation.coordinated(values)


def _is_indifferent(turn: Turn, pending: FactChoice) -> bool:
    """ "Any day", in reply to "when?"."""
    values = (*turn.parse.phrase, *(value for frame in turn.parse.frames for value in frame.values))
    on_edge = (value for value in values if pending.gap and value.edge is pending.gap.edge)
    return not turn.parse.marked and any(map(is_indifferent, on_edge))


def _says_more(turn: Turn, picked: Sequence[Value]) -> bool:
    """ "Ann. Ben brought the wine": the pick stands alone, and a statement about something else follows it."""
    parse, frames = turn.parse, turn.parse.frames
    opens_briefly = len(parse.clauses) > 1 and len(parse.indices(parse.clauses[0])) <= LONGEST_PICK
    alone = opens_briefly and bool(frames) and all(it.mood is Mood.STATEMENT for it in frames)
    return alone and not any(same(pick, value) for pick in picked for frame in frames for value in frame.values)


def _typed_phrase(turn: Turn) -> Sequence[Value]:
    """ "The mall", or "it was the mall"; not a command, a question or an exclamation."""
    parse = turn.parse
    if parse.reading and parse.reading.rest:  # "neither, the beach"
        rest = parse.reading.rest.casefold()
        parse = replace(parse, phrase=tuple(it for it in parse.phrase if it.told.casefold() in rest))
    if parse.marked or parse.worries or (parse.length > LONGEST_REPLY and not parse.gives_a_reason):
        return ()
    if len(parse.frames) == 1 and (frame := parse.frames[0]).mood is Mood.STATEMENT:
        pointed = frame.head == "be" and frame.values[0].head in ("it", "that") and not frame.negated
        return frame.values[1:] if pointed and all(value.sort is not Sort.QUALITY for value in frame.values) else ()
    commanding = (parse.framed(Mood.COMMAND) or parse.does(Act.COMPLAINT, Act.RECALL)) and parse.length > 2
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
            frame.mood is Mood.QUESTION or frame.verb not in verbs("answering")
            for frame in said
            if frame.verb != "do" or len(frame.values) > 1 or frame.negated  # "Ann did"
        )
    return bool(said and reading.rest and reading.kind in (ReadingKind.YES, ReadingKind.NO, ReadingKind.NONE))


def _restatement(turn: Turn, matter: Matter, pending: FactChoice) -> Outcome | None:
    """A whole sentence that answers the question replaces the one that prompted it."""
    said = [frame for frame in turn.parse.frames if frame.mood is Mood.STATEMENT]
    stubs = [fact.frame for fact in facts_of(turn, matter)] if pending.gap and said else []
    if len(stubs) != 1 or len(turn.parse.frames) != len(said):
        return None
    stub, clauses = stubs[0], resolved(turn, said)
    new = clauses[0].frame
    alike = (new.head, new.tense, new.negated) == (stub.head, stub.tense, stub.negated)
    if not (alike and all(any(same(old, value) for value in new.values) for old in stub.values)):
        return None
    retract(turn, matter)
    return tell(turn, clauses, again=True)


def _ask_openly(turn: Turn, matter: Matter, pending: FactChoice) -> Outcome | None:
    """What was offered is refused, so the edge is still empty."""
    stub, gap = _stub(turn, matter, pending), pending.gap
    if stub is None or gap is None:
        return None
    text = turn.say("then", question=realisation.question(stub, gap).removesuffix("?"))
    turn = about(turn, replace(matter, turn=turn.state.turn), ())
    return ask(turn, gap.edge.value, text, Verdict(Decision.OPEN, test="refused"), pending, optional=False)


def _stub(turn: Turn, matter: Matter, pending: FactChoice) -> Frame | None:
    """The frame whose gap was asked about."""
    return matter.asked or next((fact.frame for fact in facts_of(turn, matter) if fact.id == pending.fact), None)
