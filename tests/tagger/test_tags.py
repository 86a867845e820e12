"""Corrections as the tagger's labels, and back again. The sentences are model-written."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoo_ngram import Document, Edit, Part
from hoo_ngram.tagger import tags
from hoo_ngram.tagger.decoding import likely_changes
from hoo_ngram.tagger.model import Tagging
from hoo_ngram.text.tokens import fold
from hoo_ngram.training.tagger.drills import drills
from hoo_ngram.training.tagger.labels import Annotated, Correction, annotated_sentences, labelled
from hoo_ngram.training.tagger.synthetic import Noise

CHANGES = [
    ("She go home", 1, 2, "goes", ["s"]),
    ("two childs here", 1, 2, "children", ["s"]),
    ("It depends of it", 2, 3, "on", ["replace"]),
    ("I have car", 2, 2, "a", ["insert"]),
    ("in order to go", 0, 2, "", ["delete", "delete"]),
    ("He is go home", 1, 3, "goes", ["absorb", "s"]),
    ("They go home", 1, 2, "have gone", ["insert", "participle"]),
    ("on monday", 1, 2, "Monday", ["capitalise"]),
    ("my Mother", 1, 2, "mother", ["lower"]),
    ("a well known man", 1, 3, "well-known", ["hyphenate"]),
    ("every one came", 0, 2, "everyone", ["join"]),
    ("I go often", 1, 3, "often go", ["swap", "rewrite"]),
    ("my friends car", 1, 2, "friend's", ["possessive"]),
]


def certain(size, found):
    """What a tagger that is sure of these tags would say."""
    tagging = Tagging(
        *(np.eye(len(names))[[0] * rows] for names, rows in (
            (tags.GAP_OPERATIONS, size + 1), (tags.TOKEN_OPERATIONS, size),
        )), {}, {},
    )  # fmt: skip
    for position, operation, words in found:
        names = tags.TOKEN_OPERATIONS if position % 2 else tags.GAP_OPERATIONS
        tagging[position % 2][position // 2] = np.eye(len(names))[names.index(operation)]
        tagging.words[position] = {words: 1.0}
    return tagging


@pytest.mark.parametrize(("text", "start", "end", "new", "operations"), CHANGES)
def test_a_change_is_decoded_from_its_own_tags(text, start, end, new, operations):
    tokens = text.split()
    found = tags.tags_for(tokens, start, end, new.split())
    assert [tag.operation for tag in found] == operations
    decoded = likely_changes(tokens, fold(tokens), certain(len(tokens), found))
    assert (start, end, new) in [change[:3] for change in decoded]


def test_a_misspelling_is_left_to_the_speller():
    assert tags.tags_for(["I", "beleive"], 1, 2, ["believe"]) == [(3, "respell", "believe")]


def test_a_capital_that_follows_from_a_new_stop_has_no_label():
    text = "We ate, then we left."
    document = Document("a", (Part(text),), (Edit(6, 12, ", then", (". Then",), "RP"),))
    ((_, sentence),) = annotated_sentences(document)
    assert list(labelled(sentence).tags) == [(5, "replace", ".")]


def corrected(sentence):
    tokens, done = [], 0
    for start, end, new in sentence.corrections:
        tokens += [*sentence.tokens[done:start], *new]
        done = end
    return tokens + sentence.tokens[done:]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(0, 10_000))
def test_synthetic_errors_are_corrected_back_to_the_same_sentence(seed):
    tokens = ["Last", "week", "we", "go", "to", "the", "the", "beach", "with", "our", "friends"]
    sentence = Annotated(tokens, [Correction(3, 4, ("went",)), Correction(5, 6, ())])
    missing = Annotated(["with", "friends"], [Correction(1, 1, ("our",))])
    noisy = Noise([sentence, missing] * 20).added(sentence, 10, Random(seed))
    assert corrected(noisy) == corrected(sentence)


def test_an_unnecessary_word_is_added_between_other_words_of_the_same_kinds():
    noise = Noise([Annotated(["So", "I", "am", "agree", "."], [Correction(2, 3, ())])] * 20)
    correct = Annotated(["Now", "I", "believe", "it", "."], [])
    written = {" ".join(noise.added(correct, 1, Random(seed)).tokens) for seed in range(20)}
    assert "Now I am believe it ." in written
    assert not any("am it" in sentence for sentence in written)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("It must be done now .", "It must done now ."),
        ("The colour of his eyes is green .", "The colour of his eyes are green ."),
        ("She is proud of her son .", "She is proud her son ."),
        ("Now we prefer tea .", "Now we are prefer tea ."),
        ("It was never written down .", "It was never write down ."),
        ("My brother likes tea .", "My brother like tea ."),
    ],
)
def test_a_drill_has_one_error_of_grammar_or_none(right, wrong):
    made = list(drills([Annotated(right.split(), [])] * 20, 20, Random(0)))
    assert {" ".join(sentence.tokens) for sentence in made} == {right, wrong}
    assert {" ".join(corrected(sentence)) for sentence in made} == {right}
