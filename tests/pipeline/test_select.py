"""Merging and selection. Of the changes in a case, the first scores best."""

import pytest


@pytest.mark.parametrize(
    ("text", "changes", "expected"),
    [
        ("Howver we ran.", ["[Howver>however] S", "Howver [>,] MP"], "However, we ran."),
        ("However i ran.", ["[i>I] RP", "However [>,] MP"], "However, I ran."),
        ("However sun rose.", ["However [>the] MD", "However [>,] MP"], "However, the sun rose."),
        (
            "We sat at a tabel.",
            ["[tabel>table] S", "[a>the] RD", "[at>on] RT"],
            "We sat on the table.",
        ),
        ("He go school.", ["go [>to] MT", "[go>goes] AGV"], "He goes to school."),
        ("We however ran.", ["We [>,] MP", "however [>,] MP"], "We, however, ran."),
        ("There is two cat.", ["[is>are] AGV", "[cat>cats] FN"], "There are two cats."),
        ("Each dogs bark.", ["[dogs>dog] AGN", "[bark>barks] AGV"], "Each dog barks."),
        ("Two city of Peru.", ["[city>cities] FN", "[of>in] RT"], "Two cities in Peru."),
        ("Two cat on mat.", ["[cat>cats] FN", "on [>a] MD"], "Two cats on a mat."),
    ],
)
def test_independent_edits_are_all_made(mend, text, changes, expected):
    assert mend(text, *changes) == expected


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("The plan are final.", ["[are>is] AGV", "[plan>plans] FN"]),
        ("The plans isn't final.", ["[plans>plan] FN", "[isn't>aren't] AGV"]),
        ("There are cat here.", ["[are>is] AGV", "[cat>cats] FN"]),
        ("We use new parser.", ["use [>a] MD", "[parser>parsers] FN"]),
        ("She is interested art.", ["interested [>in] MT", "is [>a] MD"]),
        ("Most of people ran.", ["[of>] UT", "of [>the] MD"]),
        ("I am agree.", ["[am>] UV", "[agree>agreeing] FV"]),
        ("It rained we ran.", ["rained [>,] MP", "rained [>.] MP"]),
        ("It rained we ran.", ["rained [>.] MP", "[we>they] RA"]),
        ("Peple ran.", ["[Peple>people] S", "[>the] MD"]),
        ("We saw a egg.", ["a [>big] MJ", "[a>an] FD"]),
    ],
)
def test_only_the_better_of_two_rival_edits_is_made(mend, text, changes):
    assert text != mend(text, *changes) == mend(text, changes[0])


def test_one_change_from_several_proposers_is_one_candidate(proposing):
    corrector = proposing(first=["[>an] MD", "[>the] MD"], second=["[>An] MD"], third=["[>a] MD"])
    (edit,) = corrector.correct("Hour passed.")
    assert (edit.correction, edit.reason.rule) == ("An ", "first second third")
    assert [other.correction for other in edit.runners_up] == ["The "]
