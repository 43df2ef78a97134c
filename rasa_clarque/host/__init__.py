"""The host bot's intents, forms, buttons, lists and channels, as plain functions."""
