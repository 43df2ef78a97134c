"""Custom actions of the lettings bot."""
