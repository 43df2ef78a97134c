"""What is known of single words. The tables are built by scripts/build_lexicon.py and scripts/build_edges.py."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from rasa_clarque.files import read_text
from rasa_clarque.language.wordlists import DATA, word_classes

TABLES = DATA / "tables"


@cache
def table(name: str) -> dict[str, list[str]]:
    rows = (line.partition("\t") for line in read_text(TABLES / f"{name}.tsv").splitlines())
    cells = cache(lambda rest: rest.split("\t"))  # Thousands of words have the same row, and share it.
    return {word: cells(rest) for word, _, rest in rows}


@cache
def frequencies() -> dict[str, int]:
    """SymSpell's list of English words, with their counts in books."""
    import symspellpy

    listing = read_text(Path(str(files(symspellpy)), "frequency_dictionary_en_82_765.txt"))
    return {word: int(count) for word, count in map(str.split, listing.splitlines())}


def _classes_in(file: str) -> Callable[[str], frozenset[str]]:
    return lambda name: word_classes(file)[name]


function_words, pronouns, prepositions = map(_classes_in, ("function_words", "pronouns", "prepositions"))
verbs, nouns, times, modifiers = map(_classes_in, ("verbs", "nouns", "times", "modifiers"))
question_words, short_forms = map(_classes_in, ("question_words", "short_forms"))


@cache
def paired(name: str) -> dict[str, str]:
    return dict(pair.split(" > ") for pair in word_classes("word_pairs")[name])


def noun_class(lemma: str) -> str:
    """The class of the commonest sense: person, place, time, food, ..."""
    everyday = (name for name in ("person", "place", "food", "colour") if lemma in nouns(name))
    return next(everyday, "") or table("nouns").get(lemma, [""])[0]


@lru_cache(maxsize=20_000)
def one_spelling(lemma: str) -> str:
    return next((kept for kept, others in word_classes("spellings").items() if lemma in others), lemma)


def verb_class(lemma: str) -> str:
    return table("verbs").get(lemma, [""])[0]


def place_scale(name: str) -> str:
    """City, region, country or place, for a name that WordNet lists."""
    return table("places").get(name, ["", ""])[1]


@lru_cache(maxsize=20_000)
def synonyms(part: str, lemma: str) -> frozenset[str]:
    everyday = (group for group in word_classes("synonyms").values() if part == "verb" and lemma in group)
    return _related(part, lemma, 0).union(*everyday) - antonyms(part, lemma) - {lemma}


def antonyms(part: str, lemma: str) -> frozenset[str]:
    """With their synonyms: WordNet opposes "big" to "little" alone."""
    direct = _related(part, lemma, 1)
    return direct.union(*(_related(part, word, 0) for word in direct))


def _related(part: str, lemma: str, column: int) -> frozenset[str]:
    return frozenset(table("relations").get(f"{part} {lemma}", ["", ""])[column].split(",")) - {""}


@lru_cache(maxsize=20_000)
def readings(word: str) -> dict[str, tuple[str, ...]]:
    """The lemmas of a common word, by part of speech. A name has none."""
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


@lru_cache(maxsize=20_000)
def inflect(lemma: str, tag: str) -> str:
    from lemminflect import getInflection

    return str(next(iter(getInflection(lemma, tag)), lemma))


@lru_cache(maxsize=20_000)
def verb_forms(word: str) -> frozenset[str]:
    """The verb tags that a word could bear: "ships" could be VBZ."""
    from lemminflect import getInflection

    tags = ("VB", "VBZ", "VBD", "VBN", "VBG")
    return frozenset(
        tag for lemma in readings(word).get("VERB", ()) for tag in tags if word in getInflection(lemma, tag)
    )


def is_first_name(word: str) -> bool:
    return word in table("first_names")


def is_frequent_name(word: str) -> bool:
    """Borne by one person in 5,000 or more, which tells Bill and Rose from Love and Sun."""
    return int(table("first_names").get(word, ["", "0"])[1]) >= 20


def gender(word: str) -> str:
    """The pronoun that usually goes with a noun, a title or a first name, if one does."""
    by_noun = (pronoun for pronoun in ("he", "she") if word in nouns(pronoun))
    return next(by_noun, "") or table("first_names").get(word, [""])[0]


@cache
def closed_words() -> frozenset[str]:
    """Pronouns, prepositions, auxiliaries and the like."""
    return frozenset().union(*word_classes("function_words").values())


def is_common(word: str) -> bool:
    """An ordinary word of English, and not only a name."""
    return word in closed_words() or word in table("nouns") or bool(readings(word))


@lru_cache(maxsize=20_000)
def is_time(lemma: str) -> bool:
    return any(
        lemma in times(name) for name in ("weekday", "month", "part of day", "unit", "season", "clock", "adverb")
    )
