"""Custom actions of the hotel bot."""
