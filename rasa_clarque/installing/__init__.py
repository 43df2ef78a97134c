"""Adding the plugin to an existing bot, and checking that it is set up well. Neither imports Rasa."""
