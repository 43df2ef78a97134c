"""The owner's system. A test makes it fail, once, by naming a step and a fault in the file `fault`."""

import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent


def query(sql, *values):
    with closing(sqlite3.connect(HERE / "diary.db")) as diary, diary:
        diary.row_factory = sqlite3.Row
        diary.execute("CREATE TABLE IF NOT EXISTS entries (reference PRIMARY KEY, user, type, date, time)")
        return diary.execute(sql, values).fetchall()


def reach(step):
    planned = HERE / "fault"
    if planned.exists() and planned.read_text().startswith(f"{step}:"):
        fault = planned.read_text().partition(":")[2]
        planned.unlink()
        if fault == "raise":
            raise OSError("The diary is down.")
        os.kill(int(fault), signal.SIGKILL)


def free(date, user):
    taken = {row["time"] for row in query("SELECT time FROM entries WHERE date = ? AND user = ?", date, user)}
    return [time for time in ("09:00", "11:00") if time not in taken]


def save(result, user):
    reach("before the write")
    if result["operation"] == "cancel":
        query("DELETE FROM entries WHERE reference = ?", result["reference"])
    else:
        entry = (result["reference"], user, result["type"], result.get("date"), result.get("time"))
        query("REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", *entry)
    reach("after the write")


def lessons(user):
    return query("SELECT * FROM entries WHERE user = ? AND type = 'lesson' ORDER BY rowid DESC", user)
