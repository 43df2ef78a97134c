"""The one ambiguity test (Mody 2020, section 3.2.5): weighted candidates in, survivors out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from math import log2
from statistics import median

MOST_OPTIONS = 4
NEARLY_EQUAL = 0.9
DOMINANT_SHARE = 0.4
HIGH_ENTROPY, LOW_ENTROPY = 0.9, 0.3
KEPT_CANDIDATES = 8
# The tests by which the owner has said to ask, whatever the weights.
ALWAYS_CONFIRMED, DECLARED_AMBIGUOUS = "always confirmed", "declared ambiguous"


class Decision(str, Enum):
    ACCEPT = "accept"
    CONFIRM = "confirm"
    CHOOSE = "choose"
    OPEN = "rephrase"


@dataclass(frozen=True)
class Candidate:
    name: str
    weight: float


@dataclass(frozen=True)
class Verdict:
    """What to do about a gap. `candidates` (the heaviest, as shares) and `test` say why."""

    decision: Decision
    survivors: tuple[str, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    test: str = ""


def weigh(weights: Mapping[str, float], *, confirm: bool = False) -> Verdict:
    """A lone survivor is accepted, or with `confirm` put to the user. Ties keep the order given."""
    ranked = sorted(((name, weight) for name, weight in weights.items() if weight > 0), key=lambda pair: -pair[1])
    if not ranked:
        return Verdict(Decision.OPEN, test="no candidates")
    count, test = _surviving([weight for _, weight in ranked])
    total = sum(weight for _, weight in ranked)
    shown = tuple(Candidate(name, round(float(weight / total), 4)) for name, weight in ranked[:KEPT_CANDIDATES])
    return Verdict(decide(count, confirm=confirm), tuple(name for name, _ in ranked[:count]), shown, test)


def decide(survivors: int, *, confirm: bool = False) -> Decision:
    if survivors == 1:
        return Decision.CONFIRM if confirm else Decision.ACCEPT
    return Decision.CHOOSE if 1 < survivors <= MOST_OPTIONS else Decision.OPEN


def _surviving(descending: list[float]) -> tuple[int, str]:
    top = descending[0]
    levelled = [1.0 if weight >= NEARLY_EQUAL * top else weight / top for weight in descending]
    tied, half = levelled.count(1.0), len(levelled) // 2
    if not half:
        return 1, "only candidate"

    upper, lower = median(levelled[:half]), median(levelled[-half:])
    if outliers := sum(weight > upper + 1.5 * (upper - lower) for weight in levelled):
        return outliers, "outlier"

    least = DOMINANT_SHARE * sum(levelled)
    if dominant := sum(weight >= least for weight in levelled):
        return dominant, "dominance"

    # The entropy is over how often each distinct weight occurs, as the thesis's text has it.
    shares = [count / len(levelled) for count in Counter(levelled).values()]
    entropy, most = -sum(share * log2(share) for share in shares), log2(len(shares))
    if len(shares) == 1 or entropy <= LOW_ENTROPY * most:
        return len(levelled), "equal weights"
    return (tied if entropy >= HIGH_ENTROPY * most else max(tied, 3)), "entropy"
