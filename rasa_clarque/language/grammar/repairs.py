"""Repairs to parses that are wrong in ways that short sentences invite, in the order in which they are tried."""

from collections.abc import Callable
from dataclasses import dataclass

from rasa_clarque.language.grammar import relinking, reparsing
from rasa_clarque.language.syntax import Sentence, is_clause, reparse, root_of


@dataclass(frozen=True)
class Repair:
    name: str
    mend: Callable[[Sentence], Sentence | None]


def repaired(sentence: Sentence) -> tuple[Sentence, tuple[str, ...]]:
    fired = []
    for repair in REPAIRS:
        if mended := repair.mend(sentence):
            sentence = mended
            fired.append(repair.name)
    return sentence, tuple(fired)


def halves(sentence: Sentence) -> list[Sentence]:
    """In "Ann lives in Oslo and Ben lives in Bern", the parser may join Ben to Oslo. Each half parses well alone."""
    for verb in sentence:
        joint = next((word.index for word in reversed(sentence[2 : verb.index]) if word.lower in ("and", "but")), 0)
        between = sentence[joint + 1 : verb.index]
        orphan = verb.tag in ("VBZ", "VBD", "VBP") and verb.dep in ("ROOT", "conj") and not is_clause(verb)
        if orphan and joint and between and between[-1].is_noun and not any(word.is_verb for word in between):
            parts = [reparse([*sentence[:joint], sentence[-1]]), reparse(sentence[joint + 1 :])]
            parts = [repaired(part)[0] for part in parts]
            if all(is_clause(root_of(part)) for part in parts):
                return [parts[0], *halves(parts[1])]
    return [sentence]


REPAIRS = (
    Repair("code taken for another word", reparsing.code_taken_for_another_word),
    Repair("anymore under a noun", relinking.anymore_under_a_noun),
    Repair("subject under an auxiliary", relinking.subject_under_an_auxiliary),
    Repair("weekdays taken for a name", relinking.weekdays_taken_for_a_name),
    Repair("subject in two", relinking.subject_in_two),
    Repair("number parted from its noun", relinking.number_parted_from_its_noun),
    Repair("names after a colon", relinking.names_after_a_colon),
    Repair("address in pieces", relinking.address_in_pieces),
    Repair("subject taken for an adverb", relinking.subject_taken_for_an_adverb),
    Repair("verb after an aside", relinking.verb_after_an_aside),
    Repair("verb in a list with no label", relinking.unlabelled_verb),
    Repair("place taken for a verb", reparsing.place_taken_for_a_verb),
    Repair("verb in a list taken for an adjective", reparsing.verb_in_a_list),
    Repair("particle taken for a preposition", relinking.particle_taken_for_a_preposition),
    Repair("adverb taken for a preposition", relinking.adverb_taken_for_a_preposition),
    Repair("name taken for another word", reparsing.name_taken_for_another_word),
    Repair("verb taken for a noun", reparsing.verb_taken_for_a_noun),
    Repair("noun taken for a verb", relinking.noun_taken_for_a_verb),
    Repair("time under an adjective", relinking.time_under_an_adjective),
    Repair("phrase under an adverb", relinking.phrase_under_an_adverb),
    Repair("time taken for an object", relinking.time_taken_for_an_object),
)
