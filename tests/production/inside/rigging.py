"""Rasa imports this for its connector. It also lets a message make one of the plugin's steps raise."""

import os

from rasa.core.channels.slack import SlackInput

from rasa_clarque.components import ontology, policy
from rasa_clarque.host import intent_judge


class LoopbackSlack(SlackInput):
    """Rasa's own connector, which has no setting for the address of Slack's API."""

    def get_output_channel(self, channel=None, thread_id=None):
        output = super().get_output_channel(channel, thread_id)
        output.client.base_url = os.environ["SLACK_API"]
        return output


def rig(module, name, word):
    sound = getattr(module, name)

    def faulty(first, *rest):
        if word in str(first):
            raise KeyError(str(first))
        return sound(first, *rest)

    setattr(module, name, faulty)


rig(ontology, "understand", "brokenextractor")
rig(intent_judge, "judge", "brokendetector")
rig(policy, "route", "brokenpolicy")
