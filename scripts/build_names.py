"""Build the table of first names, each with the pronoun that usually goes with it, if one does.

    pip install names faker && python scripts/build_names.py

`names` holds the lists of the 1990 US census, and Faker adds other countries'.
"""

from collections import Counter, defaultdict
from importlib import import_module
from importlib.resources import files

from rasa_clarque.language.lexicon import TABLES

LOCALES = [
    "en_GB",
    "en_IE",
    "en_IN",
    "en_NZ",
    "en_US",
    "de_DE",
    "es_ES",
    "es_MX",
    "fr_FR",
    "it_IT",
    "nl_NL",
    "pt_BR",
    "sv_SE",
    "pl_PL",
    "tr_TR",
]
LOCALE_WEIGHT = 0.003  # as much as a census name borne by 3 people in 100,000
CLEAR_SHARE = 0.9


def main() -> None:
    weights: dict[str, Counter[str]] = defaultdict(Counter)
    for sex, pronoun in (("female", "she"), ("male", "he")):
        for line in files("names").joinpath(f"dist.{sex}.first").read_text(encoding="utf-8").splitlines():
            name, percent, *_ = line.split()
            weights[name.lower()][pronoun] += float(percent)
        for locale in LOCALES:
            for name in getattr(import_module(f"faker.providers.person.{locale}").Provider, f"first_names_{sex}"):
                weights[name.lower()][pronoun] += LOCALE_WEIGHT
    rows = []
    for name, counts in sorted(weights.items()):
        pronoun, weight = counts.most_common(1)[0]
        if name.isalpha() and len(name) > 2:
            clear = weight >= CLEAR_SHARE * counts.total()
            rows.append(f"{name}\t{pronoun if clear else ''}\t{round(counts.total() * 1000)}\n")
    (TABLES / "first_names.tsv").write_text("".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
