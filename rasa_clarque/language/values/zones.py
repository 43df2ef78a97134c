"""The time zone that is named after a time: "3pm EST", "15:00 UTC+2", "nine London time"."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# People write EST all year round, so a name stands for a place and not for an offset.
_NAMES = {
    "America/New_York": ("est", "edt", "et", "eastern"),
    "America/Chicago": ("cst", "cdt", "ct", "central"),
    "America/Denver": ("mst", "mdt", "mt", "mountain"),
    "America/Los_Angeles": ("pst", "pdt", "pt", "pacific"),
    "America/Anchorage": ("akst", "akdt"),
    "Pacific/Honolulu": ("hst",),
    "Europe/London": ("bst", "uk"),
    "Europe/Paris": ("cet", "cest"),
    "Europe/Athens": ("eet", "eest"),
    "Europe/Moscow": ("msk",),
    "Africa/Johannesburg": ("sast",),
    "Asia/Kolkata": ("ist",),
    "Asia/Singapore": ("sgt",),
    "Asia/Hong_Kong": ("hkt",),
    "Asia/Tokyo": ("jst",),
    "Asia/Seoul": ("kst",),
    "Australia/Perth": ("awst",),
    "Australia/Sydney": ("aest", "aedt"),
    "Pacific/Auckland": ("nzst", "nzdt"),
}
_ZONES = {name: zone for zone, names in _NAMES.items() for name in names}
_UNIVERSAL = re.compile(r"\W*((?:utc|gmt)(?: ?([+-]) ?(1[0-4]|0?\d)(?::? ?([0-5]\d))?)?)\b")
_NAMED = re.compile(rf"\W*(({'|'.join(_ZONES)})(?: (?:standard |daylight )?time)?)\b")
_OF_A_CITY = re.compile(r"\W*((\w+(?: \w+)?) time)\b")


def zone_opening(text: str) -> tuple[str, tzinfo] | None:
    """The zone that a lower-case text begins with, and the words that name it."""
    if found := _UNIVERSAL.match(text):
        offset = timedelta(hours=int(found[3] or 0), minutes=int(found[4] or 0))
        return found[1], timezone(-offset if found[2] == "-" else offset)
    if found := _NAMED.match(text):
        return found[1], ZoneInfo(_ZONES[found[2]])
    found = _OF_A_CITY.match(text)
    return (found[1], ZoneInfo(_cities()[found[2]])) if found and found[2] in _cities() else None


def is_local(named: str, zone: tzinfo, now: datetime) -> bool:
    """Whether it is the zone of `now` by one of its own names, or keeps the same time all year."""
    moments = [now + timedelta(days=days) for days in range(0, 365, 91)]
    if any(named.upper() == it.tzname() for it in moments):
        return True
    return all(it.astimezone(zone).utcoffset() == it.utcoffset() for it in moments)


def place_of(now: datetime) -> str:
    return str(now.tzinfo).rpartition("/")[2].replace("_", " ")


@cache
def _cities() -> dict[str, str]:
    return {name.rpartition("/")[2].replace("_", " ").lower(): name for name in sorted(available_timezones())}
