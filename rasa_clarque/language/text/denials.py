"""The grammar's veto on a value or an option that the reader takes as given."""

from collections.abc import Iterable

from rasa_clarque.language.lexicon import function_words


def ends_in_a_denial(lead: Iterable[str]) -> bool:
    """Of the words before a value: "not on", "nor the". "Why not Friday" proposes it."""
    small = function_words("determiner") | function_words("preposition")
    said = [word for word in lead if word not in small]
    return said[-1:] in (["not"], ["neither"], ["nor"]) and function_words("wh").isdisjoint(said[-2:])
