"""What paragraphs are, where markup does not say: titles, captions, lead-ins and references.

The text is masked, as `tokens.prose` gives it.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from hoo_ngram.document import Span
from hoo_ngram.text.boundaries import LIST_MARKER, paragraph_spans
from hoo_ngram.text.tokens import OPAQUE, TOKEN, fold
from hoo_ngram.text.word_classes import CLAUSE_WORDS, SUBJECT_PRONOUNS

_MOST_TOKENS_IN_TITLE = 15

_VISIBLE = re.compile(r"[^\s\0]")
_STOP = re.compile(r"[.!?](?!\w)")
_CLOSERS = "\"'’”)] \t\r\n\0\xa0\u2028\u202f"
_LABEL = re.compile(
    r"""
    [\s\0\ufffc]*+
    (?: [•◦▪–*-] \s | \(? (?: \d{1,2} (?:\.\d{1,2})*+ | [a-z] | [ivx]{2,4} ) [.)] \s
      | (?i: fig(?:ure|\.) | table | chart | listing | chapter | part | step | appendix )
        \s++ [\dA-Z\ufffc] [\d.\ufffc]{0,6} \0*+ (?: [.:] | \s[–—-] ) )
    """,
    re.VERBOSE,
)
_REFERENCE_HEADINGS = ("references", "reference list", "bibliography", "works cited")
_HEADING_NUMBER_AND_MARKS = "0123456789.:#=- \t\r\n\0"
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|n\.d\.")


def fragments(text: str, breaks: Sequence[int], items: Collection[int]) -> Iterator[int]:
    """The start of each paragraph that may lack articles, a capital or a stop on purpose.

    `items` are those that markup shows to be such. Plain text has neither them nor `breaks`.
    """
    paragraphs = list(paragraph_spans(text, breaks))
    if not breaks:
        items = {start for start, end in paragraphs if LIST_MARKER.match(text, start, end)}
    paragraphs = [span for span in paragraphs if span[0] in items or _VISIBLE.search(text, *span)]
    # Plain text with no stop at all is a learner's sentence, and not a title.
    may_have_titles = bool(breaks or _STOP.search(text))
    for (start, end), (following, _) in pairwise([*paragraphs, (len(text), len(text))]):
        paragraph = text[start:end]
        ending = paragraph.rstrip(_CLOSERS)[-1:]
        if start in items or ending == ":" or _LABEL.match(paragraph):
            yield start
        elif ending not in (".", "!", "?"):
            # Its last sentence may go on in a list, a quotation, a formula or a listing.
            leads_in = following in items or _opens_with_code(text, following)
            if leads_in or (may_have_titles and _is_title(paragraph, needs_capital=not breaks)):
                yield start


def _opens_with_code(text: str, start: int) -> bool:
    first = _VISIBLE.search(text, start)
    return bool(first and first[0] == OPAQUE)


def _is_title(paragraph: str, needs_capital: bool) -> bool:
    """Whether it is a title, an address or the like, rather than a sentence that lacks its stop."""
    if _STOP.search(paragraph) or not (tokens := TOKEN.findall(paragraph)):
        return False
    words = [word.partition("'")[0] for word in fold(tokens)]
    if words[0] in SUBJECT_PRONOUNS or words[0] == "there":
        return False
    is_short, is_clause = len(words) <= _MOST_TOKENS_IN_TITLE, not CLAUSE_WORDS.isdisjoint(words)
    if tokens[0].islower():
        return not (is_clause or needs_capital)
    return is_short or not is_clause


def references(text: str, breaks: Sequence[int], original: str) -> Iterator[Span]:
    """The entries under a heading such as "References". They quote titles, which must stay."""
    lowered = text.lower()
    if not any(heading in lowered for heading in _REFERENCE_HEADINGS):
        return
    under_heading = False
    for start, end in paragraph_spans(text, breaks):
        if not (first := _VISIBLE.search(text, start, end)):
            continue
        paragraph = text[start:end]
        if under_heading and _is_entry(paragraph, original[start:end]):
            yield first.start(), start + len(paragraph.rstrip("\0 \t\r\n"))
        else:
            under_heading = (
                paragraph.strip(_HEADING_NUMBER_AND_MARKS).lower() in _REFERENCE_HEADINGS
            )


def _is_entry(paragraph: str, original: str) -> bool:
    """An entry has a year, which may be masked as a citation, and starts with no clause."""
    opening = _STOP.split(paragraph, maxsplit=1)[0]
    return bool(_YEAR.search(original)) and CLAUSE_WORDS.isdisjoint(opening.split())
