"""The one place where a change to tokens gets its offsets, spaces and capitals."""

import re
from typing import NamedTuple

from hoo_ngram.document import Part
from hoo_ngram.pipeline.write.casing import (
    article_before,
    cased,
    is_the_letter_a,
    recased_by_new_start,
    recased_next,
)
from hoo_ngram.pipeline.write.spacing import Splice, keeping_line_break, splice, touches_line_edge
from hoo_ngram.text.changes import Change
from hoo_ngram.text.editing import STOPS
from hoo_ngram.text.error_types import A_OR_AN
from hoo_ngram.text.sentences import Passage, Sentence
from hoo_ngram.text.tokens import PLACEHOLDERS, is_opaque
from hoo_ngram.text.word_classes import CLAUSE_WORDS

_GREETINGS = ("dear", "hello", "hi")
_LAYOUT_GAP = re.compile(r"[\t\r\n]|   ")
_CURLY_APOSTROPHE = re.compile(r"\w’\w")
_NUMBER_OPENS_LINE = re.compile(r"(?:^|[\r\n])[\s>*+-]*\d{1,9}\Z")
_STRAIGHT_APOSTROPHE = re.compile(r"\w'\w")


class Written(NamedTuple):
    """Put `correction` at `text[start:end]` of the sentence's part."""

    start: int
    end: int
    correction: str
    tokens: list[str]
    """The change's own new tokens, without any neighbour that had to change with them."""


class Writer:
    """Writes changes to the sentences of one passage.

    A new start of a sentence recases the word after it. HOO 2012's gold leaves that to whoever
    applies the edit. With `recases_next` the edit includes it, as in HOO 2011's gold.
    """

    def __init__(self, passage: Passage, recases_next: bool = False) -> None:
        self._passage = passage
        self._recases_next = recases_next

    def write(self, sentence: Sentence, change: Change) -> Written | None:
        """None where the change would do nothing, or would touch what is not prose."""
        if _is_off_limits(sentence, change):
            return None
        tokens = cased(sentence, change)
        if "'" in change.correction and self._has_curly_apostrophes():
            tokens = [token.replace("'", "’") if len(token) > 1 else token for token in tokens]
        made = splice(sentence, change.start, change.end, tokens)
        made = made and self._with_neighbours(sentence, change, tokens, made)
        if made and tokens == sentence.tokens[change.start : change.end]:
            made = None if touches_line_edge(sentence.prose, made) else made
        made = made and keeping_line_break(sentence.prose, made)
        if not made:
            return None
        start, end, correction = made
        original = sentence.part.text[start:end]
        # Markup, code and stand-ins are masked in `prose`.
        if original != sentence.prose[start:end] or original == correction:
            return None
        if _adds_markup(sentence.part, made):
            return None
        return Written(start, end, correction, tokens)

    def _with_neighbours(
        self, sentence: Sentence, change: Change, tokens: list[str], made: Splice
    ) -> Splice | None:
        """Widened to an a or an before it, and to a capital after it, that must change too."""
        start, end, correction = made
        prose = sentence.prose
        if article := article_before(sentence, change, tokens):
            first, last = sentence.spans[change.start - 1]
            if last > start:
                return None
            start, correction = first, article + prose[last:start] + correction
        if self._recases_next and (found := recased_by_new_start(sentence, change, tokens)):
            (first, last), word = found
            if "\0" not in prose[end:first]:
                return Splice(start, last, correction + prose[end:first] + word)
        was_stop = change.start < change.end and sentence.tokens[change.end - 1] in STOPS
        is_stop = bool(tokens) and tokens[-1] in STOPS
        if was_stop != is_stop:
            following, at = sentence, change.end
            if at == len(sentence.tokens) and was_stop:
                following, at = self._after(sentence), 0
                if following is sentence:
                    return None if _line_goes_on(sentence) else Splice(start, end, correction)
            if found := recased_next(following, at, capital=is_stop):
                (first, last), word = found
                end, correction = last, correction + prose[end:first] + word
        return Splice(start, end, correction)

    def _after(self, sentence: Sentence) -> Sentence:
        """The next sentence of the same paragraph and passage, or else this one."""
        later = self._passage[self._passage.index(sentence) + 1 :]
        return later[0] if later and later[0].paragraph == sentence.paragraph else sentence

    def _has_curly_apostrophes(self) -> bool:
        first, last = self._passage[0], self._passage[-1]
        curly, straight = (
            len(pattern.findall(first.prose, first.start, last.end))
            for pattern in (_CURLY_APOSTROPHE, _STRAIGHT_APOSTROPHE)
        )
        return curly > straight


def _is_off_limits(sentence: Sentence, change: Change) -> bool:
    if sentence.in_fragment and _completes_fragment(sentence, change):
        return True
    return (
        _needs_stand_in(sentence, change)
        or _borders_on_code(sentence, change)
        or _lowers_after_markup(sentence, change)
        or is_the_letter_a(sentence, change)
    )


def _completes_fragment(sentence: Sentence, change: Change) -> bool:
    """A heading, an item or an address may lack articles, a capital and punctuation on purpose."""
    start, end, correction, type_ = change
    recases = start == 0 and correction.lower() == " ".join(sentence.tokens[:end]).lower()
    if recases or (type_ == "MD" and not _is_lead_in(sentence)):
        return True
    if any(map(str.isalnum, correction + "".join(sentence.tokens[start:end]))):
        return False
    if end == len(sentence.tokens):
        # "Dear Sam" does take a comma.
        return not (correction == "," and sentence.words[0] in _GREETINGS and start == end)
    return start == end and bool(_LAYOUT_GAP.search(_gap_before(sentence, start)))


def _is_lead_in(sentence: Sentence) -> bool:
    """A whole clause before a colon needs its articles, as any other sentence does."""
    return sentence.tokens[-1] == ":" and not CLAUSE_WORDS.isdisjoint(sentence.words)


def _lowers_after_markup(sentence: Sentence, change: Change) -> bool:
    """Emphasis sets off titles, labels and examples, and a run-in heading ends with no stop."""
    start, end, correction, _ = change
    lowers = start < end and correction == sentence.tokens[start].lower() != sentence.tokens[start]
    return lowers and "\0" in _gap_before(sentence, start)


def _gap_before(sentence: Sentence, at: int) -> str:
    return sentence.prose[sentence.spans[at - 1][1] : sentence.spans[at][0]] if at else ""


def _needs_stand_in(sentence: Sentence, change: Change) -> bool:
    """Whether a stand-in after the change would have to be recased, or its sound known."""
    start, end, correction, _ = change
    if end not in sentence.stand_ins:
        return False
    moves_start = start == 0 and not (end and correction)
    last_word = correction.rpartition(" ")[2].lower()
    return moves_start or (last_word in ("a", "an") and sentence.tokens[end] in PLACEHOLDERS)


def _borders_on_code(sentence: Sentence, change: Change) -> bool:
    start, end, _, type_ = change
    # Code or maths beside a change hides whether it is needed. A determiner depends on its noun,
    # which may stand behind an adjective; a spelling depends on no neighbour.
    reach = 0 if type_.startswith("S") else 2 if type_.endswith("D") and type_ != A_OR_AN else 1
    return any(map(is_opaque, sentence.tokens[max(start - min(reach, 1), 0) : end + reach]))


def _adds_markup(part: Part, made: Splice) -> bool:
    """Whether it adds a character that the format reserves, or makes a Markdown list's "12."."""
    start, end, correction = made
    if any(correction.count(mark) > part.text.count(mark, start, end) for mark in part.reserved):
        return True
    may_number = "#" in part.reserved and correction.startswith((".", ")"))
    return may_number and bool(_NUMBER_OPENS_LINE.search(part.text, max(start - 40, 0), start))


def _line_goes_on(sentence: Sentence) -> bool:
    """Whether the next sentence, which is in another passage, starts on the same line."""
    prose, end = sentence.prose, sentence.end
    return prose[end - 1 : end] == " " and prose[end : end + 1].isalpha()
