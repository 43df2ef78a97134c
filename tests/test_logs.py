import pytest

from rasa_clarque.logs import report


@pytest.mark.parametrize(("setting", "shown"), [("", False), ("1", True)])
def test_the_words_in_an_exception_are_logged_only_on_request(monkeypatch, caplog, setting, shown):
    monkeypatch.setenv("CLARQUE_LOG_TEXT", setting)
    words = "I live in Zanzibar"
    try:
        {}[words]
    except KeyError as error:
        report("respond", error)
    assert "KeyError" in caplog.text
    assert "test_logs.py" in caplog.text
    assert (words in caplog.text) is shown
