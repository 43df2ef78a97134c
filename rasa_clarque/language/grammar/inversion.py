"""Puts a question back in the order of a statement.

The parser saw few questions in training. Their word order is simple, though, so it is undone here, and the
statement that results is parsed and read by the same rules as any other.
"""

from dataclasses import replace

from rasa_clarque.language import lexicon
from rasa_clarque.language.grammar.stand_ins import may_be_numbered, may_end_a_subject, verbiness, with_verb_at
from rasa_clarque.language.grammar.syntax import Node, Sentence, reparse
from rasa_clarque.language.lexicon import function_words, paired, prepositions, pronouns, verb_forms, verbs


def is_auxiliary(word: Node) -> bool:
    return any(word.lower in function_words(kind) for kind in ("be", "do", "have", "modal"))


def uninverted(words: Sentence, *, subject_may_be_asked: bool) -> Sentence | None:
    """`words` start with the auxiliary. `None`: no subject follows it, so the question asks for one."""
    size = 2 if len(words) > 1 and words[1].lower in ("not", "n't") else 1
    front, rest = [_written_out(word) for word in words[:size]], words[size:]
    if not rest or (subject_may_be_asked and _starts_a_predicate(front[0], rest)):
        return None
    auxiliary = front[0].lower
    if found := _main_verb(auxiliary, rest):
        position, tag = found
        end = position
        while end > 1 and (rest[end - 1].tag == "RB" or rest[end - 1].lower in ("not", "ever")):
            end -= 1
        while following := _participle_after(rest, position):
            position, tag = position + 1, following
        return with_verb(rest[:end] + front + rest[end:], position + size, tag)
    if auxiliary not in function_words("be"):
        return None
    # What is asked for is the complement, so the last word of "what is my wifi SSID?" is none.
    whole = subject_may_be_asked and all(word.is_noun or word.tag in ("DT", "PRP$", "POS") for word in rest)
    end = len(rest) if whole and not lexicon.is_time(rest[-1].lower) else _subject_length(rest)
    return reparse(rest[:end] + front + rest[end:])


def with_verb(words: Sentence, position: int, tag: str) -> Sentence:
    parsed = reparse(words)
    if parsed[position].is_verb and parsed[position].parent is None:
        return parsed
    return with_verb_at(parsed, position, tag) or parsed


def _participle_after(words: Sentence, position: int) -> str:
    """The tag of the verb that "be" or "have" is only an auxiliary to: "been recovering", "being copied"."""
    if position + 1 == len(words) or words[position].lower not in verbs("before a participle"):
        return ""
    tags = ("VBN",) if words[position].lower in ("have", "being") else ("VBN", "VBG")
    return next((tag for tag in tags if tag in verb_forms(words[position + 1].lower)), "")


def _written_out(word: Node) -> Node:
    return replace(word, text=paired("auxiliary in full").get(word.lower, word.lower), spaced=True)


def _starts_a_predicate(auxiliary: Node, rest: Sentence) -> bool:
    word = rest[0]
    if may_be_numbered(rest) and (
        auxiliary.lower in function_words("do") or any("VB" in verb_forms(it.lower) for it in rest[2:3])
    ):
        return False
    if word.lower in pronouns("subject") or word.lower in function_words("determiner") or word.text[0].isupper():
        return False
    if auxiliary.lower in function_words("be"):
        return word.is_verb or word.tag in ("IN", "RB", "TO") or (word.tag == "JJ" and word.dep != "amod")
    return word.is_verb or word.tag == "RB" or (auxiliary.tag == "MD" and not word.is_noun)


def _main_verb(auxiliary: str, rest: Sentence) -> tuple[int, str] | None:
    copula = auxiliary in function_words("be")
    tags = ("VBG", "VBN") if copula else ("VBN",) if auxiliary in function_words("have") else ("VB",)
    possible = []
    for position, word in enumerate(rest[1:], start=1):
        before = rest[position - 1]
        tag = next((tag for tag in tags if tag in verb_forms(word.lower)), "")
        ends = may_end_a_subject(before) or (position == 1 and before.lower in function_words("pointing"))
        if (
            tag
            and ends
            and not word.text[0].isupper()
            and (word.is_verb or not copula or before.lower in pronouns("subject"))
        ):
            possible.append((position, tag))
        if rest[0].lower in pronouns("subject") and word.tag != "RB" and word.lower != "else":
            break
    tagged = (found for found in possible if rest[found[0]].is_verb)
    return next(tagged, None) or max(possible, key=lambda found: verbiness(rest[found[0]]), default=None)


def _subject_length(rest: Sentence) -> int:
    """After "is": where does the subject end? "the shop | open", "my landlord | Greta", "the key to the shed |"."""
    if rest[0].lower in pronouns("subject"):
        return 1
    seen_a_noun = False
    for position, word in enumerate(rest):
        name = word.text[0].isupper()
        if word.tag in ("POS", "HYPH", "CC") or word.lower in prepositions("within a noun"):
            seen_a_noun = False
        elif seen_a_noun:
            last_name = (
                name and not rest[position - 1].text[0].isupper() and all(w.text[0].isupper() for w in rest[position:])
            )
            timely = lexicon.is_time(word.lower) and word.lower in lexicon.times("adverb")
            if last_name or timely or not (word.is_noun or name or word.tag == "CD"):
                return position
        else:
            seen_a_noun = (
                word.is_noun or name or word.tag == "CD" or (word.lower in ("this", "that") and word.dep != "det")
            )
    return len(rest)
