"""The page and the file to label."""

from collections.abc import Sequence
from random import Random

from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE, TRAFFIC
from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.held import IntentChoice
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.evaluation.clusters import clusters_of
from rasa_clarque.evaluation.replay.outcomes import Kind, Replayed, by_tolerance, confusions, tally
from rasa_clarque.evaluation.review.figures import MOST_ROWS
from rasa_clarque.evaluation.review.page import render
from rasa_clarque.evaluation.review.training_data import Example, annotated, training_data
from rasa_clarque.host.intent_judge import IntentJudge
from rasa_clarque.host.intents import question_about

MOST_SHOWN = 500
_HEADER = """\
# A random sample of real messages, under the bot's own guess. Move each wrong one to its intent, or to out_of_scope.
# Names, numbers and addresses have been replaced, but the rest is users' own words.
# Delete only what is private: without its hard messages the sample is not fair. Then move the file to data/.
"""


def page(rows: Sequence[Replayed], judge: IntentJudge, wording: Wording) -> str:
    shown = [row for row in rows if not row.secret]
    distinct = list({row.text: row for row in shown}.values())
    asked = []
    for row in (
        row for row in distinct if row.outcome.kind is Kind.ASKED and row.doubt.decision is not Decision.ACCEPT
    ):
        question = question_about(row.doubt, IntentChoice(""), wording)
        keys = ("button_yes", "button_no") if question.verdict.decision is Decision.CONFIRM else ("button_none",)
        asked.append((row, question.text, [*question.labels, *map(wording.say, keys)]))
    strays = (it.text for it in shown if (it.label == OUT_OF_SCOPE if it.label else it.outcome.kind is Kind.DECLINED))
    return render(
        "replay.html.jinja",
        plugin=tally(rows, lambda row: row.outcome),
        alone=tally(rows, lambda row: row.alone),
        curve=by_tolerance(rows),
        tolerance=judge.rules.tolerance,
        basis=judge.model.saved.basis,
        taught=sum(bool(row.doubt.evidence and row.doubt.evidence.taught) for row in rows),
        confused=confusions(shown)[:MOST_ROWS],
        clusters=clusters_of(strays)[:MOST_ROWS],
        asked=asked,
        overruled=[it for it in distinct if it.outcome.kind is Kind.DECLINED and it.alone.kind is Kind.ACCEPTED],
        wrong=[it for it in distinct if it.label and it.outcome.kind is Kind.ACCEPTED and not it.outcome.has(it.label)],
        most=MOST_SHOWN,
    )


def to_label(rows: Sequence[Replayed], size: int) -> tuple[str, int]:
    """Training data, and how many messages it holds."""
    usable = [row for row in rows if not row.secret and any(map(str.isalnum, row.parsed["text"]))]
    sample = Random(0).sample(usable, min(size, len(usable)))
    examples = (Example(row.text, annotated(row.parsed), _guess(row)) for row in sample)
    return training_data(examples, _HEADER, TRAFFIC), len(sample)


def _guess(row: Replayed) -> str:
    """A label such as `faq` lacks the response, which training needs."""
    guesses = [
        name for name in (*row.outcome.intents, *(it.name for it in row.ranking)) if name.startswith(f"{row.label}/")
    ]
    return next(iter(guesses or ([row.label] if row.label else row.outcome.intents)), OUT_OF_SCOPE)
