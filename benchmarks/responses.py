"""Answers from a simulated class: python -m benchmarks.responses DIR RESPONSES.csv"""

import csv
import json
import random
import sys
from pathlib import Path


def write_responses(folder, target, rng):
    """A class in which a quarter of the answers are wrong, so that follow-through is tried often."""
    papers = json.loads(Path(folder, "instructor/key.json").read_bytes())["papers"]
    with Path(target).open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(
            ["paper", "name", *(part["id"] for problem in papers[0]["problems"] for part in problem["parts"])]
        )
        for number, paper in enumerate(papers):
            parts = (part for problem in paper["problems"] for part in problem["parts"])
            writer.writerow([paper["code"], f"Simulated {number}", *(answer(part, rng) for part in parts)])


def answer(part, rng):
    slip = 1 if rng.random() < 0.75 else rng.uniform(0.6, 1.4)
    if part["kind"] == "number":
        return f"{part['answer'] * slip:.{part['decimals']}f}"
    if part["kind"] == "numbers":
        numbers = [f"{box['answer'] * slip:.{box['decimals']}f}" for box in part["boxes"]]
        return f"y = {numbers[1]} + {numbers[0]}x" if part["layout"] == "equation" else "; ".join(numbers)
    return part.get("answer", "In my own words.") if slip == 1 else "A"


if __name__ == "__main__":
    write_responses(*sys.argv[1:], random.Random(0))
