import pytest

from rasa_clarque.installing.package_checks import outside_pins


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def install(name, version, *needs):
        (record := tmp_path / f"{name}-{version}.dist-info").mkdir()
        lines = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {need}" for need in needs)]
        (record / "METADATA").write_text("\n".join(["Metadata-Version: 2.1", *lines]))

    return install


def test_a_package_outside_a_direct_or_an_indirect_pin_is_named(install):
    install("mybot", "1", "mydb (<1.5)", "myflow", "mygone", "mydoc; extra == 'docs'")
    install("mydb", "2.0")
    install("myflow", "1", "myarrays<1.24", "mybot")
    install("myarrays", "1.26")
    assert [problem.message.partition(". Run")[0] for problem in outside_pins("mybot")] == [
        "mybot needs mydb<1.5, but 2.0 is installed",
        "mybot needs mygone, but it is missing",
        "myflow needs myarrays<1.24, but 1.26 is installed",
    ]


def test_an_environment_without_rasa_has_no_pins():
    assert not list(outside_pins("mybot"))


def test_the_pinned_environment_suits_rasa():
    assert not list(outside_pins("rasa"))
