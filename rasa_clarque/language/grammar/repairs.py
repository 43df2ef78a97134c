"""Repairs to parses that are wrong in ways that short sentences invite."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from rasa_clarque.language import lexicon
from rasa_clarque.language.lexicon import function_words, verb_forms
from rasa_clarque.language.syntax import Sentence, Word, reparse, root_of

# A verb that can be nothing else stands in for the doubtful word while the parser tries again.
STAND_INS = {"VB": "choose", "VBZ": "chooses", "VBD": "chose", "VBN": "chosen", "VBG": "choosing"}
SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
LONGEST_REPAIRED = 16
MOST_TRIES = 2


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


def is_clause(verb: Word) -> bool:
    return (verb.is_verb or verb.tag == "MD") and verb.child(*SUBJECTS) is not None


def with_verb_at(sentence: Sentence, position: int, tag: str) -> Sentence | None:
    """The parse in which this word is the main verb, if the parser can find one."""
    again = reparse(sentence, {position: STAND_INS[tag]})
    return again if again[position].parent is None and is_clause(again[position]) else None


def verbiness(word: Word) -> float:
    """How often a word is a verb, judged by how often it takes a verb's endings."""
    lemma, counts = lexicon.readings(word.lower)["VERB"][0], lexicon.frequencies()
    return min(counts.get(lexicon.inflect(lemma, tag), 0) for tag in ("VBD", "VBG")) / counts.get(lemma, 10**9)


def may_end_a_subject(word: Word) -> bool:
    closed = word.lower in function_words("determiner") | function_words("preposition") | {"and", "or", "'s"}
    return not closed and not word.is_mark


def _verb_taken_for_a_noun(sentence: Sentence) -> Sentence | None:
    root = root_of(sentence)
    sound = is_clause(root) and (root.tag != "VBN" or root.child("aux", "auxpass"))
    if sound or len(sentence) > LONGEST_REPAIRED or sentence[0].lower in function_words("preposition"):
        return None
    likeliest = sorted(_possible_verbs(sentence), key=lambda found: -verbiness(found[0]) - found[0].is_verb)
    tries = (with_verb_at(sentence, word.index, tag) for word, tag in islice(likeliest, MOST_TRIES))
    return next(filter(None, tries), None)


def _possible_verbs(sentence: Sentence) -> Iterator[tuple[Word, str]]:
    """Words that agree with the noun before them. In "two train tickets", the last word is not one."""
    words = [word for word in sentence if word.tag != "."]
    for before, word in pairwise(words):
        subject = words[: word.index]
        if not may_end_a_subject(before) or not word.text.islower() or word.lower in lexicon.closed_words():
            continue
        personal = before.lower in ("i", "we", "you", "they")
        plural = personal or before.tag in ("NNS", "NNPS") or any(earlier.lower == "and" for earlier in subject)
        definite = personal or before.tag == "PRP" or subject[0].tag in ("DT", "PRP$") or subject[0].text.istitle()
        forms = verb_forms(word.lower)
        tag = "VBD" if "VBD" in forms else "VB" if plural else "VBZ"
        if tag in forms and (definite or plural) and (word is not words[-1] or tag == "VBD" or before.tag == "PRP"):
            yield word, tag


def _name_taken_for_another_word(sentence: Sentence) -> Sentence | None:
    """ "Bill left" reads as a command, and "lives in Nice" as praise."""
    names = {
        word.index: "Anna" if lexicon.is_frequent_name(word.lower) else "London"
        for word in sentence
        if word.text.istitle()
        and not word.is_noun
        and word.lower not in lexicon.closed_words()
        and (lexicon.is_frequent_name(word.lower) or lexicon.place_scale(word.lower))
    }
    if not names:
        return None
    again = reparse(sentence, names)
    for index in names:
        again[index].lemma = again[index].lower
    return again


def _phrase_under_an_adverb(sentence: Sentence) -> Sentence | None:
    """In "went back to the garden", the place belongs to the verb."""
    moved = [
        (phrase, word.parent)
        for word in sentence
        if word.dep in ("advmod", "prt", "npadvmod") and word.parent and word.parent.is_verb
        for phrase in word.having("prep")
        if f"{word.lower} {phrase.lower}" not in function_words("place preposition") | {"prior to", "out of"}
        and phrase.lower != "of"
    ]
    for phrase, verb in moved:
        phrase.attach(verb, "prep")
    return sentence if moved else None


def _time_taken_for_an_object(sentence: Sentence) -> Sentence | None:
    """In "bought a camera last week", the time belongs to the verb and not to the camera."""
    moved = False
    for word in sentence:
        pointed = any(child.lower in lexicon.times("relative") | {"every"} for child in word.children)
        timely = word.lower in ("today", "tomorrow", "yesterday", "tonight") or (
            pointed and lexicon.is_time(word.lemma)
        )
        if not timely or word.dep not in ("dobj", "npadvmod", "appos", "nmod") or not word.parent:
            continue
        verb: Word | None = word.parent
        while verb and not verb.is_verb:
            verb = verb.parent
        if verb and word.index > word.parent.index and (verb is not word.parent or word.dep == "dobj"):
            word.attach(verb, "npadvmod")
            moved = True
    return sentence if moved else None


def _particle_taken_for_a_preposition(sentence: Sentence) -> Sentence | None:
    """In "turned on the oven", nothing is on the oven."""
    for word in sentence:
        verb, thing = word.parent, word.child("pobj")
        follows = verb is not None and word.index == verb.index + 1 and verb.lemma in lexicon.verbs("switching")
        linked = follows and word.dep == "prep" and word.lower in ("on", "off")
        if verb and thing and linked and not lexicon.is_time(thing.lemma):
            word.dep = "prt"
            thing.attach(verb, "dobj")
            return sentence
    return None


def _adverb_taken_for_a_preposition(sentence: Sentence) -> Sentence | None:
    """ "Where did I live before?"."""
    lone = [word for word in sentence if word.lower == "before" and not word.children and word.dep in ("prep", "prt")]
    for word in lone:
        word.dep = "advmod"
    return sentence if lone else None


def _place_taken_for_a_verb(sentence: Sentence) -> Sentence | None:
    """ "Go to work"."""
    for going, to, place in zip(sentence, sentence[1:], sentence[2:], strict=False):
        heading = going.lemma in lexicon.verbs("going") and going.lower != "going" and to.lower == "to"
        if heading and place.is_verb and place.lower in lexicon.nouns("bare place") and not place.child("dobj"):
            return reparse(sentence, {place.index: "school"})
    return None


def _verb_in_a_list(sentence: Sentence) -> Sentence | None:
    """In "baked bread, made soup and left", nothing is "made soup"."""
    root = root_of(sentence)
    lost = {
        word.index: STAND_INS["VBD"]
        for before, word in zip(sentence[root.index :], sentence[root.index + 1 :], strict=False)
        if before.lower in (",", "and") and word.dep == "amod" and "VBD" in verb_forms(word.lower)
    }
    return reparse(sentence, lost) if lost and root.tag == "VBD" and root.lemma != "be" else None


def _unlabelled_verb(sentence: Sentence) -> Sentence | None:
    """The parser's label of last resort, on a verb that follows a comma, is a list of verbs."""
    listed = [
        word
        for before, word in pairwise(sentence)
        if word.dep == "dep" and before.text == "," and word.parent and word.is_verb and word.tag == word.parent.tag
    ]
    for word in listed:
        word.dep = "conj"
    return sentence if listed else None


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


def _subject_taken_for_an_adverb(sentence: Sentence) -> Sentence | None:
    """ "This morning is beautiful", "Ida and Ben bought a kettle"."""
    root = root_of(sentence)
    noun = root.child("npadvmod")
    finite = root.tag in ("VBZ", "VBD", "VBP") or (root.is_verb and root.child("aux"))
    if not finite or is_clause(root) or not noun or noun.index > root.index:
        return None
    if root.lemma != "be" and (lexicon.is_time(noun.lemma) or not noun.is_noun):
        return None
    noun.dep = "nsubj"
    return sentence


def _verb_after_an_aside(sentence: Sentence) -> Sentence | None:
    """In "Ivan, my landlord, called", nobody is called anything."""
    root = root_of(sentence)
    verb = root.child("acl")
    if not (verb and root.is_noun and root.child("appos") and verb.tag in ("VBD", "VBZ")):
        return None
    verb.attach(None, "ROOT")
    root.attach(verb, "nsubj")
    return sentence


def _address_in_pieces(sentence: Sentence) -> Sentence | None:
    """ "Flat 2, 17 King's Road, Leeds" is one value, and no list."""
    root = root_of(sentence)
    subject, rest = root.child("nsubj"), [word for word in sentence[root.index + 1 :] if word.tag != "."]
    stated = subject is not None and subject.lemma == "address" and root.lemma == "be"
    lived_at = root.lemma in lexicon.verbs("living") and bool(rest) and rest[0].lower == "at"
    parts = rest[1:] if lived_at else rest
    plain = all(not word.is_verb and word.dep not in ("neg", "advmod", "prep", "cc") for word in parts)
    if not ((stated or lived_at) and plain and any(word.text == "," for word in parts)):
        return None
    head = next((word for word in parts if word.lower in lexicon.nouns("street")), parts[-1])
    head.attach(*((rest[0], "pobj") if lived_at else (root, "attr")))
    for word in parts:
        if word is not head:
            word.attach(head, "punct" if word.is_mark else "dep")
    return sentence


def _number_parted_from_its_noun(sentence: Sentence) -> Sentence | None:
    """ "In room twelve last night"."""
    for noun, number, after in zip(sentence, sentence[1:], sentence[2:], strict=False):
        bare = noun.dep == "pobj" and noun.lower in lexicon.nouns("numbered") and not noun.child("det")
        if bare and number.tag == "CD" and number.parent is not noun and after.tag != "NNS":
            for child in list(number.children):
                child.attach(number.parent, number.dep)
            number.attach(noun, "nummod")
            return sentence
    return None


def _subject_in_two(sentence: Sentence) -> Sentence | None:
    """ "My ticket ID is" has one subject."""
    for first, second in pairwise(sentence):
        if first.dep == second.dep == "nsubj" and first.parent is second.parent and first.is_noun and second.is_noun:
            for child in list(first.children):
                child.attach(second, child.dep)
            first.attach(second, "compound")
            return sentence
    return None


def _subject_under_an_auxiliary(sentence: Sentence) -> Sentence | None:
    """In "I do like olives", it is the liking that is mine."""
    root = root_of(sentence)
    subject = next(filter(None, (auxiliary.child("nsubj") for auxiliary in root.having("aux"))), None)
    if subject is None or is_clause(root):
        return None
    subject.attach(root, "nsubj")
    return sentence


def _weekdays_taken_for_a_name(sentence: Sentence) -> Sentence | None:
    """ "On Mondays" is no place."""
    plurals = {f"{day}s" for day in lexicon.times("weekday")}
    days = [word for word in sentence if word.lower in plurals and word.lemma in plurals]
    for word in days:
        word.tag, word.lemma, word.entity = "NNS", word.lower[:-1], "DATE"
    return sentence if days else None


REPAIRS = (
    Repair("subject under an auxiliary", _subject_under_an_auxiliary),
    Repair("weekdays taken for a name", _weekdays_taken_for_a_name),
    Repair("subject in two", _subject_in_two),
    Repair("number parted from its noun", _number_parted_from_its_noun),
    Repair("address in pieces", _address_in_pieces),
    Repair("subject taken for an adverb", _subject_taken_for_an_adverb),
    Repair("verb after an aside", _verb_after_an_aside),
    Repair("verb in a list with no label", _unlabelled_verb),
    Repair("place taken for a verb", _place_taken_for_a_verb),
    Repair("verb in a list taken for an adjective", _verb_in_a_list),
    Repair("particle taken for a preposition", _particle_taken_for_a_preposition),
    Repair("adverb taken for a preposition", _adverb_taken_for_a_preposition),
    Repair("name taken for another word", _name_taken_for_another_word),
    Repair("verb taken for a noun", _verb_taken_for_a_noun),
    Repair("phrase under an adverb", _phrase_under_an_adverb),
    Repair("time taken for an object", _time_taken_for_an_object),
)
