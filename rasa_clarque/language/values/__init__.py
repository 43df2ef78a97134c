"""Spans of a message: numbers, dates, names and the like.

Libraries do only numbers in words (text2num) and the calendar (dateutil). On the rules' own model-labelled lines, which
is no neutral ranking, recognizers-text-suite, dateparser and parsedatetime missed a third or more of the dates, and
took 0.5 s or more on hostile text. quantulum3 missed half the numbers, price-parser takes one price from a string, and
phonenumbers needs a country, which a bot does not know.
"""
