"""One user's view of the store, for one turn."""


class Memory:
    pass
