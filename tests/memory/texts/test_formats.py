"""One business's page, as each kind of file keeps it."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.memory.texts.formats import prior_in, read_folder, read_prior

QUESTION, ANSWER = "Can I bring my dog?", "Only in the yard. Guide dogs may go anywhere."
EXPECTED = [("Parking", "There are twelve spaces behind the mill."), (QUESTION, ANSWER), ("Prices", "Tandem: $30.")]

MARKDOWN = f"""# Mill Cycles
## Parking
There are **twelve** spaces
behind the [mill](https://example.com).
## {QUESTION}
Only in the yard.

Guide dogs may go anywhere.
## Prices
| Item | Price |
| --- | --- |
| Tandem | $30 |
"""
TEXT = f"""Mill Cycles

Parking:
There are twelve spaces behind the mill.

Q: {QUESTION}
A: {ANSWER}

Prices:
• Tandem: $30
"""
HTML = f"""<!doctype html><html><head><title>Home</title><style>p {{color: red}}</style></head><body>
<nav><ul><li><a href="/">Home</a></li></ul></nav><script>track("you")</script><!-- ask Pat -->
<h1>Mill Cycles</h1><section><h2>Parking</h2><p>There are <em>twelve</em>&nbsp;spaces
   behind the mill.</p><p hidden>Closed for good.</p></section>
<details><summary>{QUESTION}</summary><div>Only in the yard.</div><div>Guide dogs may go anywhere.</div></details>
<h2>Prices</h2><table><tr><th>Item</th><th>Price</th></tr><tr><td>Tandem</td><td>$30</td></tr></table></body></html>"""


def word_file():
    def paragraph(text, style="", bold=False):
        styled = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' * bool(style)
        return f"<w:p>{styled}<w:r>{'<w:rPr><w:b/></w:rPr>' * bold}<w:t>{text}</w:t></w:r></w:p>"

    rows = (("Item", "Price"), ("Tandem", "$30"))
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    body = [
        *(paragraph("Mill Cycles", "Heading1"), paragraph("Parking", "Heading2"), paragraph(EXPECTED[0][1])),
        *(paragraph(QUESTION, bold=True), paragraph("Only in the yard."), paragraph("Guide dogs may go anywhere.")),
        *(paragraph("Prices", "Heading2"), "<w:tbl>", *(f"<w:tr>{row}</w:tr>" for row in cells), "</w:tbl>"),
    ]
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with ZipFile(data := BytesIO(), "w") as file:
        file.writestr(
            "word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{"".join(body)}</w:body></w:document>'
        )
    return data.getvalue()


def pdf_file(lines):
    drawn = "".join(f"BT /F {size} Tf 72 {760 - 30 * at} Td ({text}) Tj ET\n" for at, (size, text) in enumerate(lines))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
        f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{text}xref\n0 6\n{table}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n{len(text)}\n%%EOF\n".encode()


PDF = [
    *((24, "Mill Cycles"), (16, "Parking"), (11, "There are twelve spaces"), (11, "behind the mill.")),
    *((11, QUESTION), (11, ANSWER), (16, "Prices"), (11, "Tandem: $30"), (9, "1")),
]
FILES = {
    "a.md": MARKDOWN.encode(),
    "a.txt": TEXT.encode(),
    "a.html": HTML.encode(),
    "a.docx": word_file(),
    "a.pdf": pdf_file(PDF),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_passages_as_a_document_and_as_the_prior(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    (document,) = read_folder(tmp_path).documents
    assert document.title == "Mill Cycles"
    assert [(it.heading, it.text) for it in document.entries] == EXPECTED
    assert [(it.heading, it.text) for it in read_prior(tmp_path / name)][-3:] == EXPECTED


@pytest.mark.parametrize("source", ["prior", "documents"])
def test_an_faq_is_answered_whole(tmp_path, source):
    (tmp_path / "faq.md").write_text(MARKDOWN)
    bot = Clarque(prior=MARKDOWN) if source == "prior" else Clarque(documents=tmp_path)
    assert bot.reply("ann", QUESTION).text.startswith(ANSWER)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("menu.odt", b"PK", "menu.odt is not read"),
        ("menu.docx", b"no zip", "menu.docx is damaged"),
        ("menu.pdf", b"no pdf", "menu.pdf is damaged"),
        ("scan.pdf", pdf_file([]), "scan.pdf has no text"),
    ],
)
def test_a_file_that_is_not_read_is_named_and_the_rest_are_read(tmp_path, name, data, cause):
    for file, content in {name: data, "a.md": FILES["a.md"], "logo.png": b"", "~$lock.docx": b""}.items():
        (tmp_path / file).write_bytes(content)
    folder = read_folder(tmp_path)
    assert len(folder.documents) == len(folder.unread) == 1
    assert cause in folder.unread[0]


def test_a_page_is_read_in_the_encoding_that_it_names(tmp_path):
    (tmp_path / "a.html").write_bytes('<meta charset="windows-1252"><p>The café charges £2.</p>'.encode("cp1252"))
    assert read_folder(tmp_path).documents[0].entries[0].text == "The café charges £2."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "We accept:\n- Visa\n- Amex\n\nWe are shut in May.",
            [("We accept", "Visa, Amex."), ("", "We are shut in May.")],
        ),
        ("Hours\nMon-Fri 9-5\nSat 10-2", [("Hours", "Mon-Fri 9-5."), ("Hours", "Sat 10-2.")]),
        ("|Job|Small|Large|\n|-|-|-|\n|Pads|£90|£145|", [("", "Pads: Small £90; Large £145.")]),
        ("What do I bring?\nThese:\n- a towel\n- a lock", [("What do I bring?", "These: a towel, a lock.")]),
        (
            "Is it far?\n\nNo.\n\nTake bus 4.\n\nIs it dear?\n\nNo.",
            [("Is it far?", "No. Take bus 4."), ("Is it dear?", "No.")],
        ),
        ("Press <Enter> to pay.", [("", "Press <Enter> to pay.")]),
    ],
)
def test_plain_text_is_read_by_its_layout(text, expected):
    assert [(it.heading, it.text) for it in prior_in(text)] == expected


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(["\n", "\n\n", "\n- ", "Why?", "Bring:", "Bees sting.", "Mon 9-5", " ", "Hours"])))
def test_no_layout_loses_a_sentence(parts):
    text = "".join(parts)
    read = " ".join(f"{it.heading} {it.text}" for it in prior_in(text))
    assert read.count("Bees sting.") >= text.count("Bees sting.")
