"""`clarque restructure` on a bot's NLU data, which only Rasa can read."""

import yaml

from tests.ontology.restructuring.test_curation import FOOD, MUSIC, groups, run


def test_the_command_starts_from_a_bots_intents_and_faq_and_goes_on_where_it_stopped(tmp_path, monkeypatch):
    file = tmp_path / "intent_ontology.yml"
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    labelled = MUSIC | {f"faq/{name}": texts for name, texts in FOOD.items()} | {"out_of_scope": ["sing"]}
    nlu = [{"intent": name, "examples": "".join(f"- {it}\n" for it in texts)} for name, texts in labelled.items()]
    (tmp_path / "data/nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": nlu}))
    first = run("what?", "y", "!", "y", "Fun", "n", "q")
    assert (first.exit_code, len(groups(file)["Fun"])) == (0, 2)
    assert "no name for a group" in first.output
    stopped_at = first.output.rpartition("Do these belong together?")[2].partition("[y]es")[0]
    assert run().output.startswith(f"\nDo these belong together?{stopped_at}")
    assert "nothing more to propose" in run(*"n" * 15).output
    assert set().union(*groups(file).values()) == set(labelled) - {"out_of_scope"}
