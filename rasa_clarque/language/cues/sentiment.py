"""How happy or unhappy a text is, from -1 to 1."""

from functools import cache

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

_analyser = cache(SentimentIntensityAnalyzer)


def sentiment(text: str) -> float:
    return float(_analyser().polarity_scores(text)["compound"])
