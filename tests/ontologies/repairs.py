from datetime import time


async def free(date):
    return [] if date == "2031-03-19" else ["9:00", time(10, 30), "15:00"]


def stock(item, quantity):
    return "We have only 9 left." if (item, quantity > 9) == ("pump", True) else None
