"""Spans of a message: numbers, dates, names and the like."""
