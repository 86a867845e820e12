"""Choosing the best candidates that can be made together."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from hoo_ngram.pipeline.candidate import OWN_RULE, Candidate
from hoo_ngram.text.editing import STOPS, is_mark, overlap
from hoo_ngram.text.error_types import A_OR_AN
from hoo_ngram.text.inflections import inflections
from hoo_ngram.text.sentences import Sentence

RUNNERS_UP = 2
"""How many other edits for the same place an edit carries."""

_NOUN_NUMBER = {"FN", "AGN", "CN"}
_BEFORE_NOUN = {"MD", "RD", "UD", "AGD", "AGQ", "CD", "CQ"}
_AGREEMENT_REACH = 2
"""How many words may stand between a noun and a word that is taken to agree with it."""
_VERB_FORM = {"AGV", "TV", "FV", "IV"}


def select(
    candidates: Sequence[Candidate],
    scores: NDArray[np.floating],
    threshold: float,
    together: Sequence[int] | None = None,
) -> list[int]:
    """The indexes of those that reach the threshold and clash with no better one, best first.

    `together` is `Scores.together`: of the scorer's candidates, only those are taken.
    """
    passing = np.flatnonzero(scores >= threshold)
    order: list[int] = passing[np.argsort(-scores[passing], kind="stable")].tolist()
    if together is not None:
        order = [index for index in order if candidates[index].verdict] + list(together)
    agreed = set(together or ())
    taken: dict[Sentence, list[int]] = {}
    chosen = []
    for index in order:
        candidate = candidates[index]
        better = taken.setdefault(candidate.sentence, [])
        rivals = (n for n in better if not (n in agreed and index in agreed))
        if not any(clash(candidate, candidates[n]) for n in rivals):
            better.append(index)
            chosen.append(index)
    return chosen


def runners_up(
    candidates: Sequence[Candidate], scores: NDArray[np.floating], chosen: Iterable[int]
) -> dict[int, list[int]]:
    """For each chosen candidate, the scorer's next best for the same tokens."""
    rivals: dict[int, list[int]] = {index: [] for index in chosen}
    winners = {_place(candidates[n]): n for n in rivals if not candidates[n].verdict}
    for index in np.argsort(-scores, kind="stable").tolist():
        candidate = candidates[index]
        if (winner := winners.get(_place(candidate))) is None or index in rivals:
            continue
        if len(rivals[winner]) < RUNNERS_UP and scores[index] > -math.inf and not candidate.verdict:
            rivals[winner].append(index)
    return rivals


def clash(one: Candidate, other: Candidate) -> bool:
    """Whether two changes to one sentence overlap, or may be two fixes for the same error.

    Each was scored as if the other were not made.
    """
    first, second = (one, other) if one.change <= other.change else (other, one)
    left, right = first.change, second.change
    between = right.start - left.end
    if overlap(left[:2], right[:2]):
        return True
    if between > _AGREEMENT_REACH:
        return False
    if _is_punctuation(first) or _is_punctuation(second):
        return between == 0 and _punctuation_clashes(first, second)
    if left.type == A_OR_AN and between == 0:
        # It was chosen for the word that comes next. The writing stage mends it for a new one.
        return True
    if OWN_RULE in first.sources + second.sources:
        return left.start == right.start
    if left.start == left.end and right.start == right.end:
        return between <= 1
    # "A parser" and "parsers" each mend "parser"; together they make a new error.
    if left.type in _BEFORE_NOUN and right.type in _NOUN_NUMBER:
        return True
    for noun, verb in ((first, second), (second, first)):
        if noun.change.type in _NOUN_NUMBER and verb.change.type == "AGV":
            return not _agree(noun, verb)
    return between == 0 and not _are_independent(first, second)


def _agree(noun: Candidate, verb: Candidate) -> bool:
    """Whether a noun's new number is a verb's, as in "there is many museum"."""
    plurals = {word for form, word in inflections().of(noun.original) if form == "s"}
    is_singular_verb = verb.change.correction.lower().removesuffix("n't").endswith("s")
    return (noun.change.correction.lower() in plurals) != is_singular_verb


def _punctuation_clashes(first: Candidate, second: Candidate) -> bool:
    """A mark has no bearing on the words beside it, but for the capital after a stop."""
    if _is_punctuation(first):
        return _is_punctuation(second) or first.change.correction.endswith(STOPS)
    return False


def _are_independent(first: Candidate, second: Candidate) -> bool:
    """Whether two adjacent changes to words mend different errors."""
    left, right = first.change.type, second.change.type
    # A preposition and the determiner after it can both be wrong, but "most of people" wants
    # either no "of" or a "the".
    if left.endswith("T") and right in ("MD", "RD", "UD"):
        return (left, right) != ("UT", "MD")
    # Adding or dropping a sentence's first word moves its capital, which needs the next word.
    moves_start = first.change.start == 0 and not (first.original and first.change.correction)
    if moves_start and right != A_OR_AN:
        return False
    if left in _VERB_FORM and right.endswith(("T", "D")):
        return True
    if left in _NOUN_NUMBER and right == "RT":
        return True
    return _mends_one_word(left) or _mends_one_word(right)


def _mends_one_word(type_: str) -> bool:
    """Misspellings, capitals, apostrophes and a/an leave the grammar as it is; "their" may not."""
    return type_ in ("S", "SA", A_OR_AN) or type_.endswith("P")


def _is_punctuation(candidate: Candidate) -> bool:
    start, end, correction, _ = candidate.change
    return all(map(is_mark, candidate.sentence.tokens[start:end] + correction.split()))


def _place(candidate: Candidate) -> tuple[Sentence, int, int]:
    return candidate.sentence, candidate.change.start, candidate.change.end
