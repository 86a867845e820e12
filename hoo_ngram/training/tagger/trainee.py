"""A network in training, with what turns labelled sentences into its tensors and back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from hoo_ngram.support.batching import by_size
from hoo_ngram.tagger.model import TOP_WORDS
from hoo_ngram.tagger.subwords import SubwordEncoder, state_indexes
from hoo_ngram.tagger.tags import GAP_OPERATIONS, INSERT, REPLACE, REWRITE, TOKEN_OPERATIONS, Tag
from hoo_ngram.training.tagger.labels import Labelled
from hoo_ngram.training.tagger.network import Inputs, Network

BATCH_SUBWORDS = 240
MIN_COUNT = 2
"""How often a correction must occur for the tagger to learn to write it."""
MIN_PROBABILITY = 0.002
"""A less likely operation is left out of a prediction."""
_OPERATIONS = (GAP_OPERATIONS, TOKEN_OPERATIONS)

Vocabularies = dict[str, dict[str, int]]
"""For each word head, the index of each of its choices."""
Tokens = Sequence[str]


def head_of(tag: Tag) -> str:
    """The word head that chooses a tag's words. `form` serves spellings and inflections."""
    return tag.operation if tag.operation in (REPLACE, INSERT) else "form"


def vocabularies(tags: Iterable[Tag]) -> Vocabularies:
    """The words that the heads choose among, commonest first."""
    counts = {head: Counter({"the": MIN_COUNT}) for head in (REPLACE, INSERT, "form")}
    for tag in tags:
        if tag.words:
            counts[head_of(tag)][tag.words] += 1
    return {
        head: {
            words: index
            for index, (words, count) in enumerate(found.most_common())
            if count >= MIN_COUNT
        }
        for head, found in counts.items()
    }


@dataclass(frozen=True)
class Trainee:
    """The tagger, or its teacher. The two share their `words`, but not their subwords."""

    network: Network
    subwords: SubwordEncoder
    words: Vocabularies

    def batches(self, sentences: Iterable[Labelled]) -> list[list[Labelled]]:
        """Every sentence once, in batches of about one length."""

        def length(sentence: Labelled) -> int:
            return self._length(sentence.tokens)

        return list(by_size(sorted(sentences, key=length), length, BATCH_SUBWORDS))

    def unpadded(self, sentences: Iterable[Tokens]) -> list[Inputs]:
        """The network's inputs, a batch for each length."""
        groups = groupby(sorted(sentences, key=self._length), self._length)
        return [self.inputs(group) for _, group in groups]

    def inputs(self, sentences: Iterable[Tokens]) -> Inputs:
        """The network's inputs for one batch."""
        batch = [self.subwords.encode(tokens) for tokens in sentences]
        width = max(len(sentence.ids) for sentence in batch)
        ids = self._tensor([each.ids + [-1] * (width - len(each.ids)) for each in batch])
        indexes = map(self._tensor, state_indexes(batch, width).values())
        return Inputs(ids.clamp(min=0), ids >= 0, *indexes)

    def loss(self, batch: Sequence[Labelled]) -> Tensor:
        """The summed cross-entropy of the operations, and of the words that they write."""
        tokens, gaps = self.network(self.inputs(sentence.tokens for sentence in batch))
        logits = {"gap": self.network.gap_head(gaps), "token": self.network.token_head(tokens)}
        targets = [torch.zeros(some.shape).numpy() for some in logits.values()]
        choices: dict[str, dict[int, dict[int, float]]] = {head: {} for head in self.words}
        before = 0
        for number, sentence in enumerate(batch):
            for tag, probability in sentence.tags.items():
                index, is_token = divmod(tag.position, 2)
                row, head = before + index + (0 if is_token else number), head_of(tag)
                operation = tag.operation
                if tag.words in self.words[head]:
                    choices[head].setdefault(row, {})[self.words[head][tag.words]] = probability
                elif operation == head:
                    operation = REWRITE
                targets[is_token][row, _OPERATIONS[is_token].index(operation)] += probability
            before += len(sentence.tokens)
        for table in targets:
            table[:, 0] = 1 - table.sum(1)
        pairs = list(zip(logits.values(), targets, strict=True))
        for head, rows in choices.items():
            if rows:
                table = torch.zeros(len(rows), len(self.words[head])).numpy()
                for line, chosen in zip(table, rows.values(), strict=True):
                    line[list(chosen)] = list(chosen.values())
                states = (gaps if head == INSERT else tokens)[list(rows)]
                pairs.append((self.network.word_heads[head](states), table))
        losses = [cross_entropy(x, self._tensor(right), reduction="sum") for x, right in pairs]
        return torch.stack(losses).sum()

    @torch.no_grad()
    def predicted(self, batch: Sequence[Labelled]) -> list[Labelled]:
        """The sentences with the network's likely tags in place of their own."""
        tokens, gaps = self.network(self.inputs(sentence.tokens for sentence in batch))
        found = [Labelled(sentence.tokens, {}) for sentence in batch]
        kinds = ((gaps, self.network.gap_head, INSERT), (tokens, self.network.token_head, REPLACE))
        for is_token, (states, classifier, head) in enumerate(kinds):
            places = [(s, at) for s in found for at in range(is_token, 2 * len(s.tokens) + 1, 2)]
            operations, table = _OPERATIONS[is_token], classifier(states).softmax(1)
            is_likely = table >= MIN_PROBABILITY
            is_likely[:, 0] = False
            chances = table[:, operations.index(head)]
            writes = chances >= MIN_PROBABILITY
            written = self._likeliest(head, states[writes], chances[writes].tolist())
            for (row, column), probability in zip(
                is_likely.nonzero().tolist(), table[is_likely].tolist(), strict=True
            ):
                (sentence, position), operation = places[row], operations[column]
                shares = next(written) if operation == head else {"": 1.0}
                for words, share in shares.items():
                    sentence.tags[Tag(position, operation, words)] = probability * share
        return found

    def _likeliest(
        self, head: str, states: Tensor, chances: Sequence[float]
    ) -> Iterator[dict[str, float]]:
        """Each state's best words, with their shares. An unlikely operation gets only a few."""
        words = list(self.words[head])
        best = self.network.word_heads[head](states).softmax(1).topk(min(TOP_WORDS, len(words)))
        rows = zip(best.indices.tolist(), best.values.tolist(), chances, strict=True)
        for indexes, values, chance in rows:
            kept = values[: ceil(chance / MIN_PROBABILITY)]
            yield {words[n]: value / sum(kept) for n, value in zip(indexes, kept, strict=False)}

    def _length(self, tokens: Tokens) -> int:
        return len(self.subwords.encode(tokens).ids)

    def _tensor(self, values: object) -> Tensor:
        return torch.tensor(values, device=self.network.positions.device)
