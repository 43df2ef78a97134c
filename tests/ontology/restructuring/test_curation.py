import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from rasa_clarque.cli import (
    app,
    restructure_command,  # noqa: F401 - Importing a command registers it.
)
from rasa_clarque.errors import ClarqueError
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.restructuring.curation import Curation
from rasa_clarque.ontology.restructuring.proposals import Join, Split
from rasa_clarque.ontology.restructuring.yaml_edits import add_nodes, set_parent

MUSIC = {
    "play_song": ["play a song", "put on some music"],
    "skip_song": ["skip this song", "play the next track"],
    "name_song": ["what song is this", "who sings this track"],
}
FOOD = {
    "order_pizza": ["order a pizza", "I want pizza for dinner"],
    "find_recipe": ["find a pasta recipe", "what can I cook for dinner"],
    "book_table": ["book a restaurant for dinner", "a table at the pizzeria"],
}
EXAMPLES = MUSIC | FOOD
COMMENTED = """\ufeff# Our intents.
types:  # kinds
    # The top.
    request:
instances:
    play_song:   # the first that we had
        is_a: request  # for now
    skip_song: {is_a: "request", label: 'Skip # it'}
    # Rarely used.
    name_song: {is_a: request}
# The end.""".replace("\n", "\r\n")


def curate(curation, most=100):
    """As a curator who knows music from food."""
    asked = []
    while len(asked) < most and (proposal := curation.propose()):
        asked.append(proposal)
        kinds = {name in MUSIC for node in (proposal.larger, proposal.smaller) for name in curation.under(node)}
        if len(kinds) > 1:
            curation.refuse(proposal)
        else:
            curation.join(proposal, "Music" if kinds == {True} else "Food")
    return asked


def groups(file):
    ontology = load_ontology(file)
    return {ontology[kind].label: set(own) for kind in ontology.nodes if (own := ontology.own_instances(kind))}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "intent_ontology.yml"


def test_merges_and_reassignments_recover_the_groups_without_a_wasted_question(file):
    assert len(curate(Curation(file, EXAMPLES))) == 4
    assert groups(file) == {"Music": set(MUSIC), "Food": set(FOOD)}


def test_stopping_after_any_answer_changes_no_question(file, tmp_path):
    whole = curate(Curation(tmp_path / "whole.yml", EXAMPLES))
    assert [proposal for _ in range(6) for proposal in curate(Curation(file, EXAMPLES), most=1)] == whole


def test_a_refusal_is_remembered_and_holds_for_the_group_that_a_node_joins(file):
    first = Curation(file, EXAMPLES)
    first.refuse(Join("play_song", "name_song"))
    first.join(Join("play_song", "skip_song"), "Music")
    curate(Curation(file, EXAMPLES))
    assert groups(file)["Music"] == {"play_song", "skip_song"}


def test_two_groups_get_a_new_supertype_or_one_goes_under_the_other(file):
    curation = Curation(file, EXAMPLES)
    curation.join(Join("play_song", "skip_song"), "Player")
    curation.join(Join("order_pizza", "book_table"), "Eating out")
    curation.join(Join("find_recipe", "name_song"), "Asking")
    curation.join(Join("player", "asking"), "player")
    curation.join(Join("player", "eating_out"), "Leisure")
    assert load_ontology(file).lineage("name_song") == ["name_song", "asking", "player", "leisure", "any_intent"]


def crowded(file):
    lines = "".join(f"  {name}: {{is_a: fun}}\n" for name in EXAMPLES)
    file.write_text(f"types:\n  top: {{}}\n  fun: {{is_a: top}}\ninstances:\n{lines}")
    return Curation(file, EXAMPLES | {"pay_tax": ["pay my tax"]})


def test_a_crowded_group_is_split_by_meaning(file):
    curation = crowded(file)
    proposal = curation.propose()
    assert proposal == Split("fun", (tuple(sorted(FOOD)), tuple(sorted(MUSIC))))
    curation.split(proposal, ["Food", "Music"])
    assert groups(file) == {"top": {"pay_tax"}, "Music": set(MUSIC), "Food": set(FOOD)}
    assert curation.propose() is None


def test_a_refused_split_is_not_proposed_again(file):
    curation = crowded(file)
    curation.refuse(curation.propose())
    assert curation.propose() is None


def test_comments_quotes_the_bom_and_line_ends_are_kept(file):
    file.write_bytes(COMMENTED.encode())
    curate(Curation(file, EXAMPLES))
    lines = iter(file.read_bytes().decode().split("\r\n"))
    expected = COMMENTED.replace("is_a: request", "is_a: music").replace('"request"', "music")
    assert all(line in lines for line in expected.split("\r\n"))
    assert groups(file) == {"Music": set(MUSIC), "Food": set(FOOD)}


def test_an_edit_that_an_anchor_would_spread_is_refused_and_changes_nothing(file):
    text = "types: {top: {}}\ninstances:\n  play_song: &same {is_a: top}\n  skip_song: *same\n  name_song: *same\n"
    file.write_text(text)
    with pytest.raises(ClarqueError, match="anchor"):
        Curation(file, MUSIC).join(Join("play_song", "skip_song"), "Player")
    assert (file.read_text(), list(file.parent.iterdir())) == (text, [file])


@pytest.mark.parametrize("label", ["yes", "play song", "a: {b} # c", "音楽", "007"])
def test_any_name_for_a_group_stays_text(file, label):
    Curation(file, MUSIC).join(Join("play_song", "skip_song"), label)
    assert groups(file)[label] == {"play_song", "skip_song"}


def test_too_few_intents_a_blank_name_and_damaged_refusals_are_refused(file):
    with pytest.raises(ClarqueError, match="found 0"):
        Curation(file, {})
    with pytest.raises(ClarqueError, match="no name"):
        Curation(file, MUSIC).join(Join("play_song", "skip_song"), " ? ")
    file.with_suffix(".refused.json").write_text("{")
    with pytest.raises(ClarqueError, match=r"refused\.json"):
        Curation(file, MUSIC)


names = st.text(st.characters(whitelist_categories=["L", "N", "P", "S"]) | st.just(" "), min_size=1, max_size=8)
bodies = st.sampled_from([None, {}, {"label": "x"}, {"is_a": None}, {"label": "x", "is_a": "old", "words": ["a", "b"]}])


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(names, min_size=3, max_size=3, unique=True), bodies, st.sampled_from([True, False, None]))
def test_edits_mean_the_same_in_every_style_of_yaml(chosen, body, flow):
    node, other, new = chosen
    text = yaml.safe_dump({"types": {node: body, other: {"label": "y"}}}, default_flow_style=flow, sort_keys=False)
    if flow and not body:
        text = text.replace("null", "{}")
    edited = set_parent(add_nodes(text, "types", {new: {}}), "types", node, new)
    assert yaml.safe_load(edited) == {"types": {new: {}, node: {**(body or {}), "is_a": new}, other: {"label": "y"}}}


def run(*answers, arguments=()):
    return CliRunner().invoke(app, ["restructure", *arguments], input="".join(f"{it}\n" for it in answers))


def test_the_command_groups_an_ontologys_own_answers_by_their_examples(file):
    instances = {name: {"is_a": "faq", "examples": texts} for name, texts in EXAMPLES.items()}
    file.write_text(yaml.safe_dump({"types": {"faq": {}}, "instances": instances}))
    assert run("y", "One", arguments=[str(file)]).exit_code == 0
    assert groups(file)["One"] < set(MUSIC) or groups(file)["One"] < set(FOOD)
