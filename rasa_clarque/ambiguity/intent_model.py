"""What the detector learns from the training examples, and its opinion of a message."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest
from pathlib import Path

import msgspec
import numpy as np
import numpy.typing as npt

from rasa_clarque.ambiguity import calibration
from rasa_clarque.ambiguity.calibration import FEWEST_TRAFFIC, IN_SCOPE, Array, Curve
from rasa_clarque.ambiguity.costs import Prices
from rasa_clarque.ambiguity.head import ROWS_AT_ONCE, Likeness, fit, kernel
from rasa_clarque.ambiguity.intent_rules import IntentRules, is_out_of_scope, words
from rasa_clarque.errors import ClarqueError

MOST_FITTED = 15_000  # The fit holds a square matrix of this many rows: 900 MB.
MOST_HELD_OUT = 3000  # examples that the prices are set on
OVERSIZE = 3  # times the median number of examples
# Among many intents, neighbours share a score and fewer messages are strays, so this much less familiarity will do.
MANY_INTENTS, BREADTH = (80, 150), (0.0, 0.35)
# The examples of a catch-all are on the whole less like each other than this. It takes so many to tell.
COHERENT, FEWEST_SCATTERED = 0.13, 8
SAME_VECTOR = 0.95  # Processors round a quantised model differently.
CURVE = (0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1)  # the tolerances that `clarque replay` compares

Rows = npt.NDArray[np.intp]
Encode = Callable[[Sequence[str]], Array]


@dataclass(frozen=True)
class Example:
    text: str
    intent: str  # with its response, for a retrieval intent: faq/hours
    traffic: bool = False  # from a fair sample of real messages
    has_entities: bool = False


@dataclass(frozen=True)
class Opinion:
    shares: Mapping[str, float]
    """Each intent's chance, given that one is right. The best is first, and no catch-all is among them."""
    in_scope: float
    """The chance that some intent is right."""
    taught: frozenset[str] = frozenset()
    """The intents that have this very message as an example."""
    nearest: Mapping[str, float] = field(default_factory=dict)
    """The likeness to each intent's nearest example."""

    @property
    def likeliest(self) -> str:
        return next(iter(self.shares), "")


@dataclass(frozen=True)
class _Saved:
    examples: tuple[Example, ...]
    labels: dict[str, str]  # in the order of the weights' columns
    fitted: tuple[str, ...]  # in the order of their rows
    catch_alls: tuple[str, ...]  # the intents that say "none of the others", under whatever name
    scope: Curve = IN_SCOPE
    prices: dict[float, Prices] = field(default_factory=dict)  # by tolerance
    basis: str = ""  # what the prices rest on, in words


class IntentModel:
    def __init__(self, saved: _Saved, vectors: Array, weights: Array, encode: Encode) -> None:
        self.saved, self._vectors, self._weights, self._encode = saved, vectors, weights, encode
        self._likeness = Likeness(saved.fitted, vectors)
        self._taught: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for example in saved.examples:
            self._taught[words(example.text)].add(example.intent)
        real = _distinct(saved.examples)[: len(saved.fitted) - len(saved.labels)]
        self._owners = np.array([*(it.intent for it in real), *saved.labels])  # of each row
        self._strays = np.array([name in saved.catch_alls for name in saved.labels])
        self._intents = [name for name in saved.labels if name not in saved.catch_alls]
        self._rows = {name: np.flatnonzero(self._owners == name) for name in self._intents}
        self._inside = np.isin(self._owners, self._intents)
        self._uses = Counter(word for row in np.flatnonzero(self._inside) for word in set(words(saved.fitted[row])))

    @classmethod
    def train(
        cls, examples: Sequence[Example], labels: Mapping[str, str], rules: IntentRules, encode: Encode
    ) -> "IntentModel":
        """Each intent's label is learnt as one more example, but no user typed it, so it does not calibrate."""
        real = _distinct(examples)[:MOST_FITTED]
        fitted = [*real, *(Example(label, intent) for intent, label in labels.items())]
        columns = {intent: column for column, intent in enumerate(labels)}
        texts, truth = tuple(it.text for it in fitted), np.array([columns[it.intent] for it in fitted])
        vectors = encode(texts)
        weights, held_out = fit(texts, vectors, np.diag(_heights(np.bincount(truth)))[truth])
        catch_alls = _catch_alls(real, vectors, labels, rules)
        model = cls(_Saved(tuple(examples), dict(labels), texts, catch_alls), vectors, weights, encode)
        logged = {words(it.text) for it in examples if it.traffic}
        traffic = np.array([words(it.text) in logged for it in real])
        model._calibrate_scope(np.flatnonzero(traffic), held_out)
        model._set_prices(traffic, held_out, rules)
        return model

    def _calibrate_scope(self, traffic: Rows, held_out: Array) -> None:
        """`held_out` has the scores that each example would have had as a new message."""
        inside = self._inside[traffic]
        self.saved = replace(self.saved, basis=_basis(int(inside.sum()), int((~inside).sum())))
        if min(inside.sum(), (~inside).sum()) >= FEWEST_TRAFFIC:
            scope = IN_SCOPE.refitted(self._held_out_signs(traffic, held_out), inside, pull=0.3)
            self.saved = replace(self.saved, scope=scope)

    def _set_prices(self, traffic: calibration.Marks, held_out: Array, rules: IntentRules) -> None:
        inside = self._inside[: len(traffic)]
        known, strays, examples = map(np.flatnonzero, (traffic & inside, traffic & ~inside, inside))
        tolerances = sorted({*CURVE, rules.tolerance})
        prices = {it: calibration.estimated_prices(it, rules.out_of_scope_tolerance) for it in tolerances}
        if len(known) >= FEWEST_TRAFFIC:
            mistakes = self._mistakes(known, held_out)
            prices = {it: replace(prices[it], mix_up=calibration.mix_up_price(*mistakes, it)) for it in prices}
        elif len(examples) >= calibration.FEWEST_EXAMPLES:
            mistakes = self._mistakes(examples[:MOST_HELD_OUT], held_out)
            plenty = len(examples) >= calibration.PLENTY * len(self._intents)
            for tolerance, usual in prices.items():
                mix_up = calibration.price_by_examples(*mistakes, tolerance, usual.mix_up, plenty=plenty)
                prices[tolerance] = replace(usual, mix_up=mix_up)
        if min(len(known), len(strays)) >= FEWEST_TRAFFIC:
            in_scope = self.saved.scope(self._held_out_signs(strays, held_out))
            stray = calibration.stray_price(in_scope, rules.out_of_scope_tolerance)
            prices = {tolerance: replace(it, stray=max(stray, it.stray)) for tolerance, it in prices.items()}
        self.saved = replace(self.saved, prices=prices)

    def _mistakes(self, rows: Rows, held_out: Array) -> tuple[Array, calibration.Marks]:
        """For each, the chance that the likeliest intent is wrong, and whether it is."""
        shares = calibration.shares(held_out[rows][:, ~self._strays], self._nearest_others(rows))
        return 1 - shares.max(axis=1), np.array(self._intents)[shares.argmax(axis=1)] != self._owners[rows]

    def _held_out_signs(self, rows: Rows, held_out: Array) -> Array:
        used = [self._used(self.saved.fitted[row], by_itself=self._inside[row]) for row in rows]
        return self._signs(held_out[rows], self._nearest_others(rows).max(axis=1), used)

    def _nearest_others(self, rows: Rows) -> Array:
        nearest = []
        for some in np.array_split(rows, 1 + len(rows) // ROWS_AT_ONCE):
            likeness = self._likeness([self.saved.fitted[row] for row in some], self._vectors[some])
            likeness[np.arange(len(some)), some] = 0
            nearest.append(self._nearest(likeness))
        return np.concatenate(nearest)

    def _nearest(self, likeness: Array) -> Array:
        return np.stack([likeness[:, rows].max(axis=1) for rows in self._rows.values()], axis=1)

    def _used(self, text: str, *, by_itself: bool = False) -> float:
        """The share of its words that other examples use."""
        known = [self._uses[word] > by_itself for word in words(text) if not word.isdigit()]
        return sum(known) / max(len(known), 1)

    def _signs(self, scores: Array, nearest: Array, used: Sequence[float]) -> Array:
        """Familiarity is the likeness to the nearest example, plus how far the best score stands above the mean."""
        own, stray = scores[:, ~self._strays], scores[:, self._strays].sum(axis=1)
        familiarity = nearest + own.max(axis=1) - own.sum(axis=1) / max(own.shape[1], 4)
        familiarity += np.interp(own.shape[1], MANY_INTENTS, BREADTH)
        return np.stack([familiarity, used, stray], axis=1)

    def opinion(self, text: str, mended: str = "") -> Opinion:
        """`mended` is the text without its typos."""
        saved, read = self.saved, [mended or text]
        likeness = self._likeness(read, self._encode(read))
        scores, nearest = kernel(likeness) @ self._weights, self._nearest(likeness)
        (shares,) = calibration.shares(scores[:, ~self._strays], nearest)
        return Opinion(
            shares={self._intents[index]: float(shares[index]) for index in np.argsort(-shares)},
            in_scope=float(saved.scope(self._signs(scores, nearest.max(axis=1), [self._used(*read)]))[0]),
            taught=frozenset(self._taught.get(words(text), ())),
            nearest=dict(zip(self._intents, nearest[0].tolist(), strict=True)),
        )

    def example_vectors(self) -> dict[str, Array]:
        return {name: self._vectors[rows[:-1]] for name, rows in self._rows.items()}  # The last is the label's.

    def save(self, folder: Path) -> None:
        (folder / "examples.json").write_bytes(msgspec.json.encode(self.saved))
        np.savez(folder / "head.npz", vectors=self._vectors, weights=self._weights)

    @classmethod
    def load(cls, folder: Path, encode: Encode) -> "IntentModel":
        saved = msgspec.json.decode((folder / "examples.json").read_bytes(), type=_Saved)
        with np.load(folder / "head.npz") as arrays:
            vectors, weights = arrays["vectors"], arrays["weights"]
        now, then = encode(saved.fitted[:1])[0], vectors[0]
        if now.shape != then.shape or now @ then < SAME_VECTOR:
            raise ClarqueError(
                "This bot was trained with another sentence model. Set CLARQUE_SENTENCE_MODEL to that one, "
                "or run `rasa train --force`."
            )
        return cls(saved, vectors, weights, encode)


def _basis(inside: int, outside: int) -> str:
    if inside < FEWEST_TRAFFIC:
        return (
            f"`tolerance` is only an estimate: {inside} in-scope examples are marked as traffic, of the "
            f"{FEWEST_TRAFFIC} that it takes to calibrate on real messages. `clarque label` makes some."
        )
    bound = f"`out_of_scope_tolerance` on {outside} out of scope"
    unbound = f"`out_of_scope_tolerance` is an estimate until {FEWEST_TRAFFIC} are out of scope ({outside} are)"
    return (
        f"`tolerance` is calibrated on {inside} real messages, and {bound if outside >= FEWEST_TRAFFIC else unbound}."
    )


def _catch_alls(
    examples: Sequence[Example], vectors: Array, labels: Mapping[str, str], rules: IntentRules
) -> tuple[str, ...]:
    """Known by name, or by examples with nothing in common. Values such as names have nothing in common either."""
    owners = np.array([it.intent for it in examples])
    with_values = {it.intent for it in examples if it.has_entities}
    named = [name for name in labels if is_out_of_scope(name)]
    suspects = (
        name for name in labels if rules.offers(name) and not (name in with_values or rules.wants_offered(name))
    )
    scattered = [name for name in suspects if _is_scattered(vectors[np.flatnonzero(owners == name)])]
    return (*named, *scattered) if len(named) + len(scattered) < len(labels) else tuple(named)


def _is_scattered(vectors: Array) -> bool:
    count, total = len(vectors), vectors.sum(axis=0)
    return count >= FEWEST_SCATTERED and float(total @ total - count) / (count * (count - 1)) < COHERENT


def _distinct(examples: Sequence[Example]) -> list[Example]:
    """A copy would vouch for an example that is held out. The intents take turns, so a cut thins the largest."""
    by_intent: dict[str, dict[tuple[str, ...], Example]] = defaultdict(dict)
    for example in examples:
        by_intent[example.intent].setdefault(words(example.text), example)
    return list(filter(None, chain.from_iterable(zip_longest(*(each.values() for each in by_intent.values())))))


def _heights(sizes: npt.NDArray[np.intp]) -> Array:
    """The score that each intent aims for. It is lower for a catch-all, which would draw every stray message."""
    return np.asarray(np.minimum(1, OVERSIZE * np.median(sizes) / sizes) ** 0.25, np.float32)
