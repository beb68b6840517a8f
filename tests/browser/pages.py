from pathlib import Path

from tests.helpers import ROOT, unavailable


def visit(page, path):
    page.goto(Path(path).resolve().as_uri())
    page.wait_for_selector("h2")


def part(page, part_id):
    return page.locator(f".part[data-id='{part_id}']")


def check(page, part_id, typed):
    part(page, part_id).locator("input").fill(str(typed))
    part(page, part_id).locator("input").press("Enter")
    return part(page, part_id).locator(".verdict").inner_text()


def shown_data(page):
    rows = page.locator(".displays tbody tr").all_inner_texts()
    return [[float(row.split()[axis]) for row in rows] for axis in (0, 1)]


def node_script(path):
    if not (ROOT / "node_modules" / path).exists():
        unavailable(path.split("/")[0])
    return (ROOT / "node_modules" / path).read_text("utf-8")
