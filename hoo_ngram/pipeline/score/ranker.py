"""Boosted trees that turn a candidate's features into the probability that it is right."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hoo_ngram.pipeline.candidate import Candidate, Evidence
from hoo_ngram.rules import Rule
from hoo_ngram.support.runtime import open_graph
from hoo_ngram.usage.model import Floats

Columns = dict[str, NDArray[Any]]
"""Features by name, each with a value for every candidate."""


def matrix(columns: Columns, names: Sequence[str]) -> Floats:
    """A row for each candidate, with the named features in order."""
    return np.array([columns[name] for name in names], np.float32).T.copy()


class Ranker:
    """An ONNX graph of trees, and the names of the features that it was trained on."""

    def __init__(self, graph: Path | bytes, features: Sequence[str]) -> None:
        self._trees = open_graph(graph)
        self._features = features

    def probabilities(self, columns: Columns) -> Floats:
        """For each candidate, the probability that it is right."""
        rows = matrix(columns, self._features)
        if not len(rows):
            return np.zeros(0, np.float32)
        log_odds = self._trees.run(None, {"features": rows})[0].ravel()
        probabilities: Floats = 1 / (1 + np.exp(-log_odds))
        return probabilities


def evidence_for(
    candidate: Candidate,
    rules: Iterable[Rule | None],
    scores: Mapping[str, float],
    probability: float,
) -> Evidence:
    """What a ranked edit shows: its most reliable rule, its main features and its probability."""
    # The table may lack the change, or have it under another type.
    rule = max(filter(None, rules), key=lambda r: r.smoothed_rate(5), default=candidate.bare_rule)
    shown = {name: round(float(value), 3) for name, value in scores.items()}
    return Evidence(str(rule), rule.seen, rule.corrected, shown, round(float(probability), 4))
