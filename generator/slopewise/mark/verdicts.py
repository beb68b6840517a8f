"""The words for each verdict, wherever a student reads it."""

from slopewise.mark.marker import PartMark, Verdict
from slopewise.rounding import plain
from slopewise.typed_numbers import DecimalMark

HEADINGS: dict[Verdict, str] = {
    "correct": "Correct.",
    "follow_through": "Follows from your earlier answer.",
    "mistake": "Not right.",
    "wrong": "Not right.",
    "unreadable": "This could not be read.",
    "blank": "No answer.",
    "needs_review": "To be marked by your instructor.",
}
EXPLANATIONS: dict[Verdict, str] = {
    "follow_through": "Your method is right; the value differs from the key's because an earlier one of yours does.",
}


def describe_read(mark: PartMark, layout: str, decimal_mark: DecimalMark) -> str:
    """The answer as it was understood, where that is not just what was typed."""
    if isinstance(mark.read, tuple):
        numbers = [
            "nothing" if value is None else plain(float(f"{value:.12g}")).replace(".", decimal_mark)
            for value in mark.read
        ]
        text = f"slope {numbers[0]}, intercept {numbers[1]}" if layout == "equation" else "; ".join(numbers)
    else:
        text = mark.read or ""
    return "" if "<" in mark.typed or text in (mark.typed, mark.typed.rstrip("0").rstrip(decimal_mark)) else text
