"""The example bot's actions. The one import below registers the plugin's."""

import rasa_clarque.actions  # noqa: F401
