import pytest
from rasa.engine.graph import ExecutionContext, GraphComponent, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.engine.training.fingerprinting import calculate_fingerprint_key
from rasa.shared.exceptions import InvalidConfigException

from rasa_clarque import components
from rasa_clarque.components import fingerprint

EXPORTED = (getattr(components, name) for name in components.__all__)
TRAINED = [kind for kind in EXPORTED if issubclass(kind, GraphComponent)]


@pytest.fixture
def keys(tmp_path, monkeypatch):
    """Rasa's cache keys for each component, were the plugin made of these files."""

    def keys(place, files):
        for name, text in files.items():
            (tmp_path / place / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / place / name).write_text(text)
        monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path / place)
        return {calculate_fingerprint_key(kind, {}, {}) for kind in TRAINED}

    return keys


@pytest.mark.parametrize("changed", ["deep/helper.py", "data/words.txt", "new.py"])
def test_an_upgrade_of_any_file_trains_every_component_anew(keys, changed):
    files = {"deep/helper.py": "1", "data/words.txt": "1"}
    assert keys("old", files).isdisjoint(keys("new", files | {changed: "2"}))


def test_the_same_release_in_another_place_keeps_the_cache(keys):
    assert keys("here", {"a.py": "1"}) == keys("there", {"a.py": "1", "__pycache__/a.pyc": "2"})


def test_the_digest_is_of_the_whole_package():
    assert len(TRAINED) >= 4
    assert (fingerprint.PACKAGE / "components" / "host_examples.py").is_file()


@pytest.mark.parametrize("kind", [components.FrameExtractor, components.ClarificationPolicy])
def test_a_model_of_an_earlier_format_asks_to_be_trained_again(kind, tmp_path):
    storage, resource = LocalModelStorage(tmp_path), Resource("trained")
    with storage.write_to(resource) as folder:
        (folder / "ontology.json").write_text('[null, "UTC"]')
    with pytest.raises(InvalidConfigException, match="rasa train --force"):
        kind.load(kind.get_default_config(), storage, resource, ExecutionContext(GraphSchema({})))
