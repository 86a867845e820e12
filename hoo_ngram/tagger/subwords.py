"""From a sentence's tokens to the encoder's subword ids."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from hoo_ngram.text.casing import capitalised, is_shouted

MAX_SUBWORDS = 500
"""What encoders of BERT's family can read at once."""
_MAX_PER_TOKEN = 8
_STRAIGHT = str.maketrans("’‘“”„\ufffc", '\'\'"""X', "\xad")
_CLOSING = frozenset(".,;:!?)]}%")


class Subwords(NamedTuple):
    """A sentence's ids after the start symbol, and each token's first and last index in them."""

    ids: list[int]
    first: list[int]
    last: list[int]


class SubwordEncoder:
    """Encodes each token alone, so that the writer's spacing does not change the ids."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._start = tokenizer.encode("").ids[0]
        # A text may hold "<s>" or "[CLS]" as ordinary words.
        tokenizer.encode_special_tokens = True
        self.of_token = lru_cache(maxsize=1 << 15)(self._of_token)

    def encode(self, tokens: Sequence[str]) -> Subwords:
        """The ids of a sentence. One written in capitals is read in lower case."""
        if len(tokens) > 3 and is_shouted(list(tokens)):
            tokens = [capitalised(tokens[0].lower())] + [
                token if token == "I" else token.lower() for token in tokens[1:]
            ]
        pieces = [self.of_token(token) for token in tokens]
        if sum(map(len, pieces)) >= MAX_SUBWORDS:
            pieces = [some[: (MAX_SUBWORDS - 1) // len(pieces)] for some in pieces]
        found = Subwords([self._start], [], [])
        for some in pieces:
            found.first.append(len(found.ids))
            found.ids.extend(some)
            found.last.append(len(found.ids) - 1)
        return found

    def _of_token(self, token: str) -> list[int]:
        text = token[: 1 if token[0] == "\ufffc" else 60].translate(_STRAIGHT)
        spaced = text if text in _CLOSING else f" {text}"
        ids: list[int] = self.tokenizer.encode(spaced, add_special_tokens=False).ids
        return ids[:_MAX_PER_TOKEN] or [self._start]


def state_indexes(batch: Sequence[Subwords], width: int) -> dict[str, list[int]]:
    """Where the tagger's heads read the states of sentences laid in rows of this width.

    A token is read at its `first` and `last` subword, and a gap at those to its `left` and `right`.
    The start symbol stands for both ends of the sentence.
    """
    columns = zip(*((s.first, s.last, [0, *s.last], [*s.first, 0]) for s in batch), strict=True)
    return {
        name: [row * width + at for row, some in enumerate(column) for at in some]
        for name, column in zip(("first", "last", "left", "right"), columns, strict=True)
    }
