"""A sheet's Text in each output language.

Papers of a class differ only in their numbers, so each text is converted once with placeholders, and then filled in.
"""

import html
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from markupsafe import Markup

from slopewise.render.maths import BREAK, mathml, plain_maths
from slopewise.rounding import MARKED
from slopewise.typed_numbers import DecimalMark

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# html and xhtml carry MathML. mathjax is HTML with \( \) for an LMS to typeset, and unicode is HTML with plain maths.
Language = Literal["html", "xhtml", "mathjax", "unicode", "markdown", "plain"]

# As in Pandoc, an amount such as "$5 or $10" is not maths: the closing $ follows no space and precedes no digit.
_MATHS = re.compile(
    r"`[^`\n]*`|\$\$(?P<block>.{1,2000}?)\$\$|\\\[(?P<bracketed>\s.{1,2000}?\s)\\\]|\\\((?P<parenthesised>.{1,2000}?)\\\)|\\."
    r"|\$(?P<inline>(?!\s)(?:[^$\\\n]|\\.){1,2000}(?<!\s))\$(?!\d)",
    re.DOTALL,
)
# Digits, so that LaTeX takes a placeholder for a number; the last says whether it stands in TeX source.
_SLOT = re.compile(r"86420975(\d{4})1357([01])")
_HELD = re.compile("\ue002(\\d+)\ue003")
_NO_MARKDOWN = re.compile(r"(?![-+\s]|\d{1,9}[.)](?:\s|$))[^\\`*_\[\]<>&|~#\n]*")


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Raw HTML stays text, and an image would need the network.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def _as_html(text: str, block: bool) -> str:
    if _NO_MARKDOWN.fullmatch(text):
        return f"<p>{text}</p>" if block and text else text
    return str(_markdown().render(text) if block else _markdown().renderInline(text)).strip()


def _maths(tex: str, display: bool, language: Language) -> str:
    if language in ("html", "xhtml"):
        return mathml(tex.strip(), display, namespace=language == "xhtml")
    if language in ("plain", "unicode"):
        return plain_maths(tex) if language == "plain" else html.escape(plain_maths(tex))
    tex = _SLOT.sub(lambda slot: f"{slot[0][:-1]}1", " ".join(tex.replace(BREAK, " ").split()))
    if language == "mathjax":
        return html.escape(rf"\[ {tex} \]" if display else rf"\({tex}\)", quote=False)
    tex = tex.replace("<", r"\lt ").replace(">", r"\gt ").replace("|", r"\vert ")
    if display:
        return f"\n\n```math\n{tex.replace('`', '')}\n```\n\n"
    # GitHub reads Markdown inside plain dollars first; the backtick form keeps it out.
    return f"$`{tex.replace('`', '')}`$" if re.search(r"[*`\[]|\\\W|\W_", tex) else f"${tex}$"


def convert(text: str, language: Language, block: bool) -> str:
    held: list[str] = []

    def hold(found: re.Match[str]) -> str:
        if found.lastgroup is None and not (language == "markdown" and found[0][0] in "`\\"):
            return found[0]
        kind = found.lastgroup
        held.append(_maths(found[kind], kind in ("block", "bracketed"), language) if kind else found[0])
        return f"\ue002{len(held) - 1}\ue003"

    text = _MATHS.sub(hold, re.sub("[\0-\x08\x0b-\x1f\ue002\ue003\ufffe\uffff]", "", text))
    if language == "markdown":
        text = re.sub(r"<|\$|!(?=\[)", r"\\\g<0>", text if block else " ".join(text.split()).replace("|", r"\|"))
    elif language == "plain":
        text = html.unescape(re.sub("<[^>]*>", "", _as_html(text, block)))
    elif language == "xhtml":
        # QTI's subset of XHTML has none of these attributes.
        text = re.sub(r' (?:style|start|title)="[^"]*"(?=[^<>]*>)', "", _as_html(text, block))
    else:
        text = _as_html(text, block)
    return _HELD.sub(lambda found: held[int(found[1])], text)


@lru_cache(maxsize=16384)
def _skeleton(pieces: tuple[str, ...], language: Language, block: bool) -> tuple[str, tuple[tuple[int, bool], ...]]:
    """A %-format, and for each of its slots which number it takes and whether it stands in TeX source."""
    slotted = "".join(f"{piece}86420975{index:04}13570" for index, piece in enumerate(pieces[:-1])) + pieces[-1]
    slots: list[tuple[int, bool]] = []

    def note(slot: re.Match[str]) -> str:
        if int(slot[1]) >= len(pieces) - 1:
            return slot[0]
        slots.append((int(slot[1]), slot[2] == "1"))
        return "%s"

    return _SLOT.sub(note, convert(slotted, language, block).replace("%", "%%")), tuple(slots)


def converter(language: Language, mark: DecimalMark, *, block: bool = False) -> Callable[[str], str]:
    in_prose = str.maketrans({"-": "−", ".": mark})
    in_tex = str.maketrans({".": "{,}" if mark == "," else "."})
    finish = str if language in ("markdown", "plain") else Markup

    @lru_cache(maxsize=4096)
    def to_language(text: str) -> str:
        pieces = MARKED.split(text)
        template, slots = _skeleton(tuple(pieces[::2]), language, block)
        return finish(
            template % tuple([pieces[2 * index + 1].translate(in_tex if tex else in_prose) for index, tex in slots])
        )

    return to_language
