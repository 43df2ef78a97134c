"""Files each user under a platform. Earlier releases kept no connector for a private chat, so some go by their ids."""

import logging
import re
from collections import Counter, defaultdict

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# An id that a platform could have given is that platform's: else anybody who can post to REST would hear its facts.
_IDS = {
    "slack": r"[UW](?=[A-Z]*\d)[A-Z\d]{8,}(_[CDG]\S+)?",
    "telegram": r"\d{4,14}",
    "telegram-rooms": r"-\d+",
    "facebook": r"\d{15,17}",
    "twilio": r"(whatsapp:)?\+\d{7,15}",
    "botframework": r"29:.+",
    "mattermost": r"(?=.*[g-z])(?=.*\d)[a-z\d]{26}",
    "webexteams": r"Y2lzY29zcGFyaz.+",
    "hangouts-names": r"[A-Z\\]\S*( [A-Z\\]\S*)+",
}
# Several people told these. They are set aside, on a platform that no connector has.
_MIXED = {
    "telegram": "telegram-rooms",
    "rocketchat": "rocketchat-rooms",
    "webexteams": "webexteams-rooms",
    "hangouts": "hangouts-names",
}
_OWN = ("", "rest", "socketio", "callback", "cmdline", "rasa")
_SLACKS_PLACES = "UPDATE clarque_facts SET audience = 'slack:' || audience WHERE owner = :new AND audience <> ''"


def upgrade() -> None:
    connection, audiences, moved = op.get_bind(), defaultdict(list), Counter[str]()
    told = sa.text("SELECT DISTINCT owner, audience FROM clarque_facts WHERE owner LIKE 'user%' ORDER BY audience")
    for owner, audience in connection.execute(told).all():
        audiences[owner].append(audience)
    for owner, heard_in in audiences.items():
        if platform := _by_audience(heard_in) or _by_id(owner.removeprefix("user:")):
            names = {"old": owner, "new": f"user@{platform}{owner.removeprefix('user')}"}
            for table in ("clarque_facts", "clarque_terms", "clarque_tallies"):
                connection.execute(sa.text(f"UPDATE {table} SET owner = :new WHERE owner = :old"), names)
            if platform == "slack":
                connection.execute(sa.text(_SLACKS_PLACES), names)
            moved[platform] += 1
    for platform, users in sorted(moved.items()):
        logging.getLogger("rasa_clarque").warning(
            "The facts of %d sender ids are now filed under %s. If they are not that platform's users, "
            "run `clarque memory move %s CONNECTOR`.",
            *(users, platform, platform),
        )


def _by_audience(audiences: list[str]) -> str:
    """A shared chat named its connector, except on Slack."""
    connectors = (it.partition(":")[0] for it in audiences if ":" in it or it in _MIXED)
    return next((_MIXED.get(it, it) for it in connectors if it not in _OWN), "")


def _by_id(sender: str) -> str:
    return next((platform for platform, pattern in _IDS.items() if re.fullmatch(pattern, sender)), "")
