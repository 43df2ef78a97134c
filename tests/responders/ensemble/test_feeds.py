from datetime import date

import pytest

from rasa_clarque.memory.texts.formats import read_folder

HEAD = '<feed xmlns="http://www.w3.org/2005/Atom"><title type="html">Fish &amp;amp; &lt;b>Co&lt;/b></title>\n'
SUMMARY = "<summary>We open at nine.</summary>"


@pytest.fixture
def read(tmp_path):
    def reading(entry, end="</feed>"):
        (tmp_path / "news.atom").write_text(f"{HEAD}<entry>{entry}</entry>\n{end}")
        (document,) = read_folder(tmp_path).documents
        return document

    return reading


@pytest.mark.parametrize(
    ("entry", "passages"),
    [
        (
            "<content>Press &lt;Enter> to pay\n\nR&amp;amp;D is shut</content>",
            ("Press <Enter> to pay.", "R&amp;D is shut."),
        ),
        (f'{SUMMARY}<content type="html">&lt;p>Tea &amp;amp; cake&lt;/p></content>', ("Tea & cake.",)),
        (
            '<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>A</p><p>B</p></div></content>',
            ("A.", "B."),
        ),
        (f'{SUMMARY}<content type="text/html" src="hours.html"/>', ("We open at nine.",)),
        (f'{SUMMARY}<content type="image/png">aGVsbG8=</content>', ("We open at nine.",)),
        (f'{SUMMARY}<content type="html">&lt;img src="a.png"></content>', ("We open at nine.",)),
        (f'<content type="html">&lt;img src="a.png"></content>{SUMMARY}', ("We open at nine.",)),
        ("<title>Shut on Monday</title>", ("Shut on Monday.",)),
    ],
)
def test_an_entry_is_its_content_or_else_its_summary_or_title(read, entry, passages):
    assert tuple(it.text for it in read(entry).entries) == passages


def test_titles_are_text_or_markup_as_they_say(read):
    assert read(f"<title>New hours. Press &lt;Esc></title>{SUMMARY}").source == "New hours. Press <Esc>, Fish & Co"


@pytest.mark.parametrize(
    ("dates", "day"),
    [
        ("<updated>2031-04-30T23:30:00-05:00</updated>", date(2031, 4, 30)),
        ("<updated>2031-04-30T00:10:00.5+05:30</updated>", date(2031, 4, 30)),
        ("<published>2031-04-01</published><updated>2031-04-30T10:00:00Z</updated>", date(2031, 4, 1)),
        ("<published>soon</published><updated>2031-04-30T10:00:00Z</updated>", date(2031, 4, 30)),
        ("", None),
    ],
)
def test_an_entry_has_its_publishers_day(read, dates, day):
    assert read(dates + SUMMARY).day == day


def test_a_feed_that_was_cut_short_is_read_with_a_warning(read, caplog):
    assert read(SUMMARY, end="<entry><tit").entries
    assert "news.atom is broken XML" in caplog.text
