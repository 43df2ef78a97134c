"""The owner's labels, as the names of a bot's answerers."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from rasa_clarque.ambiguity.intent_rules import FALLBACK, OUT_OF_SCOPE, family, is_out_of_scope
from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.evaluation.replay.logged_messages import Logged

MOST_NAMED = 5


def checked(messages: Sequence[Logged], answerers: Iterable[str], strays: Collection[str] = ()) -> list[Logged]:
    """`strays` are labels that the owner says are out of scope. A slip of the pen must not count as one."""
    known = {it.casefold(): it for name in answerers for it in (name, family(name))}
    known |= {it.casefold(): OUT_OF_SCOPE for it in (*strays, FALLBACK)}
    given = {it.intent for it in messages}
    names = {it: OUT_OF_SCOPE if is_out_of_scope(it) else known.get(it.casefold()) for it in given} | {"": ""}
    if unknown := [it for it in messages if names[it.intent] is None]:
        first, others = unknown[0], sorted({it.intent for it in unknown} - {unknown[0].intent})
        more = f" Nor do {', '.join(map(repr, others[:MOST_NAMED]))}." if others else ""
        raise ClarqueError(
            f"{first.place}: the label {first.intent!r} names none of the bot's intents."
            f"{suggestion(first.intent, known.values())}{more} Correct it, or give `--out-of-scope LABEL`."
        )
    return [replace(it, intent=names[it.intent] or "") for it in messages]
