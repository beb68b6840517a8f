"""An answer in the student's own words, which the instructor scores."""

from slopewise.marking.follow import History
from slopewise.marking.kind import Key, Kind, PartMark
from slopewise.marking.scheme import PartRule, Scheme
from slopewise.rounding import Phrase


class Written(Kind):
    def mark(self, typed: str, part: PartRule, scheme: Scheme, history: History) -> PartMark:
        return PartMark(part.id, "needs_review", 0, part.points, typed)

    def key(self, issued: Key) -> Phrase:
        return ()
