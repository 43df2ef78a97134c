import shutil
from pathlib import Path

import pytest

from rasa_clarque.components import ClarqueImporter, FrameExtractor
from rasa_clarque.components.carried_ontology import Carried
from rasa_clarque.errors import ClarqueError


@pytest.fixture
def project(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parents[1] / "ontologies", tmp_path, dirs_exist_ok=True)
    (tmp_path / "clarque.yml").write_text("ontology: shop.yml")
    (tmp_path / "domain.yml").write_text("version: '3.1'\nintents: [greet]")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CLARQUE_CONFIG", raising=False)
    return tmp_path


def edit(file, old, new):
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def domain():
    return ClarqueImporter(domain_path="domain.yml").get_domain()


def test_each_task_is_a_form_with_one_slot(project):
    assert sorted(domain().form_names) == ["buy_form", "eat_out_form", "mend_form"]
    assert domain().required_slots_for_form("buy_form") == ["clarque_buy_result"]


def test_a_form_of_the_host_is_never_replaced(project):
    edit(project / "domain.yml", "intents", "forms: {buy_form: {required_slots: []}}\nintents")
    with pytest.raises(ClarqueError, match="buy_form, a name that is taken"):
        domain()


def test_training_stops_at_a_fault_with_its_line(project):
    edit(project / "shop.yml", "tent: {is_a: product}", "tent: {is_a: produce}")
    with pytest.raises(ClarqueError, match=r"shop\.yml:8: unknown type 'produce'"):
        domain()


@pytest.mark.parametrize(("name", "old"), [("shop.yml", "cooker"), ("shop.csv", "Wisp"), ("cafes.json", "Kalo")])
def test_an_edit_of_any_file_changes_the_fingerprint(project, name, old):
    before = FrameExtractor.fingerprint_addon({})
    assert FrameExtractor.fingerprint_addon({}) == before
    edit(project / name, old, "Other")
    assert FrameExtractor.fingerprint_addon({}) != before


def test_a_model_carries_the_whole_ontology(project):
    (original := Carried.from_project()).save(project)
    copy = Carried.load(project)
    assert (copy.ontology.nodes, copy.ontology.tasks) == (original.ontology.nodes, original.ontology.tasks)
    assert copy.fingerprint == original.fingerprint
