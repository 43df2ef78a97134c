"""Repairs that parse again, with a word that can be nothing else standing in for a doubtful one."""

from collections.abc import Iterator
from itertools import islice, pairwise

from rasa_clarque.language import lexicon
from rasa_clarque.language.grammar.nouns import is_code
from rasa_clarque.language.grammar.syntax import SIGNED, SUBJECTS, Node, Sentence, is_clause, reparse, root_of
from rasa_clarque.language.lexicon import function_words, pronouns, verb_forms

# A verb that can be nothing else stands in for the doubtful word while the parser tries again.
STAND_INS = {"VB": "choose", "VBZ": "chooses", "VBD": "chose", "VBN": "chosen", "VBG": "choosing"}
LONGEST_REPAIRED = 16
MOST_TRIES = 2
_MODIFYING = ("nummod", "amod", "compound", "appos")


def with_verb_at(sentence: Sentence, position: int, tag: str) -> Sentence | None:
    """The parse in which this word is the main verb, if the parser can find one."""
    again = reparse(sentence, {position: STAND_INS[tag]})
    return again if again[position].parent is None and is_clause(again[position]) else None


def verbiness(word: Node) -> float:
    """How often a word is a verb, judged by how often it takes a verb's endings."""
    lemma, counts = lexicon.readings(word.lower)["VERB"][0], lexicon.frequencies()
    return min(counts.get(lexicon.inflect(lemma, tag), 0) for tag in ("VBD", "VBG")) / counts.get(lemma, 10**9)


def may_end_a_subject(word: Node) -> bool:
    closed = word.lower in function_words("determiner") | function_words("preposition")
    return not (closed or word.is_mark or word.tag == "CC" or word.lower == "'s")


def verb_taken_for_a_noun(sentence: Sentence) -> Sentence | None:
    root = root_of(sentence)
    sound = is_clause(root) and (root.tag != "VBN" or root.child("aux", "auxpass"))
    if sound or len(sentence) > LONGEST_REPAIRED or sentence[0].lower in function_words("preposition"):
        return None
    likeliest = sorted(_possible_verbs(sentence), key=lambda found: -verbiness(found[0]) - found[0].is_verb)
    tries = (with_verb_at(sentence, word.index, tag) for word, tag in islice(likeliest, MOST_TRIES))
    return next(filter(None, tries), None)


def _possible_verbs(sentence: Sentence) -> Iterator[tuple[Node, str]]:
    """Words that agree with the noun before them. In "two train tickets", the last word is not one."""
    words = [word for word in sentence if word.tag != "."]
    for before, word in pairwise(words):
        subject = words[: word.index]
        if not may_end_a_subject(before) or not word.text.islower() or word.lower in lexicon.closed_words():
            continue
        personal = before.lower in pronouns("with a bare verb")
        plural = personal or before.tag in ("NNS", "NNPS") or any(earlier.lower == "and" for earlier in subject)
        definite = personal or before.tag == "PRP" or subject[0].tag in ("DT", "PRP$") or subject[0].text.istitle()
        forms = verb_forms(word.lower)
        tag = "VBD" if "VBD" in forms else "VB" if plural else "VBZ"
        if tag in forms and (definite or plural) and (word is not words[-1] or tag == "VBD" or before.tag == "PRP"):
            yield word, tag


def code_taken_for_another_word(sentence: Sentence) -> Sentence | None:
    """The parser has never seen a code, and by its letters may call it an adjective, a number or a verb."""
    doubtful = (word for word in sentence if word.dep in ("acomp", "ROOT") or not word.is_noun)
    codes = {word.index: "London" for word in doubtful if is_code(word) and word.dep not in _MODIFYING}
    return reparse(sentence, codes) if codes else None


def signed_number(sentence: Sentence) -> Sentence | None:
    """By its sign, the parser may take "-1,200.50" for a dash or a pronoun."""
    lost = (word for word, after in pairwise(sentence) if word.dep in ("punct", "advmod", "dep") or after.text == "%")
    numbers = {word.index: "40" for word in lost if SIGNED.fullmatch(word.text)}
    return reparse(sentence, numbers) if numbers else None


def short_form(sentence: Sentence) -> Sentence | None:
    """ "Needs approx. 3 boxes"."""
    full = {word.index: known for word in sentence if (known := lexicon.paired("short form").get(word.lower))}
    return reparse(sentence, full) if full else None


def numbered_noun_taken_for_a_verb(sentence: Sentence) -> Sentence | None:
    """ "Store 4 stocks hats" is no command, though "order 4 pizzas today" is."""
    if len(sentence) < 4 or sentence[0].dep in SUBJECTS or not may_be_numbered(sentence):
        return None
    verb, after = sentence[2:4]
    if verb.lower in lexicon.closed_words():
        return reparse(sentence, {0: "room"}) if verb.is_verb or verb.tag == "MD" else None
    tag = next((tag for tag in ("VBZ", "VBD") if tag in verb_forms(verb.lower)), "")
    acts = lexicon.noun_class(sentence[0].lower) in ("place", "group") and not after.is_mark
    return reparse(sentence, {0: "room", 2: STAND_INS[tag]}) if tag and acts else None


def may_be_numbered(words: Sentence) -> bool:
    """Whether they start like "shop 3"."""
    return len(words) > 1 and words[1].text[0].isdigit() and words[0].lower in lexicon.table("nouns")


def place_taken_for_a_verb(sentence: Sentence) -> Sentence | None:
    """ "Go to work"."""
    for going, to, place in zip(sentence, sentence[1:], sentence[2:], strict=False):
        heading = going.lemma in lexicon.verbs("going") and going.lower != "going" and to.lower == "to"
        if heading and place.is_verb and place.lower in lexicon.nouns("bare place") and not place.child("dobj"):
            return reparse(sentence, {place.index: "school"})
    return None


def verb_in_a_list(sentence: Sentence) -> Sentence | None:
    """In "baked bread, made soup and left", nothing is "made soup"."""
    root = root_of(sentence)
    lost = {
        word.index: STAND_INS["VBD"]
        for before, word in zip(sentence[root.index :], sentence[root.index + 1 :], strict=False)
        if before.lower in (",", "and") and word.dep == "amod" and "VBD" in verb_forms(word.lower)
    }
    return reparse(sentence, lost) if lost and root.tag == "VBD" and root.lemma != "be" else None
