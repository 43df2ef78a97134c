"""A conversation with the example bot that needs every kind of state to come back from the tracker store."""

CONVERSATION = (
    ("pay", "credit card"),  # a question
    ("the credit card", "Your card bill is $310"),  # the intent resumes
    ("the second one", "I've paid half"),  # the host's buttons
    ("send $45 to John", "Park"),  # the host's `which`, in a form
    ("Park", "to John Park?"),
    ("go ahead", "I've sent"),
    ("I will travel tomorrow", "Where"),  # memory's question
    ("to Oslo", "Oslo"),
    ("we were burgled yesterday and I want to claim", "?"),  # a task
    ("800", "800"),
    ("yes", "home team"),
    ("it cost 999,999,999,999 billion", ""),  # more than a store's numbers hold
    ("where will I travel?", "Oslo"),
)


def assert_holds(chat, conversation):
    for text, expected in conversation:
        said = chat.say(text).text
        assert said and expected in said and ".0" not in said, (text, said)
