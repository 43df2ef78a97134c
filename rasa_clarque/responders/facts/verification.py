"""Checks an answer against its question and against what was told later, and looks for a passage that does better."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.frames import BOT, USER, Frame, Role, Tense
from rasa_clarque.language.lexicon import antonyms, synonyms
from rasa_clarque.language.pronouns import speaks_of_oneself
from rasa_clarque.language.reader.judge import answers
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.reasoning.matches import Match, Relaxed
from rasa_clarque.memory.reasoning.queries import best_matches, is_the_owners
from rasa_clarque.memory.recall.quotes import LONGEST_QUOTE
from rasa_clarque.memory.recall.strength import Found
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.fact_clauses import clause, paragraph
from rasa_clarque.responders.facts.matter import facts_in_hand
from rasa_clarque.responders.facts.place_answers import grounds, looks_back
from rasa_clarque.responders.facts.quotations import of_the_business, of_the_user, quotation
from rasa_clarque.responders.facts.restatement import Query

FEW = 30  # Among more facts than this, a frame that had to be relaxed mostly fits by chance.
IMPLAUSIBLE = 0.1  # The reader overrules the frames only below this chance, as it gives to one true answer in fifty.
ON_TOPIC = 0.7  # the closeness of a passage that is worth giving as what is known, though it is no answer
MOST_CHECKED = 3
SHORT = 10  # words


@dataclass(frozen=True)
class Checked:
    reply: Reply
    quoted: Sequence[Found] = ()
    chance: float = 1.0  # that it answers


def checked(turn: Turn, query: Query, question: Frame, reply: Reply, matches: Sequence[Match]) -> Checked:
    """`reply` is what the frames made of `matches`. One that has none was reasoned out from several facts."""
    facts, known = list(dict.fromkeys(it.fact for it in matches)), reply.kind is not Kind.UNKNOWN
    if known and not facts:
        return _with_later_word(turn, question, Checked(reply), grounds(turn, question))
    owners_first = is_the_owners(question) and not query.is_personal
    if facts and not facts[0].prior and owners_first and (owners := _answering(turn.memory.recall_text(query.text))):
        return _quoted(turn, query, question, owners)
    if reply.kind is Kind.ANSWER and matches[0].rank:
        return Checked(reply)  # It comes from other facts than these, as a "no" does from one that excludes them.
    chance = max((_chance(it, query) for it in facts[:MOST_CHECKED]), default=0.0)
    chance = 1.0 if facts and _is_by_another_name(matches[0], question) else chance
    among_few = bool(facts) and turn.memory.size(facts[0]) <= FEW
    if known and not matches[0].rank and chance >= IMPLAUSIBLE:
        exact = Checked(reply, chance=1.0 if reply.kind is Kind.ANSWER else chance)
        return _with_later_word(turn, question, exact, facts)
    if among_few and not known and _only_lacks_the_edge(matches[0], question):
        return Checked(reply, chance=0)
    found = [it for it in search(turn, query) if not _is_ruled_out(it, question)]
    found = [it for it in found if not (it.answers and _is_anothers(turn, it.fact, question))]
    answering = _answering(found)
    agreed = bool(answering) and answering[0].fact.wording in {it.wording for it in facts}
    only_differs_in_time = known and 0 < matches[0].rank < Relaxed.DETAIL
    if known and among_few and ((agreed and reply.values) or (only_differs_in_time and (agreed or not answering))):
        return _with_later_word(turn, question, Checked(reply, chance=chance), facts)
    if answering:
        return _quoted(turn, query, question, answering)
    if not known and (changed := _since_it_held(turn, question)):
        return changed
    if among_few:
        what_is = paragraph(turn, [clause(turn, facts[0])], "near_miss") if known else reply.text
        return Checked(Reply(what_is, Kind.UNKNOWN), chance=chance)
    return Checked(
        _nearest_known(turn, found) or (Reply(turn.say("unknown"), Kind.UNKNOWN) if facts else reply), chance=0
    )


def search(turn: Turn, query: Query) -> list[Found]:
    """The user's sentences, then the business's, each the best first. On the business's things, its own lead."""
    found = _ranked(turn, query.text, own_first=query.is_personal)
    if query.as_typed and not _answering(found):
        in_hand = {it.message_id for it in facts_in_hand(turn)}
        typed = _ranked(turn, query.as_typed, own_first=query.is_personal)
        return _answering([it for it in typed if query.guessed or it.fact.message_id in in_hand]) or found
    return found


def _ranked(turn: Turn, question: str, *, own_first: bool) -> list[Found]:
    found = [*turn.memory.recall_own(question), *turn.memory.recall_text(question)]
    return sorted(found, key=lambda it: own_first or not (it.fact.prior and it.whole))


def _chance(fact: Fact, query: Query) -> float:
    """A frame that fits, and has every word of the question, leaves the reader nothing to check."""
    passage = fact.searched()
    return 1.0 if set(terms(passage)).issuperset(terms(query.text)) else answers(passage, query.text).chance


def _is_by_another_name(match: Match, question: Frame) -> bool:
    """The reader cannot know that "my dentist" is Dr Vale."""
    asked, told = question.playing(Role.SUBJECT), match.view.playing(Role.SUBJECT)
    return bool(asked and told) and not match.rank and asked[0].named != told[0].named


def _only_lacks_the_edge(match: Match, question: Frame) -> bool:
    is_open = question.gap is not None and not question.gap.noun
    return is_open and match.fact.frame.fluent and not (match.rank or match.answers)


def _is_ruled_out(found: Found, question: Frame) -> bool:
    """The frames veto a short sentence that they read whole: "I turned off the oven", for "did I turn it on?"."""
    told = found.fact.frame
    if not (told.fluent and question.head) or len(found.quote.split()) > SHORT:
        return False
    opposites = {it for verb in (question.verb, *synonyms("verb", question.verb)) for it in antonyms("verb", verb)}
    is_opposed = told.verb in opposites or (told.verb == question.verb and told.particle != question.particle)
    subjects = [{it.head for it in frame.playing(Role.SUBJECT)} for frame in (question, told)]
    is_the_bots = told.head == question.head and not question.modal and subjects == [{USER}, {BOT}]  # the prior's "I"
    return is_opposed or is_the_bots


def _is_anothers(turn: Turn, fact: Fact, question: Frame) -> bool:
    """ "Ben has a dog" is not about "my dog"."""
    mine = {word for it in question.values if speaks_of_oneself(it.told) for word in terms(it.told)}

    def gives_it_another_owner(told: Frame) -> bool:
        is_named = any(it.named and it.head not in mine for it in told.playing(Role.SUBJECT))
        return told.verb == "have" and is_named and any(it.head in mine for it in told.playing(Role.OBJECT))

    return any(gives_it_another_owner(it.frame) for it in (fact, *turn.memory.told_with(fact)))


def _answering(found: Sequence[Found]) -> list[Found]:
    return [it for it in found if it.answers]


def _nearest_known(turn: Turn, found: Sequence[Found]) -> Reply | None:
    """Only the business's text is offered so. To be quoted a neighbouring fact of one's own reads as a wrong answer."""
    nearest = max((it for it in found if it.fact.prior), key=lambda it: it.closeness, default=None)
    if nearest is None or nearest.closeness < ON_TOPIC:
        return None
    return Reply(turn.say("document_near", text=of_the_business(turn, nearest.fact.passage)), Kind.UNKNOWN)


def _quoted(turn: Turn, query: Query, question: Frame, answering: Sequence[Found]) -> Checked:
    best = answering[0]
    if best.fact.passage.in_documents:  # It gives way to the responder that cites them, and can say more.
        return Checked(Reply(turn.say("unknown"), Kind.UNKNOWN), chance=0)
    if best.fact.prior:
        given = [best, *_tying(best, answering)]
        text = " ".join(of_the_business(turn, it.fact.passage, query.text) for it in given)
        return Checked(Reply(text, Kind.QUALIFIED), given, best.chance)
    own = [it for it in answering if not it.fact.prior]
    former = [it for it in own if it.fact.valid_until]
    if looks_back(question):
        best = (former or _earlier(turn, own) or own)[0]
        return Checked(Reply(quotation(turn, best, question), Kind.QUALIFIED), [best], best.chance)
    best = next((it for it in own if it not in former and it.ties(best)), best)
    quoted = Checked(Reply(quotation(turn, best, question), Kind.QUALIFIED), [best], best.chance)
    revised = _with_later_word(turn, question, quoted, [best.fact], standing=[it.fact for it in own])
    if revised is not quoted or not (others := _tying(best, [it for it in own if it not in former])):
        return revised
    given = sorted([best, *others], key=lambda it: -it.fact.id)
    return Checked(Reply(" ".join(quotation(turn, it, question) for it in given), Kind.QUALIFIED), given, best.chance)


def _since_it_held(turn: Turn, question: Frame) -> Checked | None:
    """The frames would have answered from a fact that is now history, so what replaced it is given."""
    matches = best_matches(turn.memory, replace(question, tense=Tense.PAST)) if question.gap else []
    former = [it.fact for it in matches if it.fact.valid_until and it.answers and not it.rank]
    changed = _with_later_word(turn, question, Checked(Reply("", Kind.UNKNOWN)), former)
    return changed if changed.quoted else None


def _earlier(turn: Turn, found: Sequence[Found]) -> list[Found]:
    return [it for it in found if turn.memory.changes_to(it.fact)]


def _with_later_word(
    turn: Turn, question: Frame, answer: Checked, facts: Sequence[Fact], standing: Sequence[Fact] = ()
) -> Checked:
    """What may have been outdated is never given alone. A sure change is, if it is among the `standing` answers."""
    own = [it for it in facts if not it.prior][:MOST_CHECKED]
    chains = (turn.memory.changes_to(it) for it in own if not looks_back(question))
    changes = next((it for it in chains if it and it[-1].new not in facts), [])
    if question.tense is Tense.PAST and answer.reply.values:
        changes = [it for it in changes if not it.old.valid_until]  # "Where did I live?" asks for history.
    if not changes:
        return answer
    new = changes[-1].new
    later = Found(new, quote=new.wording, chance=answer.chance, answers=True)
    if all(it.sure for it in changes) and new.wording in {it.wording for it in standing}:
        return Checked(Reply(quotation(turn, later, question), Kind.QUALIFIED), [later], answer.chance)
    old = changes[0].old
    text = turn.say("passage_and_before", passage=quotation(turn, later, question), before=of_the_user(turn, old))
    return replace(answer, reply=Reply(text, Kind.QUALIFIED), quoted=[later, Found(old, quote=old.wording)])


def _tying(best: Found, found: Sequence[Found]) -> list[Found]:
    """To give both is quicker than to ask which is meant, and a user can tell by their headings or their days."""

    def place(it: Found) -> str:
        return it.fact.passage.heading or it.fact.message_id

    room = LONGEST_QUOTE - (0 if best.fact.prior else len(best.quote.split()))
    rivals = (it for it in found if it.ties(best) and it.fact.prior == best.fact.prior and place(it) != place(best))
    return [it for it in rivals if len(it.quote.split()) <= room and it.fact.wording not in best.quote][:1]
