import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from lxml import etree
from playwright.sync_api import expect

import slopewise
from tests.browser.pages import check, node_script, part, shown_data, visit
from tests.helpers import STUDY, build, read_rows, write

PAGE = "out/practice/index.html"


def test_from_practice_to_feedback_and_back_after_a_reload(page):
    build(formats="practice")
    visit(page, PAGE)
    x, y = shown_data(page)
    slope = round(np.polyfit(x, y, 1)[0], 2)
    assert "could not be read" in check(page, "1a", "1,2,3")
    assert "The size is right but the sign is not" in check(page, "1a", f"−{slope}")
    assert "Follows from your earlier answer" in check(page, "1b", round(np.mean(y) + slope * np.mean(x), 2))
    assert check(page, "1a", str(slope).replace(".", ",")) == f"Correct. Read as {slope}."
    assert "You added" in part(page, "1b").inner_text()
    hints = part(page, "1e").locator(".hints > div")
    for opened in (1, 2):
        part(page, "1e").locator("[data-do=hint]").click()
        assert hints.count() == opened and "Answer:" not in hints.last.inner_text()
    part(page, "1e").get_by_text("Show the answer").click()
    assert "Correct" in check(page, "1e", hints.last.locator("b").inner_text())
    page.reload()
    expect(part(page, "1a").locator(".verdict")).to_contain_text("Correct")
    assert hints.count() == 3 and "1 of 5" in page.locator("#total").inner_text()


def test_new_data_is_never_an_issued_papers(page):
    # Three of five points make ten data sets, and seven are issued.
    spec = "data: {points: [[1, 2], [2, 5], [4, 6], [7, 15], [9, 16]], sample: 3}\nparts: [mean_y]\n"
    issued = [
        [paper.problems[0].x, paper.problems[0].y]
        for paper in build(spec, variants=7, formats="md,practice").key.papers
    ]
    visit(page, PAGE)
    seen = []
    while (data := shown_data(page)) not in seen:
        seen.append(data)
        part(page, "1a").locator("input").fill("1")
        page.get_by_role("button", name="New data", exact=True).click()
        expect(part(page, "1a").locator("input")).to_have_value("")
    assert len(seen) > 1 and not any(data in issued for data in seen)


def test_the_data_downloads_and_copies(page):
    build(formats="practice")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, PAGE)
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    header, *rows = read_rows(download.value.path())
    assert header == ["Study time (hours)", "Exam score (points)"] and np.array(rows, float).T.tolist() == shown_data(
        page
    )
    page.get_by_text("Copy data").click()
    assert [line.split("\t") for line in page.evaluate("navigator.clipboard.readText()").splitlines()] == [
        header,
        *rows,
    ]


def test_dragging_the_line_changes_the_sum_of_squares(page):
    slopewise.build("seedling_light", "out", formats="practice", seed=1)
    visit(page, PAGE)
    x, y = np.array(shown_data(page))
    handles = page.get_by_role("slider")

    def shown_sum():
        heights = [float(handle.get_attribute("aria-valuenow")) for handle in handles.all()]
        line = np.polyfit(x.min() + np.ptp(x) * np.array([0.2, 0.8]), heights, 1)
        shown = float(page.locator("output").inner_text().split(": ")[1].split(". ")[0].rstrip("."))
        assert shown == pytest.approx(((y - np.polyval(line, x)) ** 2).sum(), rel=0.01)
        return shown

    sums = [shown_sum()]
    handles.last.hover()
    page.mouse.down()
    page.mouse.move(0, handles.last.bounding_box()["y"] - 40)
    page.mouse.up()
    sums.append(shown_sum())
    handles.first.press("PageDown")
    sums.append(shown_sum())
    page.get_by_text("Show the least-squares line").click()
    assert len(set(sums)) == 3 and shown_sum() == pytest.approx(np.polyfit(x, y, 1, full=True)[1][0], rel=0.001)


def test_five_problems_fit_in_two_megabytes():
    slopewise.build("predicting_an_outcome", "out", formats="practice")
    assert Path(PAGE).stat().st_size < 2_000_000


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=Path.cwd())) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


def test_scorm_reports_the_score_and_resumes(page, server):
    build(STUDY, formats="scorm")
    zipfile.ZipFile("out/practice/scorm.zip").extractall("course")
    (start,) = etree.parse("course/imsmanifest.xml").xpath("//*[@*='sco']/@href")
    write("api.js", node_script("scorm-again/dist/scorm12.js"))

    def launch(cmi):
        api = f"window.API = new Scorm12API({{logLevel: 4}}); API.loadFromJSON({json.dumps(cmi)})"
        write(
            "lms.html",
            f'<link rel="icon" href="data:,"><script src="api.js"></script>'
            f'<script>{api}</script><iframe src="course/{start}"></iframe>',
        )
        page.goto(f"{server}/lms.html?{len(cmi)}")
        page.frames[1].wait_for_selector("h2")
        return page.frames[1]

    frame = launch({})
    slope = round(np.polyfit(*shown_data(frame), 1)[0], 2)
    assert "Correct" in check(frame, "1a", slope)
    cmi = page.evaluate("API.cmi.toJSON()")
    assert page.evaluate("[API.cmi.core.score.raw, API.cmi.core.lesson_status, API.LMSGetLastError()]") == [
        "20",
        "incomplete",
        "0",
    ]
    frame = launch({"suspend_data": cmi["suspend_data"]})
    expect(part(frame, "1a").locator("input")).to_have_value(str(slope))
    assert page.evaluate("API.cmi.core.score.raw") == "20"
