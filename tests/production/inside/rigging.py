"""Rasa imports this for its connector. It also lets a message make one of the plugin's steps raise."""

import os

from rasa.core.channels.slack import SlackInput

from rasa_clarque.components import carried_ontology, policy
from rasa_clarque.host.intent_judge import IntentJudge


class LoopbackSlack(SlackInput):
    """Rasa's own connector, which has no setting for the address of Slack's API."""

    def get_output_channel(self, channel=None, thread_id=None):
        output = super().get_output_channel(channel, thread_id)
        output.client.base_url = os.environ["SLACK_API"]
        return output


def rig(module, name, word):
    sound = getattr(module, name)

    def faulty(*given, **named):
        if word in (read := str(given[isinstance(module, type)])):  # A method is first given its object.
            raise KeyError(read)
        return sound(*given, **named)

    setattr(module, name, faulty)


rig(carried_ontology, "understand", "brokenextractor")
rig(IntentJudge, "opinion", "brokendetector")
rig(policy, "route", "brokenpolicy")
