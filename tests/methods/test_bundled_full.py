"""The shipped `full` method. The sentences here and in cases-full.tsv are model-written."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hoo_ngram
from hoo_ngram import Part
from hoo_ngram.checking.fixing import fix_text
from hoo_ngram.model import BUNDLED

with Path(__file__).with_name("cases-full.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t"))
ESSAYS = [path.read_text("utf-8") for path in sorted((BUNDLED / "sample/essays").iterdir())]
PIECES = " of| the| a|,|.| i|He go| recieve| dont| two book|\n| well known| (|’s|\n\n".split("|")  # noqa: SIM905


@pytest.fixture(scope="module")
def full():
    return hoo_ngram.load(method="full")


@pytest.fixture(scope="module")
def eager():
    """With a threshold low enough that only the guards keep an edit out."""
    return hoo_ngram.load(method="full", threshold=0.001)


def mended(corrector, text):
    return hoo_ngram.apply(text, corrector.correct(text))


def test_nearly_all_wrong_cases_are_mended(full):
    wrong = [case for case in CASES if case["expected"] != "="]
    missed = [c for c in wrong if mended(full, c["text"]) not in c["expected"].split("|")]
    assert len(missed) <= 0.15 * len(wrong), missed


def test_at_most_one_correct_case_is_changed(full):
    changed = [c["text"] for c in CASES if c["expected"] == "=" and full.correct(c["text"])]
    assert len(changed) <= 1, changed


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("The judge demanded that she leave the room.", {"leaves", "left"}),
        ("It is vital that every pilot be rested.", {"is"}),
        ("Twenty dollars is too much for a sandwich.", {"are"}),
        (
            "My favourite color is gray and my neighbor's is grey.",
            {"favorite", "colour", "neighbour's"},
        ),
        ("Each worker holds a mutex and a semaphore.", {"mute", "mutes"}),
    ],
)
def test_correct_english_is_never_given_these_corrections(eager, text, wrong):
    # Among errors, the ranker is at its least cautious.
    edits = eager.correct(f"He go home and eat two apple. {text}")
    assert edits
    offered = {other.correction.strip() for edit in edits for other in (edit, *edit.runners_up)}
    assert not offered & wrong


def test_an_edit_has_a_type_a_kind_and_its_evidence(full):
    (edit,) = full.correct("My friends is very kind.")
    assert (edit.original, edit.correction, edit.type) == ("is", "are", "AGV")
    assert edit.reason.kind == "subject-verb-agreement"
    assert "'friends'" in edit.reason.message
    assert "[is → are]" in edit.reason.rule
    assert 0.5 < edit.reason.scores["tagger"] <= 1
    assert full.threshold <= edit.confidence <= 1


def test_edits_do_not_depend_on_the_batch_the_cache_or_threads(full):
    together = hoo_ngram.load(method="full").correct(ESSAYS[::-1])[::-1]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(full.correct, ESSAYS)) == together
    assert [full.correct(essay) for essay in ESSAYS] == together
    assert all(together)


def test_check_uses_full_and_correct_keeps_ranked(cli, full):
    text = "i think english is hard, but it depends of you."
    found = json.loads(cli("check", "--json", "-", input=text).stdout)
    assert [record["start"] for record in found] == [edit.start for edit in full.correct(text)]
    assert len(found) >= 3
    fast = cli("correct", "-", "-f", "text", input=text).stdout
    assert fast == text.replace("depends of", "depends on")


@pytest.mark.parametrize("essay", ESSAYS)
def test_a_second_fix_changes_nothing(full, essay):
    fixed = fix_text(full, essay)
    assert fixed != essay
    assert fix_text(full, fixed) == fixed


def test_tokenised_text_gets_the_same_edits_and_none_to_spaces(full):
    running = "However, he don't like it (or so he say), and John's dog are old."
    tokens = "However , he do n't like it ( or so he say ) , and John 's dog are old ."
    made = hoo_ngram.apply(tokens, full.correct(Part(tokens, tokenised=True, is_sentence=True)))
    assert (
        made.replace(" ", "") == mended(full, running).replace(" ", "") != tokens.replace(" ", "")
    )
    assert all(mark in made.split() for mark in "(),.")


@pytest.mark.parametrize(
    "text",
    [
        "Gestern sind wir mit dem Zug nach Hamburg gefahren und haben die Altstadt besucht.",
        "Nous avons passé une semaine à la montagne avec des amis, et il a neigé tous les jours.",
        "我们昨天去了北京。天气很好。",
    ],
)
def test_other_languages_are_left_alone(full, text):
    assert full.correct(text) == []


def test_a_very_long_sentence_gets_no_stop_or_capital_where_it_is_cut(eager):
    edits = eager.correct("We saw " + "the old dog and the young cat and " * 75 + "a brid.")
    cuts = [len("We saw ") + len("the old dog and the young cat and ") * 25 * n - 8 for n in (1, 2)]
    assert edits
    assert not [edit for edit in edits for cut in cuts if abs(edit.start - cut) < 6]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join))
def test_any_text_gets_edits_that_fit_it(eager, text):
    edits = eager.correct(text)
    assert all(text[edit.start : edit.end] == edit.original != edit.correction for edit in edits)
    assert all(first.end <= second.start for first, second in pairwise(edits))
