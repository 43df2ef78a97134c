"""A turn: understand, route, respond."""
