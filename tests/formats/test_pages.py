import json
import re
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree, html
from markdown_it import MarkdownIt

import slopewise
from slopewise import SlopewiseError
from slopewise.document.text import printer
from slopewise.document.typeset import escape, typeset
from slopewise.formats.markup import HTML, MARKDOWN
from tests.helpers import LECTURE, STUDY, build, snapshot, write


def to_html(source):
    return printer(HTML, ".", prose=True)(typeset((source,), prose=True))


def to_markdown(source):
    return printer(MARKDOWN, ".", prose=True)(typeset((source,), prose=True))


def test_a_students_files_hold_no_answer():
    key = build(STUDY.replace("decimals: 1", "decimals: 0"), variants=20, formats="html,md").key
    for paper in key.papers:
        source = b"".join(content for name, content in snapshot("out/students").items() if paper.code in name).decode()
        numbers = set(re.findall(r"\d+\.\d+", re.sub("<style>.*?</style>", "", source, flags=re.DOTALL)))
        answers = [(value, part.decimals) for part in paper.problems[0].parts for value in (part.answer, *part.accept)]
        assert "Study time" in source and '"accept"' not in source
        assert numbers.isdisjoint(
            {f"{abs(value):.{places + extra}f}" for value, places in answers for extra in range(3)} - {"1.00"}
        )


def test_the_keys_plot_shows_the_data_the_line_the_prediction_and_the_residual():
    (variant,) = build().key.papers[0].problems
    svg = etree.parse(next(Path("out/instructor/keys/plots").iterdir())).getroot()
    labels = [text for text in svg.iter("{*}text") if text.text.isdigit()]
    across, up = (
        [(float(text.get(axis)), float(text.text)) for text in labels if (text.get("dy") is None) == (axis == "x")]
        for axis in "xy"
    )
    to_x, to_y = (np.poly1d(np.polyfit(*zip(*ticks, strict=True), 1)) for ticks in (across, up))
    assert all(value % 5 == 0 for _, value in across + up)
    assert {"Study time (hours)", "Exam score (points)"} <= {text.text for text in svg.iter("{*}text")}
    points = [(to_x(float(circle.get("cx"))), to_y(float(circle.get("cy")))) for circle in svg.iter("{*}circle")]
    assert np.array(points) == pytest.approx(np.c_[variant.x, variant.y], abs=0.05)
    drawn = {path.get("class"): list(map(float, re.findall(r"[\d.]+", path.get("d")))) for path in svg.iter("{*}path")}
    slope, intercept, prediction, residual, _ = variant.parts
    assert to_y(drawn["line"][1::2]) == pytest.approx(
        intercept.answer + slope.answer * to_x(drawn["line"][::2]), abs=0.1
    )
    assert (to_x(drawn["prediction"][0]), to_y(drawn["prediction"][1])) == pytest.approx(
        (prediction.at, prediction.answer), abs=0.1
    )
    assert to_y(drawn["residual"][1]) - to_y(drawn["residual"][2]) == pytest.approx(residual.answer, abs=0.1)


def test_markdown_has_whole_tables_and_its_plots_as_files():
    slopewise.build("final_exam", "out", formats="md")
    for path in Path("out").rglob("*.md"):
        page = html.fromstring(MarkdownIt("commonmark").enable("table").render(path.read_text("utf-8")))
        assert page.xpath("//table") and "|" not in page.text_content()
        assert page.xpath("//img") and all((path.parent / source).is_file() for source in page.xpath("//img/@src"))


def test_the_index_links_every_file_and_no_missing_one():
    build(roster=write("roster.csv", "name\nZoë #1\n"), formats="html,md,practice,moodle,canvas,qti21,blackboard,scorm")
    links = {unquote(link).removeprefix("../") for link in html.parse("out/instructor/index.html").xpath("//a/@href")}
    assert links == {name for name in snapshot("out") if not name.endswith((".svg", "instructor/index.html"))}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("From $5 to $10, *cheap*", "<p>From $5 to $10, <em>cheap</em></p>"),
        (r"\$x\$ `$y$`", "<p>$x$ <code>$y$</code></p>"),
        ("<script>1</script>", "<p>&lt;script&gt;1&lt;/script&gt;</p>"),
        (r"\(x\)", "<p><math><mrow><mi>x</mi></mrow></math></p>"),
    ],
)
def test_markdown_with_maths(text, expected):
    assert to_html(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        r"$\text{<img src=x onerror=alert(1)>}$",
        r"$\href{javascript:alert(1)}{x}$",
        r"$\style{background:url(//a.invalid)}{x}$",
        "![a](https://a.invalid/a.png)",
        "[a](javascript:alert(1))",
    ],
)
def test_text_cannot_run_or_fetch_anything(text):
    assert not html.fromstring(to_html(text)).xpath("//img | //@style | //@href[starts-with(., 'javascript')]")


@given(st.text(r"ab1 *_`$\<>&[]()#!|~{}%-.", min_size=1, max_size=15).map(lambda text: " ".join(f"a{text}".split())))
def test_a_name_stays_text(name):
    assert html.fromstring(to_html(escape(name))).text_content() == name
    assert html.fromstring(MarkdownIt("commonmark").render(to_markdown(escape(name)))).text_content() == name


BLOCKS = [
    "a *b* **c**",
    "# d",
    "- e\n- f",
    "3. g\n4. h",
    "> i\n>\n> j",
    "| k | l |\n|--:|:-:|\n| m | `n` |",
    "---",
    "o\\\np",
]
BLOCKS += [
    "```\nq <r>\n```",
    "[s *t*](https://example.edu/?a=1&b=2)",
    "1\\. u",
    "- v\n  - w",
    "``x`y`` & z!",
    "\\- 5 * 3",
]


@given(st.lists(st.sampled_from(BLOCKS), min_size=1, max_size=4))
def test_typed_text_keeps_all_that_markdown_it_finds(blocks):
    def outline(markup):
        elements = html.fromstring(f"<div>{markup}</div>").iter()
        return [
            (e.tag, e.get("href"), e.get("style"), (e.text or "").strip(), (e.tail or "").strip()) for e in elements
        ]

    source, reference = "\n\n***\n\n".join(blocks), MarkdownIt("commonmark").enable("table").render
    assert outline(to_html(source)) == outline(reference(source)) == outline(reference(to_markdown(source)))


def test_any_template_can_be_overridden():
    write("mine/css/page.css", "body{color:teal}")
    write("mine/md/paper.md.j2", "Only {{ code }}")
    code = build(formats="html,md", templates="mine").key.papers[0].code
    assert Path(f"out/students/{code}.md").read_text() == f"Only {code}"
    assert "color:teal" in Path(f"out/students/{code}.html").read_text("utf-8")


@pytest.mark.parametrize("template", ["\n{{ exercises[0].solution }}", "\n{% if %}", "\n{{ code.__class__.__mro__ }}"])
def test_a_faulty_template_is_named_with_its_line(template):
    write("mine/md/paper.md.j2", template)
    with pytest.raises(SlopewiseError, match=r"paper.md.j2:2: "):
        build(templates="mine")
    assert not Path("out").exists()


def practice_titles():
    return [
        problem["title"]
        for problem in json.loads(html.parse("out/practice/index.html").getroot().get_element_by_id("practice").text)[
            "problems"
        ]
    ]


def test_fixed_data_is_taken_off_the_practice_page_once_it_is_issued_for_marks():
    write("lecture.yaml", LECTURE)
    quiz = "practice_variants: 2\nproblems: [lecture.yaml, study_time]"
    assert build(quiz, formats="practice").key.papers == ()
    assert len(practice_titles()) == 2
    assert "left out of the practice page" in build(quiz, formats="html").notes[0]
    assert practice_titles() == ["Study time and exam score"]
