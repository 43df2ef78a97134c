"""Prometheus metrics. Every label's value comes from the code, and none from a message."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_registry = CollectorRegistry()

TURNS = Counter("clarque_turns", "Messages, by the policy's first move", ["move"], registry=_registry)
QUESTIONS = Counter("clarque_questions", "Questions asked", ["kind"], registry=_registry)
REPLIES = Counter("clarque_replies", "What became of questions", ["kind", "outcome"], registry=_registry)
SHADOWED = Counter("clarque_shadow_turns", "What the policy would have done", ["move", "outcome"], registry=_registry)
APOLOGIES = Counter("clarque_apologies", "Turns that ended in an apology for a fault", registry=_registry)
FAILURES = Counter("clarque_failures", "Exceptions and time-outs", ["step"], registry=_registry)
SECONDS = Histogram(
    "clarque_step_seconds",
    "Time spent in each step",
    ["step"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 4),
    registry=_registry,
)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_registry)
    workers = CollectorRegistry()
    multiprocess.MultiProcessCollector(workers)  # type: ignore[no-untyped-call]
    return generate_latest(workers)
