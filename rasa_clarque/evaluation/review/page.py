"""The review as one HTML page, which holds no script and loads nothing."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, timezone
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rasa_clarque.engine.settings import Settings
from rasa_clarque.evaluation.review.figures import figures_of
from rasa_clarque.evaluation.review.graph_picture import Drawing, draw
from rasa_clarque.evaluation.review.lead_figures import Results
from rasa_clarque.evaluation.review.shadow_sides import sides
from rasa_clarque.evaluation.review.transcripts import CLOSING, LEFT
from rasa_clarque.evaluation.review.visits import Visit
from rasa_clarque.files import read_yaml
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.owners import platforms_of
from rasa_clarque.memory.store.sql import Store, user_owner

FOLDER = Path(__file__).parent
MOST_TURNS, MOST_FACTS, MOST_LISTED = 100, 20, 20


def page(visits: Sequence[Visit], settings: Settings, most: int, examples: Mapping[str, Sequence[str]]) -> str:
    """The figures count every visit, and the `most` worst are shown. `examples` are the bot's, by intent."""
    results, database = Results(visits, examples), Database(settings.store)
    worst = results.worst(most)
    return render(
        "page.html.jinja",
        results=results,
        sides=sides(visits),
        figures=figures_of([visit.conversation for visit in visits]),
        shown=[(visit, _graph(database, visit.conversation.sender, settings)) for visit in worst],
        anchors={visit: f"conversation-{number}" for number, visit in enumerate(worst, 1)},
        most_listed=max(most, MOST_LISTED),
        outcomes=(*CLOSING, LEFT),
        most_turns=MOST_TURNS,
        most_facts=MOST_FACTS,
    )


def render(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(FOLDER), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return environment.get_template(template).render(explanations=read_yaml(FOLDER / "explanations.yml"), **values)


def _graph(database: Database, user: str, settings: Settings) -> Drawing | None:
    with database.transaction() as connection:
        stores = [Store(connection, user_owner(user, platform)) for platform in platforms_of(connection, user)]
        facts = [fact for store in stores for fact in store.oldest_first() if not fact.valid_until]
    if settings.retention_days:
        oldest = datetime.now(timezone.utc) - timedelta(days=settings.retention_days)
        facts = [fact for fact in facts if fact.told_at > oldest]
    return draw([fact.frame for fact in facts[-MOST_FACTS:]]) if facts else None
