"""The form of a question: what its question word seeks, and whose affairs it is about."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import pairwise, takewhile

from rasa_clarque.language.text.words import any_of, is_content, words_of
from rasa_clarque.language.wordlists import has_phrase


class Sought(Enum):
    PLACE = "asks_place"
    TIME = "asks_time"
    PERSON = "asks_person"
    MAKER = "making"  # with PERSON: "who is it by?"
    MEMBER = "membership"  # "who is in it?"
    CHOICE = "asks_choice"
    COUNT = "asks_count"
    PRICE = "asks_price"
    LIST = "asks_list"
    VACANCY = "asks_vacancy"
    ACCOUNT = "explaining"  # "tell me about"
    ADVICE = "advising"  # "do I have to book?"


@dataclass(frozen=True)
class QuestionForm:
    words: tuple[str, ...]

    @cached_property
    def seeks(self) -> frozenset[Sought]:
        return frozenset(sought for sought in Sought if self._has(sought.value))

    @property
    def is_polar(self) -> bool:
        return not any_of(self.words, "question_words", "explaining")

    @property
    def is_interrogative(self) -> bool:
        """As "titanium?" and "and a pump" are not."""
        return not self.is_polar or any_of(self._opening, "auxiliaries") or Sought.PRICE in self.seeks

    @property
    def opens_with_wh(self) -> bool:
        return any_of(self._opening, "question_words")

    @property
    def _opening(self) -> list[str]:
        return list(self.words[self._lead : self._lead + 1])

    @cached_property
    def _lead(self) -> int:
        """How many words come before it begins: "ok, and ..."."""
        return len(list(takewhile(words_of("lead_ins", "comma").__contains__, self.words)))

    @property
    def is_modal(self) -> bool:
        """As "can I ..." and "could someone ..." are, which may be requests."""
        pairs = pairwise(self.words[self._lead : self._lead + 2])
        return self.is_polar and any(a in words_of("permitting") and b in words_of("agents") for a, b in pairs)

    @property
    def asks_a_degree(self) -> bool:
        """As "how heavy is it?" does."""
        return any(a == "how" and is_content(b) for a, b in pairwise(self.words))

    @property
    def is_elliptic(self) -> bool:
        """As "and Solaris?" and "what about Friday?" are."""
        return self.words[:1] == ("and",) or self._has("suggesting")

    @property
    def has_a_copula(self) -> bool:
        """As "is it open?" has, and neither "does it have parking?" nor "is there parking?"."""
        return any_of(self.words, "copulas") and "there" not in self.words

    @property
    def mentions_the_user(self) -> bool:
        return any_of(self.words, "user", "user_unmarked")

    @property
    def is_personal(self) -> bool:
        """As "do I like Solaris?" is."""
        return self._has("personal_questions") and Sought.PRICE not in self.seeks

    @property
    def looks_back(self) -> bool:
        """As "what did I order?" and "how many was it?" do."""
        return self._has("looking_back")

    @property
    def is_of_the_past(self) -> bool:
        """As "did the order go through?" and "which email did you take?" are."""
        return any_of(self.words, "past_auxiliaries")

    @property
    def wants_the_latest(self) -> bool:
        return self._has("latest")

    @property
    def wants_a_description(self) -> bool:
        """As "what is Alder?", "tell me about it" and "do you sell it?" do."""
        if self.seeks & {Sought.PLACE, Sought.TIME, Sought.COUNT, Sought.PRICE} or "why" in self.words:
            return False
        if self.is_polar:
            return not self.is_interrogative or self._has("listing")
        return Sought.ACCOUNT in self.seeks or self.is_elliptic or self._has("defining")

    def _has(self, word_class: str) -> bool:
        return has_phrase(self.words[self._lead :], words_of(word_class))
