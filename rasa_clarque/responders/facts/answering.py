"""Answers a question from the facts, or asks what it needs to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Gap, Role, Tense
from rasa_clarque.language.generation.realisation import phrase
from rasa_clarque.language.pronouns import bound
from rasa_clarque.language.tellings import in_keywords
from rasa_clarque.language.values.fact_dates import anchored, is_now, seen_from
from rasa_clarque.memory.reasoning.graph import FactGraph
from rasa_clarque.memory.reasoning.matches import Match, Relaxed, asks_what_was_done, constraints
from rasa_clarque.memory.reasoning.queries import best_matches
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts import place_answers
from rasa_clarque.responders.facts.matter import about, ask
from rasa_clarque.responders.facts.overviews import describe
from rasa_clarque.responders.facts.pronoun_binding import Clause, ask_which
from rasa_clarque.responders.facts.restatement import Query, query_of
from rasa_clarque.responders.facts.verdicts import wh_reply, yes_or_no
from rasa_clarque.responders.facts.verification import Checked, checked

MOST_QUESTIONS = 3


@dataclass(frozen=True)
class _Found:
    question: Frame
    reply: Reply
    matches: Sequence[Match] = ()


def answer(turn: Turn, questions: Sequence[Clause], *, narrowed: bool = False) -> Outcome:
    """`narrowed`: the user has just said which part they mean."""
    last = questions[-1]
    unclear = last.unclear if last.unclear and _worth_asking(turn, last) else None
    if unclear and (which := ask_which(_about_question(turn, last.frame), last.frame, unclear)):
        return which
    results = [_found(turn, question) for question in questions[-MOST_QUESTIONS:]]
    found = results[-1]
    query, may_narrow = query_of(turn, last), len(results) == 1 and not narrowed and turn.may_ask
    asking = _about_question(turn, found.question, found.matches)
    if may_narrow and (narrowing := _narrowing(asking, found.question, found.matches)):
        return narrowing
    is_a_choice = turn.previous is not None and narrowed  # among answers that the frames have already found
    final = Checked(found.reply) if is_a_choice else checked(turn, query, found.question, found.reply, found.matches)
    given = [*(it.reply for it in results[:-1]), final.reply]
    replies = [it for it in given if it.kind is not Kind.UNKNOWN] or [final.reply]
    text = " ".join(dict.fromkeys(reply.text for reply in replies))
    return _outcome(asking, query, replace(final, reply=replace(replies[-1], text=text)), found.matches)


def quote(turn: Turn) -> Outcome | None:
    """For a question of which the grammar made nothing. A request in keywords is for the business's text alone."""
    query = query_of(turn)
    found = checked(turn, query, Frame(""), Reply("", Kind.UNKNOWN), ())
    is_for_the_text = in_keywords(turn.parse) and not turn.parse.marked
    is_impersonal = not (turn.parse.frames or turn.parse.marked or query.is_personal)
    is_for_the_text |= is_impersonal and any(
        it.fact.frame.tense is Tense.PAST for it in found.quoted
    )  # "price of pads"
    if not found.reply.text or (is_for_the_text and not any(it.fact.prior for it in found.quoted)):
        return None
    return _outcome(about(turn, Matter(turn.state.turn), ()), query, found, ())


def _outcome(turn: Turn, query: Query, found: Checked, matches: Sequence[Match]) -> Outcome:
    """The matter keeps the question for a follow-up, and the facts that were given for "forget that"."""
    quoted = [fact for it in found.quoted if not it.fact.prior for fact in turn.memory.quoted_in(it)]
    framed = [it.fact for it in matches if not it.fact.prior and found.reply.values]
    given = tuple(dict.fromkeys(it.id for it in quoted or framed))
    matter = turn.state.matter and replace(turn.state.matter, words=query.text, answers=given)
    return Outcome(found.reply, replace(turn.state, matter=matter), chance=found.chance)


def look_up(turn: Turn, question: Frame) -> Reply:
    """The answer alone: nothing is asked, and nothing is noted."""
    return _found(turn, Clause(question)).reply


def _found(turn: Turn, question: Clause) -> _Found:
    """A pronoun with a poor antecedent still finds the facts that were told with the same pronoun."""
    tries = [_Found(question.frame, *_lookup(turn, question.frame))]
    if tries[0].reply.kind is not Kind.ANSWER and question.literal:
        tries.append(_Found(question.literal, *_lookup(turn, question.literal)))
    return min(tries, key=lambda it: (it.reply.kind is not Kind.ANSWER, it.reply.kind is Kind.UNKNOWN, not it.matches))


def _about_question(turn: Turn, question: Frame, matches: Sequence[Match] = ()) -> Turn:
    answered = replace(question, values=(*question.values, *(value for it in matches[:1] for value in it.answers)))
    return about(turn, Matter(turn.state.turn, asked=replace(question, rules=())), [answered])


def _lookup(turn: Turn, question: Frame) -> tuple[Reply, list[Match]]:
    question = anchored(question, turn.memory.today)
    if located := place_answers.reply_to(turn, question):
        return located, []
    if question.gap is None:
        return yes_or_no(turn, question) or _unknown(turn, question), best_matches(turn.memory, question)
    matches = _without_echoes(best_matches(turn.memory, question))
    reply = wh_reply(turn, question.gap, matches) if matches else None
    if not (reply and reply.values) and _asks_who_it_is(question):
        reply = describe(turn, question.values[0]) or reply
    return reply or _unknown(turn, question), matches


def _unknown(turn: Turn, question: Frame) -> Reply:
    personal = any(BOT in (value.head, value.whose) or value.pronoun for value in question.values if value.head != USER)
    return Reply(turn.say("no_answer" if personal else "unknown"), Kind.UNKNOWN)


def _asks_who_it_is(question: Frame) -> bool:
    plain = question.head == "be" and len(question.values) == 1 and question.values[0].named
    return plain and question.gap is not None and question.gap.role is Role.COMPLEMENT and not question.gap.noun


def _without_echoes(matches: Sequence[Match]) -> list[Match]:
    """A message that uses the very verb is not also matched by its near synonym."""
    exact = {found.fact.message_id for found in matches if not found.relaxed and not found.fact.prior}
    return [found for found in matches if not found.relaxed or found.fact.message_id not in exact]


def _worth_asking(turn: Turn, question: Clause) -> bool:
    """Not if the answer is "I don't know" whoever is meant."""
    assert question.unclear is not None
    readings = (bound(question.frame, question.unclear.value, choice) for choice in question.unclear.choices)
    return any(look_up(turn, reading).values for reading in readings)


def _narrowing(turn: Turn, question: Frame, matches: Sequence[Match]) -> Outcome | None:
    """A question is too broad when a time or a place that it leaves open splits the answers."""
    sources = {found.fact.id if found.fact.prior else found.fact.message_id for found in matches}
    answers = {tuple(value.head for value in found.answers) for found in matches}
    if question.gap is None or len(sources) < 2 or len(answers) < 2 or matches[0].rank >= Relaxed.DETAIL:
        return None
    today = turn.memory.today
    graph = FactGraph(seen_from(found.view, turn.memory.day_told(found.fact), today) for found in matches)
    for edge in _open_edges(question):
        groups = graph.split_by(edge)
        named = [replace(value, joiner="") for value in groups.values() if value]
        if len(groups) > 1 and not all(map(is_now, named)):
            labels = [*map(phrase, named), *[turn.say(f"any_{edge.value}")] * ("" in groups)]
            pending = FactChoice(tuple((value,) for value in named), Gap(edge))
            verdict = weigh(dict.fromkeys(labels, 1.0))
            return ask(turn, edge.value, turn.say(f"which_{edge.value}"), verdict, pending, labels, optional=True)
    return None


def _open_edges(question: Frame) -> Iterator[Edge]:
    assert question.gap is not None
    closed = {question.gap.edge, *(value.edge for value in constraints(question))}
    closed |= {Edge.WHERE} if asks_what_was_done(question) else set()
    return (edge for edge in (Edge.WHEN, Edge.WHERE) if edge not in closed)
