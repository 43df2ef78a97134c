import shutil
from datetime import date, time
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from rasa_clarque.errors import ClarqueError
from rasa_clarque.ontology.episode_grammar import drawing, productions
from rasa_clarque.ontology.loader import load_ontology

ONTOLOGIES = Path(__file__).parents[1] / "ontologies"
TENTS = "types:\n  tent:\n    properties: {price: number, weight: number}\nsources:\n- {file: %s, is_a: tent}\n"

fuzzing = settings(derandomize=True, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck))


def load(folder, text, **files):
    for name, content in {"ontology_yml": text, **files}.items():
        (folder / name.replace("_", ".")).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_ontology(folder / "ontology.yml")


def chain(length, link):
    return "types:\n" + "".join(f"  t{n}: {link % (n + 1)}\n" for n in range(length)) + f"  t{length}: {{}}\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("types:\n  tent: {}\n  dome: {is_a: tnet}", 3, "unknown type 'tnet'. Did you mean 'tent'?"),
        ("types:\n  tent:\n    properties:\n      size: {type: nmber}", 4, "Did you mean 'number'?"),
        ("types:\n  a: {is_a: b}\n  b: {is_a: a}", 3, "cycle: a -> b -> a"),
        ("types:\n  tent: {}\n  tent: {}", 3, "duplicate key 'tent'; it is also on line 2"),
        ("types:\n  tent:\n    wrods: [dome]", 3, "unknown key 'wrods'. Did you mean 'words'?"),
        ("types:\n  norway:\n    words: [no]", 3, 'YAML reads no as a boolean. Write "no"'),
        ("types:\n  no: {}", 2, "YAML reads no as a boolean"),
        ("types:\n  tent: {}\ninstances:\n  tent: {is_a: tent}", 4, "duplicate id 'tent'"),
        ("types:\n  tent: {}\ninstances:\n  wisp:\n    is_a: tent\n    properties: {size: 2}", 6, "unknown key 'size'"),
        ("types:\n  tent: {}\ntasks:\n  buy: {words: [buy]}", 4, "needs either builds or finds"),
        ("types:\n  tent: {}\ntasks:\n  seek: {finds: tent}", 4, "no instances"),
        ("types:\n  box: {properties: {inner: box}}\ntasks:\n  pack: {builds: box}", 4, "requires itself"),
        ("types:\n  tent:\n    properties:\n      size: {type: number, min: 3, max: 1}", 4, "min is greater"),
        ("types:\n  tent:\n    ask: Which {colour}?", 3, "no type has a property 'colour'"),
        ("types:\n  tent: [", 3, "not valid YAML"),
        ("sources: [gone.csv]", 1, "there is no .csv"),
        (b"types:\n  caf\xe9: {}", 2, "not UTF-8"),
        ("", 1, "there are no types"),
        (chain(30, "{is_a: t%d}"), 2, "more than 20 levels deep"),
        (chain(5000, "{is_a: t%d}"), 1, "more than 5,000 types"),
        ("types: " + "[" * 50 + "]" * 50, 1, "nested more than 12 levels"),
        (chain(40, "{properties: {a: &t t%d, b: *t}}") + "tasks:\n  go: {builds: t0}", 44, "more than 100 values"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_reported_with_its_file_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(ClarqueError) as raised:
        load(tmp_path, text)
    assert str(raised.value).startswith(f"{tmp_path / 'ontology.yml'}:{line}: ")
    assert cause in str(raised.value)


def test_a_file_with_a_byte_order_mark_and_crlf_reads_like_a_clean_one(tmp_path):
    text = (ONTOLOGIES / "garage.yml").read_text(encoding="utf-8")
    saved = load(tmp_path, text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert saved.nodes == load_ontology(ONTOLOGIES / "garage.yml").nodes


def test_a_spreadsheet_may_have_a_title_semicolons_and_columns_of_its_own(tmp_path):
    table = "Our tents\n\nName;Price;Weight;Remarks\nWisp;1,320;0.9;reorder\n;;;\n"
    wisp = load(tmp_path, TENTS % "tents.csv", tents_csv=table)["wisp"]
    assert (wisp.label, wisp.weight, wisp.values) == ("Wisp", 1, {"price": (1320,), "weight": (0.9,)})


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ("name,pricee\nWisp,3", "tents.csv:1: no type has a property 'pricee'. Did you mean 'price'"),
        ("name,price\nWisp,3\nDome,n/a", "tents.csv:3: 'n/a' is not a number"),
        ("name;price\nWisp;3,5", "tents.csv:2: '3,5' is not a number"),
        ("name,price\nWisp,3\nWisp,4", "tents.csv:3: duplicate id 'wisp'"),
        ('name,price\n"Wisp,3\nDome,4', "tents.csv:2: a quote in this row does not close"),
        ("name,price\nWisp,3\nTOTAL:,3", "tents.csv:3: the row 'TOTAL:' may be a sum"),
        ("title,item,price\nWisp,W1,3", "tents.csv:1: item or title may hold the names"),
    ],
)
def test_a_fault_in_a_table_names_its_row(tmp_path, table, fault):
    with pytest.raises(ClarqueError, match=fault):
        load(tmp_path, TENTS % "tents.csv", tents_csv=table)


def test_a_product_called_total_is_kept_when_it_has_an_id(tmp_path):
    assert load(tmp_path, TENTS % "tents.csv", tents_csv="id,name,price\nt1,Total,3")["t1"].label == "Total"


@pytest.mark.parametrize("heading", ["Item Name", "Title", "Tent", "PRODUCT"])
def test_a_shops_own_heading_for_names_is_understood(tmp_path, heading):
    table = f"{heading},Supplier name,Price\nCrème,Acme,3".encode("cp1252")
    assert load(tmp_path, TENTS % "tents.csv", tents_csv=table)["crème"].values == {"price": (3,)}


def test_the_owner_can_say_what_each_column_is(tmp_path):
    source = TENTS % "tents.csv, columns: {Modell: name, Preis (EUR): price}"
    assert load(tmp_path, source, tents_csv="Modell;Preis (EUR)\nWisp;3")["wisp"].values == {"price": (3,)}
    with pytest.raises(ClarqueError, match=r"ontology.yml:5: tents.csv has no column 'Preis \(EUR\)'"):
        load(tmp_path, source, tents_csv="Modell;Kosten\nWisp;3")


SHOWS = "types:\n  show:\n    properties: {day: date, at: time, price: number}\nsources:\n- {file: %s, is_a: show}\n"


def test_a_workbooks_dates_times_and_numbers_read_as_they_are_shown(tmp_path):
    book = Workbook()
    for row in (["Name", "Day", "At", "Price"], ["Gala", date(2031, 3, 4), time(19, 30), 0.1 + 0.2], ["Open day"]):
        book.active.append(row)
    book.save(tmp_path / "shows.xlsx")
    shows = load(tmp_path, SHOWS % "shows.xlsx")
    assert shows["gala"].values == {"day": ("2031-03-04",), "at": ("19:30",), "price": (0.3,)}
    assert shows["open_day"].values == {}


@pytest.mark.parametrize("day", ["2031-03-04", "4 March 2031", "2031/03/04", "2031-03-04 00:00:00"])
def test_a_date_with_one_reading_is_read(tmp_path, day):
    gala = load(tmp_path, SHOWS % "shows.csv", shows_csv=f"name,day,at\nGala,{day},7:30 PM")["gala"]
    assert gala.values == {"day": ("2031-03-04",), "at": ("19:30",)}


@pytest.mark.parametrize("day", ["47911", "soon", "03/04/2031", "4 March", "Friday"])
def test_any_other_date_is_refused(tmp_path, day):
    with pytest.raises(ClarqueError, match=f"shows.csv:2: '{day}' is not a clear date"):
        load(tmp_path, SHOWS % "shows.csv", shows_csv=f"name,day\nGala,{day}")


def test_a_knowledge_base_brings_its_own_types_and_properties(tmp_path):
    base = (
        '{"boat": [{"id": 1.0, "name": "Tern", "type": "ketch", "weight": 900, "crew": ["Al", "Bo"], "sold": false}]}'
    )
    tern = load(tmp_path, "sources: [base.json]", base_json=base)["boat_1"]
    assert (tern.is_a, tern.label, tern.weight) == ("boat", "Tern", 1)
    assert tern.values == {"kind": ("ketch",), "weight": (900,), "crew": ("Al", "Bo"), "sold": (False,)}


def test_the_grammar_has_inherited_and_nested_properties():
    rules = list(productions("incident", load_ontology(ONTOLOGIES / "garage.yml")))
    assert rules[0] == "incident -> lockout | damage"
    assert {"vandalism -> vandalism.police vandalism.witness", "person -> person.name person.email"} <= set(rules)


def loads_or_names_a_line(folder, text, **files):
    try:
        ontology = load(folder, text, **files)
    except ClarqueError as error:
        assert str(error).removeprefix(str(folder)).split(":")[1].isdigit(), error
    else:
        assert list(drawing(ontology))
        assert all(list(productions(task.type, ontology)) for task in ontology.tasks.values())


names = st.sampled_from(["a", "b", "c", "number", "text"])
keys = st.sampled_from(["is_a", "type", "properties", "words", "many", "min", "builds", "finds", "ask", "weight"])
values = st.recursive(
    names | st.none() | st.booleans() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys | names, inner, max_size=3),
    max_leaves=6,
)
sections = st.dictionaries(names, st.dictionaries(keys, names | values, max_size=2), max_size=3)


@fuzzing
@given(st.fixed_dictionaries({"types": sections}, optional={"instances": sections, "tasks": sections}))
def test_any_document_loads_or_is_refused_with_a_line(tmp_path, document):
    loads_or_names_a_line(tmp_path, yaml.safe_dump(document))


@fuzzing
@given(
    st.sampled_from(["shop.yml", "shop.csv", "cafes.json"]),
    st.integers(0, 700),
    st.integers(0, 9),
    st.binary(max_size=3),
)
def test_any_damaged_file_loads_or_is_refused_with_a_line(tmp_path, name, start, length, inserted):
    shutil.copytree(ONTOLOGIES, tmp_path, dirs_exist_ok=True)
    whole = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(whole[:start] + inserted + whole[start + length :])
    loads_or_names_a_line(tmp_path, (tmp_path / "shop.yml").read_bytes())
