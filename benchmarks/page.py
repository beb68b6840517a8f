"""The practice page's size and speed in Chromium: python -m benchmarks.page"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import slopewise

WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("#stage .part")) requestAnimationFrame(() => (window.ready ??= performance.now()));
}).observe(document, { childList: true, subtree: true });"""
# Wrong answers are the slowest to mark, since every way of following through is tried.
TIME_CHECKS = """() => [...document.querySelectorAll(".part")].map((part) => {
  for (const input of part.querySelectorAll("input[type=text]")) input.value = "7.7";
  part.querySelector("input[name]")?.click();
  const start = performance.now();
  part.querySelector("[data-do=check]").click();
  part.getBoundingClientRect();
  return performance.now() - start;
})"""


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        slopewise.build("predicting_an_outcome", folder, formats="practice", seed=1)
        path = Path(folder, "practice/index.html")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        ready, checks = [], []
        for _ in range(5):
            page = browser.new_page()
            page.add_init_script(WHEN_READY)
            page.goto(path.as_uri())
            page.wait_for_function("() => window.ready > 0")
            ready.append(page.evaluate("window.ready"))
            for tab in page.locator("nav button").all():
                tab.click()
                page.wait_for_timeout(100)
                checks += page.evaluate(TIME_CHECKS)
        print(
            f"Practice page of five problems: {path.stat().st_size / 1e6:.2f} MB, "
            f"ready in {statistics.median(ready):.0f} ms, slowest check {max(checks):.0f} ms"
        )


if __name__ == "__main__":
    main()
