"""Annotated documents as sentences with corrections to their tokens, and as the tagger's labels."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from hoo_ngram.document import Document, Edit
from hoo_ngram.tagger.tags import CAPITALISE, DELETE, INSERT, LOWER, REWRITE, Tag, tags_for
from hoo_ngram.text.sentences import Sentence, sentences
from hoo_ngram.text.tokens import TOKEN

_STOP = re.compile(r"[.!?]$")


class Correction(NamedTuple):
    """Replace `tokens[start:end]`; `new` is None where they were only marked as wrong."""

    start: int
    end: int
    new: tuple[str, ...] | None


class Annotated(NamedTuple):
    """A sentence's tokens with their corrections, in order and not overlapping."""

    tokens: list[str]
    corrections: list[Correction]


class Labelled(NamedTuple):
    """A sentence with the probability of each tag that changes it. An annotator's have 1."""

    tokens: Sequence[str]
    tags: dict[Tag, float]


def annotated_sentences(document: Document) -> Iterator[tuple[Sentence, Annotated]]:
    """Every sentence of the document. Edits that cross a sentence's end are left out."""
    for part in document.parts:
        found = list(sentences(part))
        results = [Annotated(sentence.tokens, []) for sentence in found]
        for edit in document.edits_of(part) if found else ():
            index = _sentence_of(found, edit)
            correction = _correction(found[index], edit)
            earlier = results[index].corrections
            if correction and (not earlier or earlier[-1].end <= correction.start):
                earlier.append(correction)
        yield from zip(found, results, strict=True)


def _sentence_of(found: Sequence[Sentence], edit: Edit) -> int:
    index = max(bisect_right(found, edit.start, key=attrgetter("start")) - 1, 0)
    # A stop that is added at a paragraph's end may have the offset of the next one's start.
    closes = edit.start == edit.end and not edit.correction[-1:].isspace()
    return index - (index > 0 and closes and found[index - 1].spans[-1][1] == edit.start)


def _correction(sentence: Sentence, edit: Edit) -> Correction | None:
    text, spans = sentence.prose, sentence.spans
    if text[max(sentence.end, edit.start) : edit.end].strip():
        return None
    if not edit.corrections:
        first = bisect_right(spans, edit.start, key=itemgetter(1))
        return Correction(first, max(first, bisect_left(spans, edit.end, key=itemgetter(0))), None)
    # The edit may join the tokens that it touches, as a hyphen does.
    first = bisect_left(spans, edit.start, key=itemgetter(1))
    last = max(first, bisect_right(spans, edit.end, key=itemgetter(0)))
    before = text[spans[first][0] : edit.start] if first < last else ""
    after = text[edit.end : spans[last - 1][1]] if first < last else ""
    old, new = sentence.tokens[first:last], TOKEN.findall(before + edit.correction + after)
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    while old and new and old[0] == new[0]:
        first, old, new = first + 1, old[1:], new[1:]
    return Correction(first, first + len(old), tuple(new)) if old or new else None


def labelled(sentence: Annotated) -> Labelled:
    """The sentence with a tag at each position that is not to be kept."""
    tags: dict[int, Tag] = {}
    for start, end, new in sentence.corrections:
        if new is None:
            found = [Tag(2 * index + 1, REWRITE) for index in range(start, end)]
        else:
            found = tags_for(sentence.tokens, start, end, new)
        for tag in found:
            if tag.operation == INSERT and tag.position in tags:
                tag = tag._replace(words=f"{tags[tag.position].words} {tag.words}")
            tags[tag.position] = tag
    needed = (tag for tag in tags.values() if not _follows_from_others(tag, tags))
    return Labelled(sentence.tokens, dict.fromkeys(needed, 1.0))


def _follows_from_others(tag: Tag, tags: dict[int, Tag]) -> bool:
    """Whether a change of case only marks a sentence's new start, which needs no tag."""
    if tag.operation == LOWER:
        return tag.position == 1
    if tag.operation != CAPITALISE:
        return False
    before = [tags.get(at) for at in range(1, tag.position, 2)]
    opens = bool(before) and all(other and other.operation == DELETE for other in before)
    near = (tags.get(tag.position - 1), tags.get(tag.position - 2))
    return opens or any(other and _STOP.search(other.words) for other in near)
