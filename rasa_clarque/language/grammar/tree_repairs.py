"""Repairs that move a word within the tree."""

from itertools import pairwise

from rasa_clarque.language import lexicon
from rasa_clarque.language.grammar.nouns import is_code, is_name
from rasa_clarque.language.grammar.syntax import Node, Sentence, is_clause, root_of
from rasa_clarque.language.lexicon import function_words, prepositions


def phrase_under_an_adverb(sentence: Sentence) -> Sentence | None:
    """In "went back to the garden", the place belongs to the verb."""
    moved = [
        (phrase, word.parent)
        for word in sentence
        if word.dep in ("advmod", "prt", "npadvmod") and word.parent and word.parent.is_verb
        for phrase in word.having("prep")
        if f"{word.lower} {phrase.lower}" not in function_words("place preposition") | prepositions("led by an adverb")
        and phrase.lower != "of"
    ]
    for phrase, verb in moved:
        phrase.attach(verb, "prep")
    return sentence if moved else None


def time_taken_for_an_object(sentence: Sentence) -> Sentence | None:
    """In "bought a camera last week", the time belongs to the verb and not to the camera."""
    moved = False
    for word in sentence:
        pointed = any(child.lower in lexicon.times("relative") | {"every"} for child in word.children)
        timely = word.lower in lexicon.times("named day") or (pointed and lexicon.is_time(word.lemma))
        if not timely or word.dep not in ("dobj", "npadvmod", "appos", "nmod") or not word.parent:
            continue
        verb: Node | None = word.parent
        while verb and not verb.is_verb:
            verb = verb.parent
        if verb and word.index > word.parent.index and (verb is not word.parent or word.dep == "dobj"):
            word.attach(verb, "npadvmod")
            moved = True
    return sentence if moved else None


def particle_taken_for_a_preposition(sentence: Sentence) -> Sentence | None:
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


def adverb_taken_for_a_preposition(sentence: Sentence) -> Sentence | None:
    """ "Where did I live before?"."""
    lone = [word for word in sentence if word.lower == "before" and not word.children and word.dep in ("prep", "prt")]
    for word in lone:
        word.dep = "advmod"
    return sentence if lone else None


def unlabelled_verb(sentence: Sentence) -> Sentence | None:
    """The parser's label of last resort, on a verb that follows a comma, is a list of verbs."""
    listed = [
        word
        for before, word in pairwise(sentence)
        if word.dep == "dep" and before.text == "," and word.parent and word.is_verb and word.tag == word.parent.tag
    ]
    for word in listed:
        word.dep = "conj"
    return sentence if listed else None


def subject_taken_for_an_adverb(sentence: Sentence) -> Sentence | None:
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


def verb_after_an_aside(sentence: Sentence) -> Sentence | None:
    """In "Ivan, my landlord, called", nobody is called anything."""
    root = root_of(sentence)
    verb = root.child("acl")
    if not (verb and root.is_noun and root.child("appos") and verb.tag in ("VBD", "VBZ")):
        return None
    verb.attach(None, "ROOT")
    root.attach(verb, "nsubj")
    return sentence


def number_parted_from_its_noun(sentence: Sentence) -> Sentence | None:
    """ "In room twelve last night", "booked flight R32 yesterday"."""
    for noun, number, after in zip(sentence, sentence[1:], [*sentence[2:], None], strict=False):
        bare = noun.dep in ("pobj", "dobj") and noun.lower in lexicon.nouns("numbered") and not noun.child("det")
        numbered = bare and (number.tag == "CD" or is_code(number)) and not (after and after.tag == "NNS")
        if numbered and number.parent is not noun and noun not in number.subtree():
            for child in list(number.children):
                child.attach(number.parent, number.dep)
            number.attach(noun, "nummod")
            return sentence
    return None


def names_after_a_colon(sentence: Sentence) -> Sentence | None:
    """In "I have three brothers: Al, Bo and Cy", the names say who the brothers are."""
    for noun, colon, name in zip(sentence, sentence[1:], sentence[2:], strict=False):
        beside = noun.parent is not None and name.parent is noun.parent and name.dep in ("dobj", "attr")
        if colon.text == ":" and noun.is_noun and is_name(name) and beside:
            noun.dep = name.dep
            colon.attach(noun, "punct")
            name.attach(noun, "appos")
            return sentence
    return None


def anymore_under_a_noun(sentence: Sentence) -> Sentence | None:
    """In "I don't like sailing anymore", it is the liking that has ended."""
    word = next((word for word in sentence if word.lower == "anymore"), None)
    noun = word.parent if word else None
    if not (word and noun and noun.parent and noun.parent.is_verb) or (noun.is_verb and noun.dep != "dobj"):
        return None
    word.attach(noun.parent, "advmod")
    noun.dep = "dobj" if noun.dep == "xcomp" else noun.dep
    return sentence


def subject_in_two(sentence: Sentence) -> Sentence | None:
    """ "My ticket ID is" has one subject."""
    for first, second in pairwise(sentence):
        if first.dep == second.dep == "nsubj" and first.parent is second.parent and first.is_noun and second.is_noun:
            for child in list(first.children):
                child.attach(second, child.dep)
            first.attach(second, "compound")
            return sentence
    return None


def subject_under_an_auxiliary(sentence: Sentence) -> Sentence | None:
    """In "I do like olives", it is the liking that is mine."""
    root = root_of(sentence)
    subject = next(filter(None, (auxiliary.child("nsubj") for auxiliary in root.having("aux"))), None)
    if subject is None or is_clause(root):
        return None
    subject.attach(root, "nsubj")
    return sentence


def weekdays_taken_for_a_name(sentence: Sentence) -> Sentence | None:
    """ "On Mondays" is no place."""
    plurals = {f"{day}s" for day in lexicon.times("weekday")}
    days = [word for word in sentence if word.lower in plurals and word.lemma in plurals]
    for word in days:
        word.tag, word.lemma, word.entity = "NNS", word.lower[:-1], "DATE"
    return sentence if days else None


def time_under_an_adjective(sentence: Sentence) -> Sentence | None:
    """In "the rent is due Friday", the time belongs to the verb."""
    for word in sentence:
        quality = word.parent
        follows = quality and quality.dep == "acomp" and word.index > quality.index and word.dep == "npadvmod"
        if quality and follows and lexicon.is_time(word.lemma.lower()):
            word.attach(quality.parent, "npadvmod")
            return sentence
    return None


def noun_taken_for_a_verb(sentence: Sentence) -> Sentence | None:
    """ "I eat gluten" ends like a participle, but there is no such verb."""
    for word in sentence:
        verb = word.parent
        alone = word.is_verb and not word.children and word.dep in ("advcl", "xcomp", "ccomp", "acomp")
        noun = alone and lexicon.noun_class(word.lower) and "VERB" not in lexicon.readings(word.lower)
        if verb and noun and verb.is_verb and verb.lemma != "be" and word.index == verb.index + 1:
            word.tag, word.lemma, word.dep = "NN", word.lower, "dobj"
            return sentence
    return None
