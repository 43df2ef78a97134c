def times():
    return ["06:30", "12:30", "17:45"]
