"""Running a trained tagger on ONNX Runtime.

The arithmetic is in 8-bit integers on fixed scales, and a batch holds sentences of one length, so
a sentence's result never depends on the others.
"""

import json
import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hoo_ngram.support.batching import by_size
from hoo_ngram.support.runtime import open_graph
from hoo_ngram.tagger.subwords import SubwordEncoder, Subwords, state_indexes
from hoo_ngram.tagger.tags import (
    GAP_OPERATIONS,
    INFLECTIONS,
    INSERT,
    KEEP,
    REPLACE,
    RESPELL,
    TOKEN_OPERATIONS,
    Tag,
)

WORDS, TOKENIZER, EMBEDDINGS, ENCODER, HEADS = FILES = (
    "tagger-words.json",
    "tagger-tokenizer.json",
    "tagger-embeddings.npz",
    "tagger-encoder.onnx",
    "tagger-heads.onnx",
)
MIN_PROBABILITY = 0.02
"""Words are chosen only for an operation that is at least this likely."""
TOP_WORDS = 8
CACHED_SENTENCES = 3000
"""Enough that, while someone types in a long text, only the changed sentence is tagged again."""
_BATCH_SUBWORDS = 200
_FORM_COLUMNS = [TOKEN_OPERATIONS.index(name) for name in (RESPELL, *INFLECTIONS)]
_COLUMNS = [{name: n for n, name in enumerate(some)} for some in (GAP_OPERATIONS, TOKEN_OPERATIONS)]

Floats = NDArray[np.float32]


class Tagging(NamedTuple):
    """The tagger's probabilities for one sentence."""

    gaps: Floats
    tokens: Floats
    """A row for each gap or token, and a column for each of its operations."""
    words: dict[int, dict[str, float]]
    """By position, the likeliest words to insert or to replace with, given that operation."""
    queries: dict[int, tuple[Floats, float]]
    """By position, a vector and a normaliser that score any spelling or inflection there."""

    def of_operation(self, position: int, operation: str) -> float:
        """The probability of the operation at a position, whatever words it writes."""
        index, is_token = divmod(position, 2)
        table = self.tokens if is_token else self.gaps
        probability: float = table.item(index, _COLUMNS[is_token][operation])
        return probability

    def doubt(self, position: int) -> float:
        """The probability of any change at a position; 0 outside the sentence."""
        return (
            1 - self.of_operation(position, KEEP) if 0 <= position < 2 * len(self.gaps) - 1 else 0
        )

    def of_tag(self, tag: Tag) -> float:
        """The probability of the operation, times that of its words if it inserts or replaces."""
        probability = self.of_operation(tag.position, tag.operation)
        if tag.operation in (INSERT, REPLACE):
            return probability * self.words.get(tag.position, {}).get(tag.words, 0.0)
        return probability


class Tagger:
    """A loaded tagger. `path_of` finds each of `FILES`. Threads may share one."""

    def __init__(self, path_of: Callable[[str], Path]) -> None:
        from tokenizers import Tokenizer  # The other methods start faster without it.

        words, tokenizer, embeddings, encoder, heads = map(path_of, FILES)
        self._encoder, self._heads = open_graph(encoder), open_graph(heads)
        self._words: dict[str, list[str]] = json.loads(words.read_bytes())
        self._subwords = SubwordEncoder(Tokenizer.from_buffer(tokenizer.read_bytes()))
        with np.load(embeddings, allow_pickle=False) as tables:
            self._embeddings, self._steps = tables["integers"], tables["steps"]
        self._cache: OrderedDict[tuple[str, ...], Tagging] = OrderedDict()
        self._lock = threading.Lock()

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[Tagging]:
        """Tag sentences, each given as its tokens, on all cores."""
        keys = [tuple(tokens) for tokens in sentences]
        with self._lock:
            found = {key: self._cache[key] for key in keys if key in self._cache}
        new = {key: self._subwords.encode(key) for key in keys if key not in found}
        batches = list(_batches(new))
        with ThreadPoolExecutor(_cores()) as pool:
            results = pool.map(lambda batch: self._run([new[key] for key in batch]), batches)
            for batch, taggings in zip(batches, results, strict=True):
                found.update(zip(batch, taggings, strict=True))
        with self._lock:
            for key, tagging in found.items():
                self._cache[key] = tagging
                self._cache.move_to_end(key)
            while len(self._cache) > CACHED_SENTENCES:
                self._cache.popitem(last=False)
        return [found[key] for key in keys]

    def fit_of(self, tagging: Tagging, position: int, words: str) -> float | None:
        """The log-probability of a spelling or an inflection, if one may be needed there."""
        if position not in tagging.queries:
            return None
        query, normaliser = tagging.queries[position]
        ids = [number for word in words.split() for number in self._subwords.of_token(word)]
        return float((self._embedded(np.array(ids)) * query).sum()) / len(ids) - normaliser

    def _embedded(self, ids: NDArray[np.int64]) -> Floats:
        vectors: Floats = self._embeddings[ids] * self._steps[ids][..., None]
        return vectors

    def _run(self, batch: Sequence[Subwords]) -> list[Tagging]:
        ids = np.array([sentence.ids for sentence in batch])
        indexes = state_indexes(batch, ids.shape[1])
        inputs = {name: np.array(some) for name, some in indexes.items()}
        gaps, tokens, gap_states, token_states = self._encoder.run(
            None, inputs | {"embedded": self._embedded(ids)}
        )
        rows = {
            INSERT: gaps[:, GAP_OPERATIONS.index(INSERT)] >= MIN_PROBABILITY,
            REPLACE: tokens[:, TOKEN_OPERATIONS.index(REPLACE)] >= MIN_PROBABILITY,
            "form": tokens[:, _FORM_COLUMNS].sum(axis=1) >= MIN_PROBABILITY,
        }
        inserted, replacing, queries, normalisers = self._heads.run(
            None,
            {h: (gap_states if h == INSERT else token_states)[at] for h, at in rows.items()},
        )
        ends = np.cumsum([len(sentence.first) for sentence in batch])
        by_sentence = np.split(gaps, (ends + np.arange(1, len(ends) + 1))[:-1])
        taggings = [
            Tagging(of_gaps.copy(), of_tokens.copy(), {}, {})
            for of_gaps, of_tokens in zip(by_sentence, np.split(tokens, ends[:-1]), strict=True)
        ]
        places = [(t, at) for t in taggings for at in range(2 * len(t.tokens) + 1)]
        gap_places, token_places = ([p for p in places if p[1] % 2 == odd] for odd in (0, 1))
        for head, results, among in (
            (INSERT, inserted, gap_places),
            (REPLACE, replacing, token_places),
        ):
            for row, likeliest in zip(
                np.flatnonzero(rows[head]), _likeliest(results, self._words[head]), strict=True
            ):
                tagging, position = among[row]
                tagging.words[position] = likeliest
        for row, query, total in zip(
            np.flatnonzero(rows["form"]), queries, normalisers, strict=True
        ):
            tagging, position = token_places[row]
            tagging.queries[position] = (query.copy(), float(total))
        return taggings


def _batches(sentences: dict[tuple[str, ...], Subwords]) -> Iterator[list[tuple[str, ...]]]:
    """Sentences of one length together, the longest first so that the cores finish together."""

    def length(key: tuple[str, ...]) -> int:
        return len(sentences[key].ids)

    for _, group in groupby(sorted(sentences, key=length, reverse=True), length):
        yield from by_size(group, length, _BATCH_SUBWORDS)


def _likeliest(probabilities: Floats, words: Sequence[str]) -> Iterator[dict[str, float]]:
    count = min(TOP_WORDS, len(words))
    best = np.argpartition(probabilities, -count, axis=1)[:, -count:]
    values = np.take_along_axis(probabilities, best, axis=1)
    for indexes, row in zip(best.tolist(), values.tolist(), strict=True):
        yield {words[index]: value for value, index in sorted(zip(row, indexes, strict=True))[::-1]}


def _cores() -> int:
    """joblib limits its workers through OMP_NUM_THREADS, and so can users."""
    limit = os.environ.get("OMP_NUM_THREADS", "")
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (int(limit) if limit.isdecimal() else 0) or allowed or 1
