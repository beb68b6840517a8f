import random
import shutil

import pytest
import yaml

import slopewise
from slopewise.document.feedback import markables
from slopewise.record.issued import Issued
from slopewise.spec.model import Pattern
from tests.helpers import SHOWN, build, marks, printed_answers

PARTS = slopewise.list_parts()
SIZES = [0, 1e-7, 0.003, 0.5, 1, 7, 100, 2020, 1e6, 1e9, 1e14]


def random_spec(rng):
    def number():
        return rng.choice(SIZES) * rng.choice([1, 1, -1])

    def span():
        low = number()
        return [low, low + rng.choice(SIZES[1:-1])]

    def some(**options):
        return {key: value for key, value in options.items() if rng.random() < 0.25}

    def part():
        ask, _, options = rng.choice(PARTS)
        values = some(at=number(), by=number(), rows=rng.randint(1, 5), level=0.8, alpha=0.1, factor=60)
        return {
            "ask": ask,
            **{key: values[key] for key in options if key in values},
            **some(points=rng.choice([0, 0.5])),
        }

    sizes = number() or 1, number() or 1
    data = rng.choice(
        [
            {"n": rng.choice([3, 4, 12, [5, 30]]), "pattern": rng.choice(Pattern.__args__)},
            some(slope=number(), intercept=number(), r=rng.choice([0, 1, -0.5, [0.2, 0.9]])),
            {"points": [[size * rng.randint(0, 6) for size in sizes] for _ in range(rng.randint(3, 8))]},
            {
                "summary": {
                    "n": 9,
                    "mean_x": number(),
                    "mean_y": span(),
                    "sd_x": abs(sizes[0]),
                    "sd_y": 2,
                    "r": rng.choice([0, 1, -0.9]),
                }
            },
        ]
    )
    shown = ["summary" if "summary" in data else "table", *rng.sample(SHOWN[:12], rng.randint(0, 3))]
    return {
        **{axis: {"name": axis, "range": span(), **some(decimals=rng.randint(0, 8))} for axis in "xy"},
        "data": data,
        "show": shown,
        "parts": [part() for _ in range(rng.randint(1, 3))],
        "practice_variants": 2,
        **some(locale="de", notation="mx + b", self_check=True, working_decimals=rng.randint(0, 6)),
    }


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
def test_any_spec_gives_papers_whose_keys_are_right_or_one_error(seed):
    rng, built = random.Random(seed), 0
    for _ in range(40):
        spec = yaml.safe_dump(random_spec(rng), default_flow_style=None)
        shutil.rmtree("out", ignore_errors=True)
        print(spec)
        try:
            folder = build(
                spec, variants=2, formats=["html", rng.choice(["md", "practice", "moodle", "qti21", "canvas"])]
            ).folder
        except slopewise.SlopewiseError as error:
            assert error.file == "study.yaml" and error.line
            continue
        built += 1
        for _, (markable,) in Issued(slopewise.open_key(folder / "instructor/key.json")).by_paper(markables):
            typed = [text.replace(".", markable.scheme.mark) for text in printed_answers(markable.exercise)]
            assert all(mark.verdict == "correct" or not mark.typed for mark in marks(markable, *typed)), typed
    assert built >= 5
