"""What a search of 10,000 documents adds to a turn, against the time of one spaCy parse of the message.

    python benchmarks/documents.py

The documents are generated from English words, drawn as often as they occur in books. Two bots hear the same
questions, turn about, and one has the documents. It exits 1 if the search takes longer than the parse.
"""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from rasa_clarque import Clarque
from rasa_clarque.language.lexicon import frequencies, noun_class
from rasa_clarque.language.model import english

DOCUMENTS, QUESTIONS = 10_000, 400
WORDS, WEIGHTS = list(frequencies()), list(accumulate(frequencies().values()))
chance = random.Random(1)


def prose() -> str:
    return " ".join(" ".join(chance.choices(WORDS, cum_weights=WEIGHTS, k=15)).capitalize() + "." for _ in range(5))


def seconds(work: Callable[..., object], *given: str) -> float:
    start = time.process_time()
    work(*given)
    return time.process_time() - start


if __name__ == "__main__":
    nouns = [word for word in WORDS[:6000] if noun_class(word)]
    titles = [" ".join(chance.sample(nouns, 2)) for _ in range(DOCUMENTS)]
    plain = Clarque()
    with tempfile.TemporaryDirectory() as folder:
        for number, title in enumerate(titles):
            sections = "".join(f"\n\n## {chance.choice(nouns)}\n\n{prose()}" for _ in range(2))
            Path(folder, f"{number}.md").write_text(f"# {title}\n\n{prose()}{sections}", encoding="utf-8")
        start = time.process_time()
        searching = Clarque(documents=folder)
    print(f"indexing {DOCUMENTS} documents of 230 words: {time.process_time() - start:.0f} s")
    asked = [f"What do you know about the {title}?" for title in titles[: QUESTIONS // 2]]
    asked += ["Does the {} have a {} for the {}?".format(*chance.sample(nouns[:100], 3)) for _ in range(QUESTIONS // 2)]
    answered = sum(searching.reply(text, text).kind != plain.reply(text, text).kind for text in asked)
    added, parse = [], []
    for number, text in enumerate(asked):
        added.append(seconds(searching.reply, str(number), text) - seconds(plain.reply, str(number), text))
        parse.append(seconds(english(), text))
    search, one_parse = 1000 * statistics.mean(added), 1000 * statistics.mean(parse)
    print(f"the documents had something for {answered} of {len(asked)} questions")
    print(f"added: {search:.2f} ms; a parse: {one_parse:.2f} ms; ratio {search / one_parse:.2f}")
    sys.exit(search > one_parse)
