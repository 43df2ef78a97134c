"""Trains the reader. Nothing here is in the wheel."""
