"""The parts that a config.yml names. Only this package imports Rasa."""

from rasa_clarque.components.connectors import Hangouts, Mattermost, RocketChat, Slack, Teams, Telegram, Webex
from rasa_clarque.components.detector import AmbiguityDetector
from rasa_clarque.components.extractor import FrameExtractor
from rasa_clarque.components.featurizer import SentenceFeaturizer
from rasa_clarque.components.importer import ClarqueImporter, ClarqueMultiProjectImporter
from rasa_clarque.components.monitor import MetricsEndpoint
from rasa_clarque.components.policy import ClarificationPolicy

__all__ = [
    "AmbiguityDetector",
    "ClarificationPolicy",
    "ClarqueImporter",
    "ClarqueMultiProjectImporter",
    "FrameExtractor",
    "Hangouts",
    "Mattermost",
    "MetricsEndpoint",
    "RocketChat",
    "SentenceFeaturizer",
    "Slack",
    "Teams",
    "Telegram",
    "Webex",
]
