"""Frames back to English."""
