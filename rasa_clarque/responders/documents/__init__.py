"""Answers from the owner's documents: Alana's Wiki, News and Reddit bots (Curry et al. 2018, sections 3.2.3, 3.3)."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision, weigh
from rasa_clarque.dialogue.held import DOCUMENTS
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import PATIENCE, Picked, settle
from rasa_clarque.language.frames import USER, Mood, Role, Sort
from rasa_clarque.language.generation.realisation import listing
from rasa_clarque.language.message import Act, Gist
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.recall.strength import Found
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.memory.texts.formats import read_folder
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.documents.catalogue import Catalogue, Hit, is_named
from rasa_clarque.responders.documents.summary import MOST_PIECES, pieces
from rasa_clarque.responders.facts.quotations import of_the_business
from rasa_clarque.responders.facts.restatement import query_of
from rasa_clarque.responders.facts.verification import search
from rasa_clarque.responders.tastes import just_told

MORE, WHICH = "more", "document"
LONG_REPLY = 80  # characters: such a reply has had something added already
_NOUNS = (Sort.THING, Sort.PERSON, Sort.GROUP, Sort.PLACE)


class Documents(Responder):
    name = DOCUMENTS

    def __init__(self, folder: Path) -> None:
        read = read_folder(folder)
        for cause in read.unread:
            logging.getLogger(__name__).warning("%s", cause)
        self.catalogue = Catalogue(read.documents)

    def respond(self, turn: Turn) -> Outcome | None:
        parse, cue = turn.parse, turn.parse.topic
        if cue.name == "more" and turn.holder == self.name:
            return turn.reply(turn.say("document_end"), Kind.ACKNOWLEDGE)
        if cue.name == "news" and not cue.about:
            latest = self.catalogue.dated[:MOST_PIECES]
            return self._tell(turn, [_cited(turn, it.entries[0].text, it.source) for it in latest])
        if parse.harm or not (words := terms(cue.about or _request(turn))):
            return None
        hits, best = self._search(turn, words, dated=cue.name == "news")
        if not hits:
            return None
        if all(hit.document.day for hit in hits):
            hits = [max(hits, key=lambda hit: hit.document.day or date.min)]  # Of two reports, the newer stands.
        by_source = {hit.document.source: hit for hit in reversed(hits[:MOST_OPTIONS])}
        verdict = weigh(dict.fromkeys(reversed(by_source), 1.0))
        if verdict.decision is Decision.ACCEPT:
            kind = Kind.QUALIFIED if best and not best.whole else Kind.ANSWER
            told = self._tell(turn, self._summary(turn, hits[0], words), kind)
            return replace(told, chance=best.chance) if told and best else told
        close = [by_source[source] for source in verdict.survivors]
        titles = [hit.document.title for hit in close]
        labels = titles if len({*titles} - {""}) == len(close) else list(verdict.survivors)
        text = turn.say("document_which", options=listing(labels, "or"))
        options = tuple(map(Option, labels, verdict.survivors))
        return turn.ask(
            Question(self.name, WHICH, text, verdict, options, [self._summary(turn, it, words) for it in close])
        )

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        """It holds the rest of a summary, or a summary for each option."""
        parse, reading, choosing = turn.parse, turn.parse.reply, question.gap == WHICH
        if parse.topic.name == "more" and not choosing:
            return self._tell(turn, question.held)
        again = turn.say("entity_which_again", options=listing(question.labels, "or"))
        outcome = settle(
            question,
            reading,
            turn.wording,
            several=True,
            lenient=True,
            patience=PATIENCE if choosing else 1,
            again=again,
        )
        if reading.implied or parse.harm:
            return None
        if isinstance(outcome, Picked) and choosing:
            summaries = [question.held[pick] for pick in outcome.picks]
            return self._tell(turn, summaries[0] if len(summaries) == 1 else [it[0] for it in summaries])
        if parse.topic.name or (reading.rest and parse.for_memory):
            return None
        return self._tell(turn, question.held) if isinstance(outcome, Picked) else turn.unsettled(outcome)

    def follow(self, turn: Turn, outcome: Outcome) -> Outcome | None:
        """A word on something that the user likes, if a document is named for it."""
        words = next((terms(taste.topic) for taste in just_told(turn) if taste.liked), [])
        hits = self.catalogue.headed(words) if words and len(outcome.reply.text) < LONG_REPLY else []
        if len(hits) != 1:
            return None
        return outcome.adding(self._summary(turn, hits[0], words)[0])

    def _search(self, turn: Turn, words: Sequence[str], *, dated: bool) -> tuple[list[Hit], Found | None]:
        """A subject is looked for in the headings, and a question among the passages, whose best is given too."""
        parse, catalogue = turn.parse, self.catalogue
        values = [*parse.phrase, *(value for frame in parse.frames for value in frame.values)]
        named = (value for value in values if value.sort in _NOUNS and value.named and value.role is Role.SUBJECT)
        names = {term for value in named for term in terms(value.told)} & {*words}
        # "Where is my card?" is for no document, and one bare word is a subject only if a heading is just that.
        if len({*words}) == 1 and any(value.whose == USER for value in values):
            return [], None
        subject = not (parse.for_memory or parse.topic.about or parse.asks)
        hits = [it for it in catalogue.headed(words) if it.document.day or not dated]
        hits = [it for it in hits if len(words) > 1 or not subject or is_named(it, words)]
        is_a_subject = not parse.asks or parse.act or any(len(it.section) == 1 or is_named(it, words) for it in hits)
        if (hits and is_a_subject) or (subject and len({*words}) == 1 and not names):
            return hits, None
        found = self._answering(turn, dated=dated)
        return [catalogue[it.fact.passage] for it in found], next(iter(found), None)

    def _answering(self, turn: Turn, *, dated: bool) -> list[Found]:
        """The best passage, and those that do as well. Reports on one matter all do, since the newest will stand."""

        def is_a_report(fact: Fact) -> bool:
            return fact.passage.in_documents and bool(self.catalogue[fact.passage].document.day)

        about = turn.parse.topic.about
        found = (
            turn.memory.recall_text(about, is_a_report if dated else bool) if about else search(turn, query_of(turn))
        )
        found = [it for it in found if it.fact.passage.in_documents and (it.answers or (dated and it.whole))]
        return [it for it in found if it.ties(found[0]) or (is_a_report(it.fact) and is_a_report(found[0].fact))]

    def _summary(self, turn: Turn, hit: Hit, words: Sequence[str]) -> list[str]:
        first, *rest = pieces(hit, words)
        said = [of_the_business(turn, first, turn.parse.text)]
        said += [it.text if it.heading == first.heading else of_the_business(turn, it) for it in rest]
        return [_cited(turn, said[0], hit.document.source), *said[1:]]

    def _tell(self, turn: Turn, summary: Sequence[str], kind: Kind = Kind.ANSWER) -> Outcome | None:
        """The budget is nil inside a host's form, whose own question comes next."""
        if len(summary) < 2 or not turn.budget:
            return turn.reply(summary[0], kind, lock=1) if summary else None
        text = turn.say("document_more", text=summary[0])
        question = Question(self.name, MORE, text, weigh({MORE: 1.0}, confirm=True), held=tuple(summary[1:]))
        return replace(turn.reply(text, kind), state=turn.ask(question).state)


def _request(turn: Turn) -> str:
    """The text, if it asks for something or merely names it. A remark is not looked up."""
    parse = turn.parse
    asks = parse.asks or parse.does(Act.QUESTION, Act.REQUEST) or not parse.framed(Mood.STATEMENT, Mood.UNREAL)
    return parse.text if asks and parse.act in (Gist.NONE, Gist.RECALL, Gist.FOLLOW_UP) and not parse.topic.name else ""


def _cited(turn: Turn, text: str, source: str) -> str:
    return turn.say("document_piece", text=text, source=source)
