"""The owner's description of a domain: types, words and instances, and the episodes that they give."""
