"""Answers from the owner's documents: Alana's Wiki, News and Reddit bots (Curry et al. 2018, sections 3.2.3, 3.3)."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision, weigh
from rasa_clarque.dialogue.held import DOCUMENTS
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import PATIENCE, Picked, settle
from rasa_clarque.language.cues.acts import Act
from rasa_clarque.language.frames import BOT, USER, Mood, Sort
from rasa_clarque.language.generation.realisation import listing
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.documents.formats import read_folder
from rasa_clarque.responders.documents.index import Hit, Index, headed
from rasa_clarque.responders.documents.summary import MOST_PIECES, pieces
from rasa_clarque.responders.tastes import just_told

MORE, WHICH = "more", "document"
LONG_REPLY = 80  # characters: such a reply has had something added already
_NOUNS = (Sort.THING, Sort.PERSON, Sort.GROUP, Sort.PLACE)


class Documents(Responder):
    name = DOCUMENTS

    def __init__(self, folder: Path) -> None:
        self._index = Index(read_folder(folder))

    def respond(self, turn: Turn) -> Outcome | None:
        parse, cue = turn.parse, turn.parse.topic
        if cue.name == "more" and turn.holder == self.name:
            return turn.reply(turn.say("document_end"), Kind.ACKNOWLEDGE)
        if cue.name == "news" and not cue.about:
            latest = self._index.dated[:MOST_PIECES]
            return self._tell(turn, [_cited(turn, it.sections[0].sentences[0], it.source) for it in latest])
        if parse.harm or not (words := terms(cue.about or _request(turn))):
            return None
        if not (hits := self._search(turn, words, dated=cue.name == "news")):
            return None
        if all(hit.document.day for hit in hits):
            hits = [min(hits, key=lambda hit: hit.place)]  # Of two reports, the newer stands.
        by_source = {hit.document.source: hit for hit in hits}
        verdict = weigh({source: hit.score for source, hit in by_source.items()})
        if verdict.decision is Decision.ACCEPT:
            return self._tell(
                turn, self._summary(turn, hits[0], words), Kind.ANSWER if hits[0].whole else Kind.QUALIFIED
            )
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
        hits = self._index.search(words, [words]) if words and len(outcome.reply.text) < LONG_REPLY else []
        if len(hits) != 1 or not headed(hits[0].document, hits[0].section) >= {*words}:
            return None
        return outcome.adding(self._summary(turn, hits[0], words)[0])

    def _search(self, turn: Turn, words: Sequence[str], *, dated: bool) -> list[Hit]:
        """By the names, else by the noun phrases, else by any of the words. A name is never given up."""
        parse = turn.parse
        values = [*parse.phrase, *(value for frame in parse.frames for value in frame.values)]
        nouns = [value for value in values if value.sort in _NOUNS and not value.pronoun]
        names = {term for value in nouns if value.named for term in terms(value.told)} & {*words}
        phrases = {term for value in nouns for term in terms(value.told)} & {*words}
        hits = self._index.search(words, [names] if names else [phrases, ()], dated=dated)
        personal = any({USER, BOT} & {value.whose} or value.head == BOT for value in values)
        if len({*words}) > 1 or (names and not personal):
            return hits
        # One common word is a subject only where a heading says so, and "where is my card?" is for no document.
        hits = [hit for hit in hits if not personal and words[0] in headed(hit.document, hit.section)]
        if parse.for_memory or parse.topic.about:
            return hits
        return [hit for hit in hits if [words[0]] in (terms(hit.document.title), terms(hit.section.heading))]

    def _summary(self, turn: Turn, hit: Hit, words: Sequence[str]) -> list[str]:
        first, *rest = pieces(hit, words, self._index.weight)
        first = first if hit.whole else turn.say("document_near", text=first)
        return [_cited(turn, first, hit.document.source), *rest]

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
    return parse.text if asks and parse.act in ("", "recall", "follow_up") and not parse.topic.name else ""


def _cited(turn: Turn, text: str, source: str) -> str:
    return turn.say("document_piece", text=text, source=source)
