"""The metrics of the Rasa process. A connector is Rasa's one way to add a route."""

from typing import Any

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, response

from rasa_clarque import metrics


class MetricsEndpoint(InputChannel):
    """Named in credentials.yml, it serves /webhooks/clarque/metrics. It takes no messages."""

    @classmethod
    def name(cls) -> str:
        return "clarque"

    def blueprint(self, on_new_message: Any) -> Blueprint:
        routes = Blueprint("clarque")
        routes.add_route(_metrics, "/metrics")
        return routes


async def _metrics(_request: Any) -> Any:
    return response.raw(metrics.exposition(), content_type=metrics.CONTENT_TYPE)
