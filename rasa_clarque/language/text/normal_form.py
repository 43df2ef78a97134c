"""Typed text to the edited English that the parser was trained on: spelling, short forms and case."""

import re
from functools import cache

from rasa_clarque.language import lexicon
from rasa_clarque.language.lexicon import function_words, is_common, nouns, table, times, verbs
from rasa_clarque.language.text.spelling import corrected
from rasa_clarque.language.text.words import words_of
from rasa_clarque.language.wordlists import word_classes

# A word on its own. One that touches a digit, an @, a slash or an inner dot is part of a code or an address.
_WORD = re.compile(r"(?<![\w@/#'.-])[^\W\d_]+(?:'[a-z]+)?(?![\w@/-]|\.\w)")
_STRESSED_DENIAL = re.compile(r"\b[A-Za-z]+N'T\b")
_PICTURE = re.compile(r"[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]|(?<!\S)(?:[:;=]-?[()DPp/]+|<3|[xX]D)(?!\S)")
# The parser takes the "'s" of "my number's 555 0100" for a possessive.
_BEFORE_A_FIGURE = re.compile(
    r"\b(my (?:\w+ )?(?:number|mobile|phone|email|address))'?s(?= \+?\d| \S+@)", re.IGNORECASE
)
LONGEST_PLACE = 3


def restore(text: str) -> str:
    text = _BEFORE_A_FIGURE.sub(r"\1 is", _PICTURE.sub("", text))
    in_capitals, text = text.isupper(), _STRESSED_DENIAL.sub(lambda found: found[0].lower(), text)
    found = list(_WORD.finditer(text))
    typed = [match[0] for match in found]
    shouted = in_capitals and sum(is_common(word.lower()) for word in typed) > 1
    words = _respelled([word.lower() for word in typed] if shouted else typed)
    uncased = shouted or not any(word[0].isupper() and not word.startswith("I") for word in typed[1:])
    pieces, end = [], 0
    for match, word in zip(found, _cased(words, uncased), strict=True):
        pieces += [text[end : match.start()], word]
        end = match.end()
    return "".join(pieces) + text[end:]


def _respelled(words: list[str]) -> list[str]:
    respelled: list[str] = []
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        short = word.lower() if word.islower() or (not before and word.istitle()) else ""
        spared = before.lower() in nouns("title") or before in words_of("naming")
        if short == "id":  # spaCy takes every "id" for "I'd"
            short, word = "", "I'd" if after and before.lower() in {"", *function_words("discourse")} else "ID"
        if not before and (after.lower() in ("to", "i", "we") or "VBG" in lexicon.verb_forms(after)):
            word = lexicon.paired("without its subject").get(short, word)
        if short in lexicon.paired("opening a clause") and _opens(short, respelled, after.lower()):
            word = lexicon.paired("opening a clause")[short]
        if (short, after) == ("used", "to") and "did" in map(str.lower, respelled[-3:]):
            word = "use"
        if _lacks_an_apostrophe(word, before, after):
            word = f"{word[:-1]}'s"
        respelled.append(written_out().get(short) or (word if spared else corrected(word)))
    return respelled


def _opens(word: str, earlier: list[str], after: str) -> bool:
    """ "Ill be late" and "ok were moving", but not "ill health" or "were you told"."""
    idle, forms = word_classes("fillers")["anywhere"] | function_words("discourse"), lexicon.verb_forms(after)
    if word == "were":
        fits = "VBG" in forms or after in function_words("preposition") | {"off", "not"}
    else:
        fits = "VB" in forms or after in function_words("be") | function_words("do")
    return fits and all(it.lower() in idle for it in earlier)


def _lacks_an_apostrophe(word: str, before: str, after: str) -> bool:
    """ "My dogs name", "annas birthday"."""
    stem = word.lower().removesuffix("s")
    owned = after.lower() in nouns("attribute") or (
        (stem in nouns("kin") or (before.lower() == "my" and lexicon.noun_class(stem) == "person"))
        and after in table("nouns")
        and not lexicon.verb_forms(after)
        and after not in lexicon.closed_words()
    )
    if stem == word.lower() or not owned or lexicon.is_first_name(word.lower()):
        return False
    return lexicon.noun_class(stem) in ("person", "animal") if before.lower() == "my" else _is_name(stem)


def _cased(words: list[str], uncased: bool) -> list[str]:
    cased = list(words)
    for index, word in enumerate(words):
        before = words[index - 1].lower() if index else ""
        after = words[index + 1].lower() if index + 1 < len(words) else ""
        bare = word.removesuffix("'s")
        a_pet = index == 1 and before in ("does", "is", "has", "did", "was") and _goes_on(after)
        a_pet = (a_pet or (before in words_of("naming") and after in ("", "and"))) and _may_be_a_pet(word)
        if word.startswith("i'") or _is_name(bare) or (uncased and (a_pet or _reads_as_name(bare, before, after))):
            cased[index] = cased[index][0].upper() + cased[index][1:]
        for size in range(2, LONGEST_PLACE + 1):
            place = table("places").get(" ".join(words[index : index + size]))
            if place and place[1] != "place" and index + size <= len(words):
                cased[index : index + size] = place[0].split()
    return cased


def _may_be_a_pet(word: str) -> bool:
    """ "Does pepper bite", "a cat called biscuit"."""
    kind = lexicon.noun_class(word) in ("food", "plant", "substance", "animal", "colour") or not is_common(word)
    return kind and word in lexicon.readings(word).get("NOUN", (word,))


def _goes_on(word: str) -> bool:
    """Whether it could follow a question's subject, and is not the rest of it."""
    return bool(word) and (
        word in function_words("article") | {"still"} or bool(lexicon.verb_forms(word)) or not is_common(word)
    )


def _is_name(word: str) -> bool:
    if word in times("weekday") or word in times("month") - words_of("months_that_are_words"):
        return True
    return (lexicon.is_first_name(word) or word in table("places")) and not is_common(word)


def _reads_as_name(word: str, before: str, after: str) -> bool:
    """For a word that is both common and a name: "bill called", "lives in nice"."""
    if word in lexicon.closed_words():
        return False
    if word in table("places") and lexicon.place_scale(word) != "place" and not word.endswith("ing"):
        return before in words_of("before_a_town") and (not after or after in lexicon.closed_words())
    if before in nouns("title") - {"miss"} or (word in words_of("short_titles") and bool(after)):
        return True
    introduced = not before or before in words_of("before_a_name") or lexicon.noun_class(before) == "person"
    introduced = introduced or not verbs("contacting").isdisjoint(lexicon.readings(before).get("VERB", ()))
    follows = not after or bool(lexicon.verb_forms(after)) or after in function_words("preposition") | {"and"}
    return lexicon.is_frequent_name(word) and introduced and follows


@cache
def written_out() -> dict[str, str]:
    return {short: full for full, shorts in word_classes("chat_spellings").items() for short in shorts}
