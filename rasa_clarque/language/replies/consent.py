"""Consent is a whitelist: a yes or a pick counts only when every word of the reply is accounted for."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from rasa_clarque.language import lexicon
from rasa_clarque.language.cues.acts import Act, Cue, Stance
from rasa_clarque.language.replies.mentions import mention
from rasa_clarque.language.replies.option_labels import Label
from rasa_clarque.language.replies.reading import Hitch, Reading, ReadingKind
from rasa_clarque.language.replies.terms import OPENERS, Clause, Term, clauses_of, terms_of
from rasa_clarque.language.text.words import key
from rasa_clarque.language.wordlists import phrase_at, word_classes

MOST_WARM_WORDS = 3  # that only the learnt cues vouch for
_UNSETTLING = ("hedge", "correction", "inquiry", "time")


def hitch_in(
    clauses: Sequence[Clause], reading: Reading, labels: Sequence[Label], asked: str, cues: Sequence[Cue]
) -> Hitch | None:
    """`asked` is the question. A reply may repeat its words and its values."""
    if reading.kind not in (ReadingKind.YES, ReadingKind.PICK) and _only_waits(clauses, cues):
        return Hitch.WAIT
    if reading.kind in (ReadingKind.NO, ReadingKind.NONE, ReadingKind.CANCEL):
        # The "no" of "yes if there is no fee" refuses nothing.
        agrees = clauses and clauses[0].words[0].is_("yes", "approval")
        return Hitch.CONDITION if agrees and any(has_condition(it.words) for it in clauses) else None
    picked = [labels[pick] for pick in reading.picks]
    said_yes = reading.kind is ReadingKind.YES or any(word.is_("yes") for it in picked for word in it.words)
    echoes = {_key(word) for word in terms_of(asked)}
    if not said_yes:  # To name another option is no echo.
        echoes -= {_key(word) for it in labels if it not in picked for word in it.keys}
    found = {hitch for clause in clauses for hitch in _hitches(clause, reading, labels, picked, echoes, cues)}
    if reading.kind is ReadingKind.OTHER or (picked and not said_yes and not _waits_last(clauses, labels)):
        found.discard(Hitch.WAIT)
    if said_yes and asked and not seeks_consent(asked):
        found -= {Hitch.QUESTION, Hitch.LEFTOVER}
    return next((hitch for hitch in Hitch if hitch in found), None)


def seeks_consent(asked: str) -> bool:
    """ "Shall I book it?" does, and "Any allergies?" does not."""
    clauses = clauses_of(asked)
    question = next((clause for clause in reversed(clauses) if clause.mark == "?"), None)
    said = _words(list(dropwhile(lambda word: word.is_(*OPENERS), question.words))) if question else []
    return not (said and phrase_at(said, 0, _listed("informing"))) or bool(_places(said, "consenting"))


def is_polar(asked: str) -> bool:
    """Whether a yes would answer it. "Can you describe it?" wants more."""
    question = next((clause for clause in reversed(clauses_of(asked)) if clause.mark == "?"), None)
    if question is None:
        return {"yes", "no"} <= {*_words(terms_of(asked))}
    said = _words(question.words)
    for_words = said[:2] in (["can", "you"], ["could", "you"]) and not _places(said[3:], "consenting")
    return not (for_words or question.has("asking") or (question.has("or") and "no" not in said))


def has_condition(words: Sequence[Term]) -> bool:
    said = _words(words)
    return any(not at or said[at - 1] not in _listed("wondering") for at in _places(said, "conditional"))


def _hitches(
    clause: Clause,
    reading: Reading,
    labels: Sequence[Label],
    picked: Sequence[Label],
    echoes: set[str],
    cues: Sequence[Cue],
) -> Iterator[Hitch]:
    cue = next((cue for cue in reversed(cues) if cue.start <= clause.words[0].start), None)
    pointing = ((found := picked and mention(clause.words, labels, None)) and found.words) or ()
    loose = [word for word in clause.words if word not in pointing and not _is_accounted(word, picked, echoes)]
    if has_condition(clause.words) and not clause.asks:
        yield Hitch.CONDITION
    # "What is my balance?" is a way to pick "See my balance".
    picks_by_asking = pointing and not loose and clause.has("speaker") and len(picked[0].keys) > 1
    if (clause.asks and not picks_by_asking) or (loose and clause.mark == "?"):
        yield Hitch.QUESTION
    elif _waits(clause.words):
        yield Hitch.WAIT
    elif loose and reading.kind is not ReadingKind.UNSURE and not _is_warmth(clause, loose, cue):
        learnt = {Stance.WAIT: Hitch.WAIT, Stance.ONLY_IF: Hitch.CONDITION}
        yield (
            learnt.get(cue.stance, Hitch.LEFTOVER)
            if cue and cue.stance and reading.kind is ReadingKind.YES
            else Hitch.LEFTOVER
        )


def _is_accounted(word: Term, picked: Sequence[Label], echoes: set[str]) -> bool:
    if _key(word) in echoes or any(label.match(word)[0] for label in picked):
        return True
    if word.number or word.is_(*_UNSETTLING):
        return False
    return not word.content or word.text in _listed("doing") | _listed("warmth")


def _is_warmth(clause: Clause, loose: Sequence[Term], cue: Cue | None) -> bool:
    """Words that the cues take for part of the yes, and that stand in no place where a value would."""
    if not cue or cue.stance is not Stance.YES or cue.act not in (Act.REPLY, Act.CHAT) or clause.has("contrast"):
        return False
    governed = any(word.is_("preposition") for word in clause.words[: clause.words.index(loose[-1])])
    valued = any(word.number or word.is_(*_UNSETTLING) or lexicon.is_first_name(word.text) for word in loose)
    return len(loose) <= MOST_WARM_WORDS and not (governed or valued)


def _only_waits(clauses: Sequence[Clause], cues: Sequence[Cue]) -> bool:
    """ "Hang on, let me find my card" does. "Wait, make it Friday" and "how long is the wait?" do not."""
    words = [word for clause in clauses for word in clause.words]
    if any(clause.asks or clause.has("correction", "time", "cardinal", "cancel") for clause in clauses):
        return False
    learnt = bool(cues) and all(cue.stance is Stance.WAIT for cue in cues)
    phrases = {word for phrase in _listed("waiting") for word in phrase.split()}
    bare = not any(word.content and word.text not in phrases for word in words)
    twice = len(_places(_words(words), "waiting")) > 1
    brief = len(clauses) == 1 and _places(_words(words), "waiting")[:1] == [0] and sum(it.content for it in words) < 2
    return learnt or (_waits(words) and (bare or twice or brief))


def _waits(words: Sequence[Term]) -> bool:
    said = _words([word for word in words if not word.is_("yes")])  # "cannot wait" is a yes
    return bool(_places(said, "waiting"))


def _waits_last(clauses: Sequence[Clause], labels: Sequence[Label]) -> bool:
    """ "Red, no wait, blue" has made up its mind."""
    words = [word for clause in clauses for word in clause.words]
    named = [at for at, word in enumerate(words) if word.number or any(label.match(word)[0] for label in labels)]
    return _waits(words[max(named, default=-1) + 1 :])


def _places(said: Sequence[str], name: str) -> list[int]:
    starts = (at for at in range(len(said)) if phrase_at(said, at, _listed(name)))
    return [at for at in starts if not phrase_at(said, at, _listed("polite"))]


def _words(terms: Sequence[Term]) -> list[str]:
    return [word for term in terms for word in term.text.split()]


def _key(word: Term) -> str:
    return word.number or (word.text if word.is_("irregular past") or word.text.endswith("ed") else key(word.text))


def _listed(name: str) -> frozenset[str]:
    return word_classes("consent")[name]
