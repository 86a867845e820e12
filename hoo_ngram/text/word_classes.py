"""The closed word classes of English, as lower-case words."""

from hoo_ngram.text.error_types import A_OR_AN, operation
from hoo_ngram.text.tokens import phrase


def _listed(words: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in words.split())


def word_set(words: str) -> frozenset[str]:
    """A set from words with spaces between them; `_` joins the words of a phrase."""
    return frozenset(_listed(words))


def word_groups(groups: str) -> list[frozenset[str]]:
    """Several such sets, with commas between them."""
    return [word_set(group) for group in groups.split(",")]


# Stored models number the words of these two lists, so their order is fixed.
DETERMINERS = _listed(
    "the a this that these those my your his her its our their some any no another each every"
    " such one"
)
PREPOSITIONS = _listed(
    "of in to for on with at by from as about into like through after over between against during"
    " without before under around among within along across behind towards toward near since until"
    " till upon off onto via inside outside above below beyond beside besides throughout despite"
    " than per round regarding concerning considering except because_of due_to according_to out_of"
    " up_to as_to as_for apart_from instead_of in_front_of on_behalf_of in_spite_of next_to"
)
PREPOSITION_SET = frozenset(PREPOSITIONS)
ARTICLES = word_set("a an the")
DEMONSTRATIVES = word_set("this that these those")
POSSESSIVES = word_set("my your his her its our their")
QUANTIFIERS = word_set(
    "some any no all both each every either neither another other such many much few fewer little"
    " less several enough a_few a_little a_lot_of lots_of plenty_of"
)
SUBJECT_PRONOUNS = word_set("i you he she it we they")
OBJECT_PRONOUNS = word_set("me you him her it us them")
REFLEXIVES = word_set("myself yourself himself herself itself ourselves yourselves themselves")
RELATIVES = word_set("who whom whose which that what")
INDEFINITE_PRONOUNS = word_set(
    "someone somebody something anyone anybody anything everyone everybody everything nobody"
    " nothing"
)
PRONOUNS = (
    SUBJECT_PRONOUNS | OBJECT_PRONOUNS | REFLEXIVES | RELATIVES | INDEFINITE_PRONOUNS
) | word_set("mine yours hers ours theirs one ones others none no_one each_other")
COORDINATORS = word_set("and but or so nor yet")
SUBORDINATORS = word_set(
    "if when whenever while whilst whereas because although though unless whether as since after"
    " before until once"
)
MODALS = word_set(
    "can could may might must shall should will would cannot can't couldn't mustn't shouldn't"
    " won't wouldn't"
)
BE = word_set("be am is are was were been being isn't aren't wasn't weren't")
HAVE = word_set("have has had having haven't hasn't hadn't")
DO = word_set("do does did don't doesn't didn't")
AUXILIARIES = MODALS | BE | HAVE | DO
CLAUSE_WORDS = AUXILIARIES | SUBJECT_PRONOUNS
"""Words that a clause is likely to have, and a title is not."""
UNCOUNTABLE = word_set(
    "accommodation advice baggage behavior behaviour clothing courage damage education electricity"
    " employment entertainment equipment evidence feedback fun furniture garbage gossip happiness"
    " hardware health help homework housework information jewellery jewelry knowledge laughter"
    " leisure litter luck luggage machinery merchandise money music news nightlife patience"
    " permission pollution poverty progress publicity research rubbish safety scenery shopping"
    " sightseeing slang software stuff sunshine traffic transport transportation trash"
    " unemployment violence weather wildlife"
)
"""Nouns that are uncountable in their everyday meaning."""
OFTEN_UNCOUNTABLE = word_set(
    "work food life time nature society technology love water paper hair experience fruit sport"
    " art history science energy space freedom stress exercise television coffee tea bread meat"
    " success culture communication fashion privacy travel"
)
"""Nouns that are uncountable in some of their everyday meanings."""

_CLASSES = dict.fromkeys(DETERMINERS, "D") | dict.fromkeys(PREPOSITIONS, "T")


def word_class(words: str) -> str | None:
    """`D` for a folded determiner, `T` for a preposition: the second letter of an edit's type."""
    return _CLASSES.get(words)


def infer_type(original: str, correction: str) -> str | None:
    """An untyped edit's type, where its words show it."""
    before, after = phrase(original), phrase(correction)
    if before == after:
        swapped = {original.strip().lower(), correction.strip().lower()} == {"a", "an"}
        return A_OR_AN if swapped else None
    if {before, after} <= {"", "some", "any", "such"}:
        # Cambridge's annotators count these as quantifiers, outside the six types.
        return f"{operation(before, after)}Q"
    return change_type(before, after)


def change_type(before: str, after: str) -> str | None:
    """The one of the six types that putting some folded words for others has, if any."""
    old, new = word_class(before or after), word_class(after or before)
    return f"{operation(before, after)}{old}" if old and old == new and before != after else None


def preposition_and_determiner(words: str) -> tuple[str, str] | None:
    """The two halves of words such as "to the", either of which may be empty."""
    first, _, last = words.rpartition(" ")
    if not words or word_class(phrase(words)) == "T":
        return words, ""
    if word_class(phrase(last)) == "D" and (not first or word_class(phrase(first)) == "T"):
        return first, last
    return None
