from rasa_clarque.language.cues.courtesies import courtesies_among
from rasa_clarque.language.vectors import encoder

POLITE = {
    "i1": ["hello", "hey you", "morning!", "yo"],
    "i2": ["ok bye", "see ya", "gotta go", "cya later"],
    "i3": ["thx", "thanks a bunch", "ta, much appreciated"],
    "i4": ["r u a bot", "is this a real human?", "am I chatting with a computer"],
}
OTHERS = {
    "handoff": ["let me speak to a real person", "human please", "I want an agent"],
    "agree": ["yes", "sure", "ok", "yes thanks"],
    "greeting_card": ["order a greeting card", "send a thank you card", "I need a birthday card"],
    "mood": ["great", "I am very good", "wonderful"],
    "hours": ["are you open", "are you open in the morning", "when do you close"],
}


def test_courtesies_are_known_by_their_examples_and_not_their_names():
    vectors = {name: encoder().encode(texts) for name, texts in (POLITE | OTHERS).items()}
    assert courtesies_among(vectors) == set(POLITE)
