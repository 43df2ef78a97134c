"""Times of day, read as 18:30. "At 8" keeps both its readings, so that the bot can ask."""

from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.patterns import compiled, tables
from rasa_clarque.language.values.value_rules import Meaning, Said

WAKING_HOURS = range(7, 22)
SMALL_HOURS = range(5)

_PART_OF_DAY = r"(?<!good )\b{part_of_day}\b"


def time(said: Said) -> Meaning:
    minute = _count(said["minute"].lstrip("oh -") or said["late_minute"])
    if said["by"] or said["minutes"]:
        minute = (said.meaning("part_of_hour", "by") or _count(said["minutes"])) * (
            said.meaning("direction", "way") or 1
        )
    is_before_noon = (
        minute < 0 and _count(said["hour"]) == 12 and tables()["part_of_day"].get(said["part"]) == "morning"
    )
    hours = [12] if is_before_noon else _hours(said)  # "quarter to 12 in the morning"
    moments = (divmod((hour * 60 + minute) % 1440, 60) for hour in hours if minute < 60)
    return Meaning(tuple(f"{hour:02}:{minute:02}" for hour, minute in moments))


def _hours(said: Said) -> list[int]:
    if said["named_hour"]:
        return [said.meaning("named_hour")]
    hour = _count(said["hour"])
    early, late = hour % 12, hour % 12 + 12
    if hour > 24:
        return []
    if said["half"]:
        # In "9 to 5pm" the half of the day is that of the 5.
        is_late = said["half"].startswith("p") != (bool(said["until"]) and early > _count(said["until"]) % 12)
        return [early, late] if hour > 12 and not is_late else [late if is_late else early]
    if hour > 12 or (said["hour"].startswith("0") and not said["part"]):
        return [hour]
    part = tables()["part_of_day"].get(said["part"] or _nearest_part(said))
    if part in (None, "midday"):
        return [each for each in (early, late) if each in WAKING_HOURS]
    return [early if part == "morning" or (part == "night" and early in SMALL_HOURS) else late]


def _nearest_part(said: Said) -> str:
    around = said.before + said.match[0].lower() + said.after
    middle = len(said.before) + len(said.match[0]) / 2
    parts = compiled(_PART_OF_DAY).finditer(around)
    return min(((abs(sum(part.span()) / 2 - middle), part[0]) for part in parts), default=(0, ""))[1]


def _count(said: str) -> int:
    return int(number_in(said) or 0)


READERS = (time,)
