"""Synthetic errors of plain grammar that the corpora show too seldom for the tagger to learn."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from hoo_ngram.text.inflections import inflections
from hoo_ngram.text.parts_of_speech import Tagged
from hoo_ngram.text.word_classes import AUXILIARIES, BE, HAVE, MODALS, PREPOSITION_SET
from hoo_ngram.training.tagger.labels import Annotated, Correction

MAX_TOKENS = 22
WRONG_SHARE = 0.5
"""The other sentences stay correct, for contrast."""
_PAIRS = {"is": "are", "was": "were", "has": "have", "does": "do", "doesn't": "don't"}
_OTHER_NUMBER = _PAIRS | {plural: singular for singular, plural in _PAIRS.items()}
_BE_AFTER = {"i": "am", "he": "is", "she": "is", "it": "is", "we": "are", "they": "are"}

Mistake = Callable[[Tagged, int], list[str] | None]
"""What a learner might write for a token; None where this kind of error cannot occur."""


def drills(correct: Sequence[Annotated], each: int, random: Random) -> Iterator[Annotated]:
    """Up to `each` short sentences for each kind of error."""
    short = [sentence.tokens for sentence in correct if len(sentence.tokens) <= MAX_TOKENS]
    wanted = dict.fromkeys(_MISTAKES, each)
    for tokens in random.sample(short, len(short)):
        sentence = Tagged(tokens)
        for mistake in [kind for kind, count in wanted.items() if count]:
            places = [
                (at, written)
                for at in range(1, len(tokens) - 1)
                if tokens[at].islower() and (written := mistake(sentence, at)) is not None
            ]
            if places:
                wanted[mistake] -= 1
                is_wrong = random.random() < WRONG_SHARE
                yield _with(tokens, *random.choice(places)) if is_wrong else Annotated(tokens, [])
                break


def _with(tokens: list[str], at: int, written: list[str]) -> Annotated:
    correction = Correction(at, at + len(written), (tokens[at],))
    return Annotated([*tokens[:at], *written, *tokens[at + 1 :]], [correction])


def _form(word: str, name: str) -> list[str] | None:
    return next(([other] for form, other in inflections().of(word) if form == name), None)


def _missing_be(sentence: Tagged, at: int) -> list[str] | None:
    """As in "it must done"."""
    is_passive = sentence.word(at) in ("be", "been") and "VB" in sentence.possible_tags(at + 1)
    return [] if is_passive and sentence.word(at - 1) in {*MODALS, *HAVE, "not", "to"} else None


def _distant_agreement(sentence: Tagged, at: int) -> list[str] | None:
    """As in "the colour of his eyes are"."""
    if sentence.word(at) not in _OTHER_NUMBER or not sentence.tag(at - 1).startswith("NN"):
        return None
    has_phrase = not PREPOSITION_SET.isdisjoint(sentence.words[max(at - 5, 1) : at])
    return [_OTHER_NUMBER[sentence.word(at)]] if has_phrase else None


def _missing_preposition(sentence: Tagged, at: int) -> list[str] | None:
    """As in "she is proud her son"."""
    word, before = sentence.word(at), sentence.possible_tags(at - 1)
    is_governed = before.startswith(("JJ", "VBN")) and not BE.isdisjoint(sentence.words[:at][-3:])
    return [] if word in PREPOSITION_SET and word != "to" and is_governed else None


def _added_be(sentence: Tagged, at: int) -> list[str] | None:
    """As in "we are prefer"."""
    be, word = _BE_AFTER.get(sentence.word(at - 1)), sentence.word(at)
    is_present = be and word not in AUXILIARIES and sentence.tag(at) in ("VBP", "VBZ")
    return [be, word] if be and is_present else None


def _bare_participle(sentence: Tagged, at: int) -> list[str] | None:
    """As in "it was write"."""
    follows = sentence.word(at - 1 - sentence.tag(at - 1).startswith("RB")) in BE | HAVE
    word = sentence.word(at)
    is_participle = follows and word not in AUXILIARIES and "VBN" in sentence.possible_tags(at)
    return _form(word, "base") if is_participle else None


def _agreement(sentence: Tagged, at: int) -> list[str] | None:
    """As in "my brother like"."""
    word = sentence.word(at)
    if not sentence.tag(at - 1).startswith("NN"):
        return None
    if word in _OTHER_NUMBER:
        return [_OTHER_NUMBER[word]]
    other = {"VBZ": "base", "VBP": "s"}.get(sentence.tag(at))
    return _form(word, other) if other and word not in AUXILIARIES else None


_MISTAKES: Sequence[Mistake] = (
    _missing_be,
    _distant_agreement,
    _missing_preposition,
    _added_be,
    _bare_participle,
    _agreement,
)
"""A sentence serves the first kind that can use it, so the rarer kinds come first."""
