"""The first step of a turn: text to a Parse. It runs in Rasa's NLU pipeline, and uses no database."""

from dataclasses import replace

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.cues.expressions import act_in
from rasa_clarque.language.cues.harm import harm_in
from rasa_clarque.language.cues.sentiment import sentiment
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.grammar.extraction import frames_in, phrase_in
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.importance import doubt_about, is_plain
from rasa_clarque.language.lexicon import function_words
from rasa_clarque.language.replies import read_reply
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, Problem, clean
from rasa_clarque.language.text.keywords import keywords
from rasa_clarque.language.text.problems import problem_in


def understand(text: str, state: State) -> Parse:
    parse = _read(text, state)
    if not (harm := harm_in(parse.text or text)):
        return parse
    frames = (replace(it, mood=Mood.UNREAL) if it.mood is Mood.STATEMENT else it for it in parse.frames)
    return replace(parse, harm=harm, frames=tuple(frames), phrase=(), keywords={}, doubt=None)


def _read(text: str, state: State) -> Parse:
    if len(text) > MOST_CHARACTERS:
        return Parse("", Problem.TOO_LONG)
    problem = problem_in(text := clean(text))
    if problem in (Problem.EMPTY, Problem.SECRET):
        return Parse("", problem)
    question = state.question
    reading = read_reply(text, question.labels, last=question.last) if question else None
    act, about = ("", "") if problem else act_in(text)
    parse = Parse(text, problem, act=act, reading=reading)
    if act and about.partition(" ")[0].lower() in function_words("wh"):
        about += "?"  # "forget where I live"
    return _with_frames(parse, about) if about else parse


def _with_frames(parse: Parse, text: str) -> Parse:
    doc = annotate(text)
    frames, feeling = frames_in(doc), round(sentiment(text), 2)
    has_clause = any(frame.mood is not Mood.COMMAND for frame in frames)
    parse = replace(parse, frames=frames, phrase=() if has_clause else phrase_in(doc), sentiment=feeling)
    last = next((frame for frame in reversed(frames) if is_plain(frame)), None)
    if last is None:
        return parse
    important = keywords(doc)
    return replace(parse, keywords=important, doubt=doubt_about(last, important))
