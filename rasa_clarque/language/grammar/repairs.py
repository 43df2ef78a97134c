"""Repairs to parses that are wrong in ways that short sentences invite, in the order in which they are tried."""

from collections.abc import Callable
from contextlib import suppress

from rasa_clarque.language.grammar import addresses, stand_ins, tree_repairs
from rasa_clarque.language.grammar.rules import Rule
from rasa_clarque.language.grammar.syntax import OutOfParsesError, Sentence, is_clause, reparse, root_of


def repaired(sentence: Sentence) -> tuple[Sentence, tuple[str, ...]]:
    fired = []
    for repair in RULES:
        with suppress(OutOfParsesError):
            if mended := repair.apply(sentence):
                sentence = mended
                fired.append(repair.name)
    return sentence, tuple(fired)


def halves(sentence: Sentence) -> list[Sentence]:
    """In "Ann lives in Oslo and Ben lives in Bern", the parser may join Ben to Oslo. Each half parses well alone."""
    for verb in sentence:
        if verb.tag not in ("VBZ", "VBD", "VBP") or verb.dep not in ("ROOT", "conj") or is_clause(verb):
            continue
        joint = next((word.index for word in reversed(sentence[2 : verb.index]) if word.lower in ("and", "but")), 0)
        between = sentence[joint + 1 : verb.index]
        if joint and between and between[-1].is_noun and not any(word.is_verb for word in between):
            with suppress(OutOfParsesError):
                parts = [repaired(reparse(it))[0] for it in ([*sentence[:joint], sentence[-1]], sentence[joint + 1 :])]
                if all(is_clause(root_of(part)) for part in parts):
                    return [parts[0], *halves(parts[1])]
    return [sentence]


RULES: tuple[Rule[Callable[[Sentence], Sentence | None]], ...] = (
    Rule("code taken for another word", stand_ins.code_taken_for_another_word),
    Rule("signed number taken for another word", stand_ins.signed_number),
    Rule("abbreviation taken for another word", stand_ins.short_form),
    Rule("numbered noun taken for a verb", stand_ins.numbered_noun_taken_for_a_verb),
    Rule("street address", addresses.street_address),
    Rule("anymore under a noun", tree_repairs.anymore_under_a_noun),
    Rule("subject under an auxiliary", tree_repairs.subject_under_an_auxiliary),
    Rule("weekdays taken for a name", tree_repairs.weekdays_taken_for_a_name),
    Rule("subject in two", tree_repairs.subject_in_two),
    Rule("number parted from its noun", tree_repairs.number_parted_from_its_noun),
    Rule("names after a colon", tree_repairs.names_after_a_colon),
    Rule("address in pieces", addresses.address_in_pieces),
    Rule("subject taken for an adverb", tree_repairs.subject_taken_for_an_adverb),
    Rule("verb after an aside", tree_repairs.verb_after_an_aside),
    Rule("verb in a list with no label", tree_repairs.unlabelled_verb),
    Rule("place taken for a verb", stand_ins.place_taken_for_a_verb),
    Rule("verb in a list taken for an adjective", stand_ins.verb_in_a_list),
    Rule("particle taken for a preposition", tree_repairs.particle_taken_for_a_preposition),
    Rule("adverb taken for a preposition", tree_repairs.adverb_taken_for_a_preposition),
    Rule("verb taken for a noun", stand_ins.verb_taken_for_a_noun),
    Rule("noun taken for a verb", tree_repairs.noun_taken_for_a_verb),
    Rule("time under an adjective", tree_repairs.time_under_an_adjective),
    Rule("phrase under an adverb", tree_repairs.phrase_under_an_adverb),
    Rule("time taken for an object", tree_repairs.time_taken_for_an_object),
)
