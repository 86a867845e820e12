"""Synthetic errors: the corpus's own mistakes, put into other sentences at their observed rates."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from random import Random

from hoo_ngram.text.casing import is_common_word
from hoo_ngram.text.inflections import inflections
from hoo_ngram.text.parts_of_speech import Tagged
from hoo_ngram.text.word_classes import ARTICLES, AUXILIARIES, PREPOSITION_SET, SUBJECT_PRONOUNS
from hoo_ngram.training.tagger.labels import Annotated, Correction

SMOOTHING = 20
"""Correct uses added to each word, so that a rare word is not always mistaken."""
MAX_RATE = 0.4
MENDED_SHARE = 0.2
"""The share of real errors that are put right first, so that each epoch's sentences differ."""
_FORM_WEIGHTS = {"base": 6.0, "s": 3.0, "ing": 1.5, "past": 1.0, "participle": 0.5, "adverb": 0.5}
_FUNCTION_WORDS = {*ARTICLES, *PREPOSITION_SET, *AUXILIARIES}

Words = tuple[str, ...]


class _Mistakes:
    """What learners wrote wrongly in each kind of place, and how often."""

    def __init__(self, written: Iterable[tuple[Hashable, Words]], uses: Counter[Hashable]) -> None:
        counts: dict[Hashable, Counter[Words]] = defaultdict(Counter)
        for place, words in written:
            counts[place][words] += 1
        self._options = {
            place: (some.total() / (uses[place] + SMOOTHING), list(some), list(some.values()))
            for place, some in counts.items()
        }

    def drawn(self, place: Hashable, strength: float, random: Random) -> Words | None:
        rate, options, weights = self._options.get(place, (0.0, [], []))
        is_wrong = random.random() < min(strength * rate, MAX_RATE)
        return random.choices(options, weights)[0] if is_wrong else None


class Noise:
    """What learners wrote in place of each token, and what they added between kinds of words."""

    def __init__(self, corpus: Sequence[Annotated]) -> None:
        uses: Counter[Hashable] = Counter()
        replacing: list[tuple[Hashable, Words]] = []
        added: list[tuple[Hashable, Words]] = []
        for tokens, corrections in corpus:
            classes = _classes(tokens)
            uses.update([*tokens, *pairwise(classes)])
            for start, end, new in corrections:
                if new is not None and end - start <= 2 and len(new) <= 1:
                    uses.update(new)
                    if new:
                        replacing.append((new[0], tuple(tokens[start:end])))
                    elif 0 < start < end < len(tokens):
                        added.append(((classes[start - 1], classes[end]), tuple(tokens[start:end])))
        self._replacing, self._added = _Mistakes(replacing, uses), _Mistakes(added, uses)

    def added(
        self, sentence: Annotated, strength: float, random: Random, of_grammar: float = 1
    ) -> Annotated:
        """The sentence with new errors, at `strength` times the learners' rates.

        Errors in function words, and unnecessary words, are `of_grammar` times as frequent again.
        """
        tokens, result, done = sentence.tokens, Annotated([], []), 0
        classes = _classes(tokens)

        def write(old: Sequence[str], new: Words | None) -> None:
            at = len(result.tokens)
            result.tokens.extend(old)
            if tuple(old) != new:
                result.corrections.append(Correction(at, at + len(old), new))

        def mistake(index: int) -> Sequence[str]:
            token, place = tokens[index], (classes[index - 1], classes[index])
            if extra := self._added.drawn(place, strength * of_grammar, random):
                return (*extra, token)
            scale = strength * (of_grammar if token in _FUNCTION_WORDS else 1)
            seen = self._replacing.drawn(token, scale, random)
            return _general_mistake(token, strength, random) if seen is None else seen

        for start, end, new in [*sentence.corrections, Correction(len(tokens), len(tokens), ())]:
            for index in range(done, start):
                # An error beside another, or in the first word, would often need both changed.
                is_clear = done < index and (index + 1 < start or start == len(tokens))
                is_clear &= not result.corrections or result.corrections[-1].end < len(
                    result.tokens
                )
                write(mistake(index) if is_clear else [tokens[index]], (tokens[index],))
            is_mended = new is not None and start > 0 and random.random() < MENDED_SHARE
            write(new or () if is_mended else tokens[start:end], new)
            done = end
        return result if result.tokens else sentence


def _classes(tokens: Sequence[str]) -> list[str]:
    """Function words, and other tokens' commonest tags, which no error beside them changes."""
    tagged = Tagged(tokens)

    def class_at(at: int) -> str:
        word = tagged.word(at)
        is_own_class = word in _FUNCTION_WORDS or word in SUBJECT_PRONOUNS
        return word if is_own_class else tagged.possible_tags(at)[:3].replace("VBP", "VB").strip()

    return list(map(class_at, range(len(tokens))))


def _general_mistake(token: str, strength: float, random: Random) -> list[str]:
    """What a learner might write for any token, which is mostly the token itself."""
    if token.isalpha():
        for mistake, rate in _GENERAL_RATES.items():
            if random.random() < strength * rate and (written := mistake(token, random)):
                return written.split()
    return [token]


def _lower_case(token: str, random: Random) -> str:
    return token.lower() if token.istitle() and len(token) > 2 else ""


def _repeated(token: str, random: Random) -> str:
    return f"{token} {token}" if token.islower() and len(token) < 6 else ""


def _other_form(token: str, random: Random) -> str:
    forms = [pair for pair in inflections().of(token) if pair[0] in _FORM_WEIGHTS]
    if not (forms and token.islower() and (len(token) > 3 or len(forms) > 2)):
        return ""
    return random.choices(forms, [_FORM_WEIGHTS[form] for form, _ in forms])[0][1]


def _formed_wrongly(token: str, random: Random) -> str:
    """An irregular form made regular, an infinitive for a gerund, or a double comparative."""
    for base in (word for form, word in inflections().of(token) if form == "base"):
        stem = base.removesuffix("e")
        wrong = {
            "past": f"{stem}ed",
            "participle": f"{stem}ed",
            "s": "" if token.endswith("s") else f"{base}s",
            "ing": f"to {base}" if random.random() < 0.5 else "",
            "comparative": f"more {token}",
        }
        for form, word in inflections().of(base):
            if word == token and wrong.get(form) and not is_common_word(wrong[form]):
                return wrong[form]
    return ""


def _typo(token: str, random: Random) -> str:
    if len(token) < 4 or not is_common_word(token):
        return ""
    at = random.randrange(1, len(token) - 1)
    head, letter, tail = token[:at], token[at], token[at + 1 :]
    other = random.choice("aeiou" if letter in "aeiouy" else "cdhlnrst")
    swapped = tail[0] + letter + tail[1:]
    return head + random.choice([tail, swapped, other + tail, letter * 2 + tail])


_GENERAL_RATES = {
    _lower_case: 0.03,
    _repeated: 0.0012,
    _other_form: 0.035,
    _formed_wrongly: 0.025,
    _typo: 0.01,
}
"""Mistakes that any word can have, whether or not the corpus shows it with them."""
