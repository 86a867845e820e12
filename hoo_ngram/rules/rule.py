"""One correction, with up to two words of context on each side."""

from typing import NamedTuple

from hoo_ngram.text.changes import Change

START, END = "<s>", "</s>"
"""A sentence's ends as context. No token looks like them."""

WINDOWS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2))
"""How many words a rule keeps on the left and on the right."""

Pattern = tuple[str, str, str, str, str, str, str]
"""A rule without its counts."""


class Rule(NamedTuple):
    """All words are folded; an empty context word matches anything."""

    l2: str
    l1: str
    type: str
    original: str
    correction: str
    r1: str
    r2: str
    seen: int = 0
    """How often the original stood in this context."""
    corrected: int = 0
    """How often it was corrected this way there."""

    @property
    def rate(self) -> float:
        """The share of its occurrences that were corrected."""
        return self.corrected / self.seen if self.seen else 0.0

    def smoothed_rate(self, smoothing: float = 3) -> float:
        """The rate with `smoothing` added to `seen`, so that two cases in two are not certain."""
        return self.corrected / (self.seen + smoothing)

    @property
    def words(self) -> tuple[str, ...]:
        """What a sentence must hold for the rule to match."""
        return tuple(f"{self.l2} {self.l1} {self.original} {self.r1} {self.r2}".split())

    def __str__(self) -> str:
        change = f"[{self.original or '∅'} → {self.correction or '∅'}]"
        return " ".join(filter(None, (self.l2, self.l1, change, self.r1, self.r2)))


def patterns(words: list[str], change: Change) -> tuple[Pattern, ...]:
    """The change in each of `WINDOWS`. A window stops at the sentence's end, so some may repeat."""
    start, end, new, type_ = change
    old = " ".join(words[start:end])
    if start > 1:
        l2, l1 = words[start - 2], words[start - 1]
    else:
        l2, l1 = (START, words[0]) if start else ("", START)
    if end + 1 < len(words):
        r1, r2 = words[end], words[end + 1]
    else:
        r1, r2 = (words[end], END) if end < len(words) else (END, "")
    return (
        ("", "", type_, old, new, "", ""),
        ("", "", type_, old, new, r1, ""),
        ("", "", type_, old, new, r1, r2),
        ("", l1, type_, old, new, "", ""),
        ("", l1, type_, old, new, r1, ""),
        ("", l1, type_, old, new, r1, r2),
        (l2, l1, type_, old, new, "", ""),
        (l2, l1, type_, old, new, r1, ""),
        (l2, l1, type_, old, new, r1, r2),
    )
