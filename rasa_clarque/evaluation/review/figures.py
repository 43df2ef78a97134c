"""How often the bot asked, what came of it, and where to look first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED
from rasa_clarque.evaluation.review.transcripts import LEFT, Asked, Conversation

MOST_ROWS = 8
UNHEEDED = ("ignored", LEFT)


@dataclass(frozen=True)
class Group:
    name: str
    questions: Sequence[Asked]

    def ending(self, *outcomes: str) -> int:
        return sum(question.outcome in outcomes for question in self.questions)

    @property
    def answered(self) -> int:
        return self.ending("picked", "answered")

    @property
    def unheeded(self) -> int:
        return self.ending(*UNHEEDED)

    @property
    def picks(self) -> list[tuple[str, int]]:
        return Counter(question.choice for question in self.questions if question.choice).most_common()


@dataclass(frozen=True)
class Figures:
    conversations: int
    messages: int
    all: Group
    gaps: Sequence[Group]
    confused: Sequence[Group]
    ignored: Sequence[Group]


def figures_of(conversations: Sequence[Conversation]) -> Figures:
    questions = [question for conversation in conversations for question in conversation.questions]
    unheeded = [group for group in _grouped(questions, lambda it: it.text) if group.unheeded]
    return Figures(
        len(conversations),
        sum(len(conversation.turns) for conversation in conversations),
        Group("all", questions),
        _grouped(questions, lambda it: it.trace.gap)[:MOST_ROWS],
        _grouped(questions, _rivals)[:MOST_ROWS],
        sorted(unheeded, key=lambda group: -group.unheeded)[:MOST_ROWS],
    )


def _grouped(questions: Iterable[Asked], name_of: Callable[[Asked], str]) -> list[Group]:
    """The largest first. A question with no name is in no group."""
    groups = defaultdict(list)
    for question in questions:
        groups[name_of(question)].append(question)
    return sorted((Group(name, each) for name, each in groups.items() if name), key=lambda it: -len(it.questions))


def _rivals(question: Asked) -> str:
    """The two likeliest intents: those offered first, or the one to confirm and its nearest rival."""
    trace = question.trace
    if trace.gap != "intent" or not trace.options or trace.test == ALWAYS_CONFIRMED:
        return ""
    names = list(dict.fromkeys([*trace.options, *(candidate.name for candidate in trace.candidates)]))[:2]
    return " / ".join(sorted(names)) if len(names) == 2 else ""
