"""Cutting a list into clean lines, and a line into a quantity and a title."""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from companion.games.lcg.decks.deck import MOST_LINES, DeckError, Line

Style = Literal["times", "before", "brackets", "after", "bare"]
"""`3x Title` or `Title x3`; `3 Title`; `Title (3)`; `Title: 3`; `Title`."""

LONGEST_LINE = 200
ROW = re.compile(r"\S(?:(?!<br\b|<li>|<p>)[^\r\n\u2028\u2029\x85])*")
NEXT_ON_ROW = re.compile(r"(?:[,;] ?|\t|  )(?=\d{1,2} ?[x×] )|[,;] (?=\d [^\W\d])", re.IGNORECASE)
MARKUP = re.compile(
    r"\[/?(?:b|i|u|url|list|\*|size|color|font|center|quote|code|card|coc)(?:=[^\[\]]{0,300})?\]"
    r"|</?(?:a|b|i|u|p|br|em|strong|span|div|ul|ol|li|h\d)\b[^<>]{0,300}>|(?<=\])\(http[^()]{0,300}\)"
    r"|^```\w*$|\x1b\[[\d;]{0,20}m",
    re.IGNORECASE,
)
INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\ufeff\ufffe\uffff]")
BULLET = re.compile(r"^(?:[^\w#(\[./\-\u2212]|_|\[[ xX]?\]|[-\u2212](?!\d)|o(?=\t))+")
NUMBERING = re.compile(r"(\d{1,4})[.)]\s+")

_COUNT = r"(?P<count>[-\u2212]?\d{1,12})(?:[.,]0+)?"
_COPIES = r"(?:cop(?:y|ies|ie|ii|ia)|cards?|c[aă]r[tțţ][ei]|buc\.?|exemplare?)"
_REST = r"(?P<rest>\s*[(\[\t,;|].*|\s+-\s.*)?"
FORMS: tuple[tuple[Style, str], ...] = (
    ("times", rf"[(\[]?{_COUNT}\s*(?:[x×](?![^\W\d_])|×|{_COPIES} (?:of|de|di)?\b)[)\]]?(?P<title>.+)"),
    ("times", rf"[(\[]?[x×]\s?{_COUNT}[)\]]?[\s:,;](?P<title>.+)"),
    ("times", rf"(?P<title>.+?)(?:[\s(\[,;)]x|[×*])\s?{_COUNT}[)\]]?{_REST}[.,;]?"),
    ("times", rf"(?P<title>.+?)[\s(\[,;]{_COUNT}\s?[x×][)\]]?{_REST}"),
    ("before", rf"[(\[]?{_COUNT}(?:[)\]\s:;|\"]|[.,](?!\d)|-(?=\D))(?P<title>.+)"),
    ("times", rf"{_COUNT}x(?P<title>.+)"),
    ("brackets", rf"(?P<title>.+?)[(\[]{_COUNT}(?: {_COPIES})?[)\]]{_REST}"),
    ("after", rf"(?P<title>.+?)[\s:,;=|]\"?{_COUNT}(?: {_COPIES})?\"?{_REST}"),
    ("after", rf"(?P<title>.+)[\s:,;=|]{_COUNT}"),
)


class Split(NamedTuple):
    style: Style
    copies: int
    title: str


class Row(NamedTuple):
    line: Line
    """The line without bullets and markup."""
    after_gap: bool
    """A blank row, a rule or the start of the file comes before it."""
    stressed: bool
    """Marked up as a heading is."""


def splits(text: str) -> Iterator[Split]:
    """Every way to find a quantity in the line, the likeliest first. Titles hold digits, so the catalogue decides."""
    for style, form in FORMS:
        if found := re.fullmatch(form, text, re.IGNORECASE):
            title = (found["title"] + (found.groupdict().get("rest") or "")).strip().lstrip(",;:|-–— ").strip()
            yield Split(style, int(found["count"].replace("−", "-")), title)


def tidy(text: str) -> str:
    """Tabs stay, since they part columns. Control characters go, since a line is quoted back to a terminal."""
    plain = MARKUP.sub("", text)
    if len(plain) <= 5 * LONGEST_LINE:
        # A longer line names no card, and could make these two slow.
        plain = unicodedata.normalize("NFKC", html.unescape(plain))
    spaced = re.sub(r"[^\S\t]+", " ", INVISIBLE.sub("", plain))
    return re.sub(r" ?(\t)\s*", r"\1", spaced).strip()


def cleaned(text: str) -> str:
    """The line without bullets and markup."""
    return BULLET.sub("", tidy(text).replace("**", "")).rstrip(",;| ")


def without_controls(text: str) -> str:
    """Less what XML cannot hold or a terminal would obey. The joiners inside an emoji stay."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\ufffe\uffff]", "", text)


def on_one_row(text: str) -> str:
    return " ".join(ROW.findall(re.sub(r"<(?=br\b|li>|p>)", "< ", without_controls(text))))


def rows_of(text: str) -> list[Row]:
    pieces = list(islice(_pieces(text), MOST_LINES + 1))
    if len(pieces) > MOST_LINES:
        raise DeckError("lcg.deck.refused.too_many_lines", limit=MOST_LINES)
    lines = [cleaned(text[start:end]) for start, end in pieces]
    rows, number, last_end, after_rule = [], 1, 0, True
    for (start, end), words in zip(pieces, _unnumbered(_undashed(lines)), strict=True):
        breaks = len(re.findall(r"\r{0,2}\n|[\r\u2028\u2029\x85]", text[last_end:start]))
        number, last_end = number + breaks, end
        if not re.search(r"[^\W_]", words):
            after_rule = after_rule or text[start] != "<"
            continue
        stressed = bool(re.match(r"\*\*|==|--|\[[bu]\]|<(?:b|strong|h\d)>", text[start:end])) or words.endswith(":")
        rows.append(Row(Line(words, number, (start, end)), after_rule or breaks > 1, stressed))
        after_rule = False
    return rows


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    """A row is one piece, unless it runs several cards together as in `3x One, 2x Other`."""
    for row in ROW.finditer(text):
        start, end = row.span()
        if re.match(r"(?!#|//)\W{0,4}\d+(?: ?[xX×])? [^\s,;]", row[0]):
            for gap in NEXT_ON_ROW.finditer(text, start, end):
                yield start, gap.start()
                start = gap.end()
        yield start, end


def _undashed(lines: list[str]) -> list[str]:
    """`-3 Title` is a bullet where most lines start so, and otherwise a negative quantity."""
    dashed = sum(bool(re.match(r"-\d", line)) for line in lines)
    bullets = dashed > max(1, sum(line[:1].isdigit() for line in lines))
    return [line.removeprefix("-") for line in lines] if bullets else lines


def _unnumbered(lines: list[str]) -> list[str]:
    """`3. Title` is the third item where the numbers count up, and otherwise three copies."""
    numbers = [int(found[1]) for line in lines if (found := NUMBERING.match(line))]
    counts_up = len(set(numbers)) > 1 and all(later in (1, earlier + 1) for earlier, later in pairwise(numbers))
    bare = [line[found.end() :] if (found := NUMBERING.match(line)) else line for line in lines]
    return [
        rest if counts_up or re.match(r"\d+ ?[xX×]", rest) else line for line, rest in zip(lines, bare, strict=True)
    ]
