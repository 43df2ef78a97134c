"""The ambiguity test, and the numbers that feed it."""
