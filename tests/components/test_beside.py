import pytest
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.extractors.entity_synonyms import EntitySynonymMapper
from rasa.shared.nlu.training_data.message import Message

from rasa_clarque.components import FrameExtractor
from rasa_clarque.components.beside import await_reading, is_awaited

EXTRACTOR, DETECTOR = (f"rasa_clarque.components.{name}" for name in ("FrameExtractor", "AmbiguityDetector"))
OWN = f"{__name__}.HostsOwn"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class HostsOwn(EntitySynonymMapper):
    pass


@pytest.mark.parametrize(
    ("after", "awaited"), [([DETECTOR], True), ([DETECTOR, OWN], True), ([OWN, DETECTOR], False), ([], False)]
)
def test_a_message_is_read_beside_the_pipeline_only_if_nothing_could_miss_the_notes(after, awaited):
    names = [EXTRACTOR, "WhitespaceTokenizer", "CountVectorsFeaturizer", "LogisticRegressionClassifier", *after]
    config = {"language": "en", "pipeline": [{"name": it} for it in names], "policies": [{"name": "RulePolicy"}]}
    schema = DefaultV1Recipe().graph_config_for_recipe(config, {}).predict_schema
    name = next(name for name, node in schema.nodes.items() if node.uses is FrameExtractor)
    assert is_awaited(ExecutionContext(schema, node_name=name)) is awaited


@pytest.mark.parametrize(
    "text", ["My brother works in Oslo.", "where do I live", "freeze my card and show my balance", "", "a\0b"]
)
def test_it_is_read_the_same_either_way(text):
    def read(*, awaited):
        messages = FrameExtractor(None, None, awaited=awaited).process([Message({"text": text})])
        for message in messages:
            await_reading(message)
        return [message.data for message in messages]

    assert read(awaited=True) == read(awaited=False)
    assert "text" in read(awaited=True)[0]["clarque"]
