from elocuente.render.charts import Bar, bar_chart
from elocuente.render.document import Figure, Heading, Headline, Paragraph, Remark, Remarks, Table
from elocuente.render.html import Link, as_html
from elocuente.render.language import Words
from elocuente.render.text import as_text


def test_text_stays_text_in_every_block():
    text = '<b>"{{ 7 * 7 }}'
    blocks = [
        Headline([Figure(text, text, text, text)]),
        Heading(text),
        Paragraph(text),
        Table([text], [[text], [Link(text, text)]], "l", text, [text]),
        bar_chart(text, [Bar(text, 1, text)]),
        Remarks(text, [Remark(text, text)]),
    ]
    page = as_html(text, blocks, Words("en"), back=Link(text, text)).decode()
    assert "<b>" not in page
    assert page.count("&lt;b&gt;") == page.count("{{ 7 * 7 }}") == 25


def test_the_page_needs_nothing_else_and_names_its_title_once():
    page = as_html("Abierto", [Heading("Abierto")], Words("es")).decode()
    assert '<html lang="es">' in page
    assert "<h1>Abierto</h1>" in page
    assert not [each for each in ("<h2>", "<script", "https:", "src=", "<nav") if each in page]


def test_a_link_is_plain_text_at_the_terminal():
    table = Table(["Name"], [[Link("Ana", "ana.html")]], "l")
    assert '<td><a href="ana.html">Ana</a></td>' in as_html("Club", [table], Words("en")).decode()
    assert as_text([table]).splitlines()[-1] == "Ana"
