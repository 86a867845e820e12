import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import pytest

import hoo_ngram
from hoo_ngram import Document, HooError, Part, apply
from hoo_ngram.formats import prose
from hoo_ngram.model import Model, open_model
from hoo_ngram.pipeline import hybrid_files

PAPER = (
    "Therefore we propose a graph based algorithm (Lee, 2007). Its performance depends of the"
    " training material. The experiments provide additional informations about"
    " several important problem."
)
MENDED = (
    "Therefore, we propose a graph-based algorithm (Lee, 2007). Its performance depends on the"
    " training material. The experiments provide additional information about"
    " several important problems."
)


def test_grammar_rules_and_the_ranker_mend_a_paragraph_together(hybrid):
    assert apply(PAPER, hybrid.correct(PAPER)) == MENDED
    assert hybrid.correct(MENDED) == []


def test_a_comma_is_spaced_as_in_the_gold_and_explained(hybrid):
    comma = hybrid.correct(PAPER)[0]
    assert (comma.start, comma.end, comma.correction, comma.type) == (9, 9, ",", "MP")
    assert comma.reason.rule == "comma-after-link"
    assert comma.reason.kind == "comma-after-opening"
    assert hybrid.threshold <= comma.confidence <= 1


def test_an_edit_at_a_sentences_start_includes_the_word_that_it_recases(hybrid):
    text = "The Table 2 shows the results of our experiments on the development data."
    assert [(e.original, e.correction) for e in hybrid.correct(text)] == [("The ", "")]
    text = "Same method is used in our experiments on the development data."
    first = hoo_ngram.load(method="hybrid", threshold="f1").correct(text)[0]
    assert (first.original, first.correction) == ("Same", "The same")


def test_types_filter_both_sources(hybrid):
    assert [e.type for e in replace(hybrid, types=frozenset({"MP"})).correct(PAPER)] == ["MP", "MP"]


def test_a_style_rule_is_off_until_it_is_named(hybrid):
    text = "We bought apples, pears, and plums."
    assert hybrid.correct(text) == []
    named = hoo_ngram.load(method="hybrid", enable=["Serial_comma"])
    assert apply(text, named.correct(text)) == "We bought apples, pears and plums."


def test_a_named_rule_fires_whatever_the_threshold():
    named = hoo_ngram.load(method="hybrid", threshold=1, enable="comma-after-link")
    assert [edit.reason.rule for edit in named.correct(PAPER)] == ["comma-after-link"]


def test_a_rule_can_be_disabled(hybrid):
    without = hoo_ngram.load(method="hybrid", disable="hyphen-in-modifier")
    assert apply(PAPER, without.correct(PAPER)) == MENDED.replace("graph-based", "graph based")


@pytest.mark.parametrize(
    ("name", "message"),
    [("serial-coma", "did you mean serial-comma"), ("mined-comma", "no longer a rule")],
)
def test_an_unknown_rule_is_refused(name, message):
    with pytest.raises(HooError, match=message):
        hoo_ngram.load(method="hybrid", enable=[name])


def test_the_guards_of_full_hold_for_grammar_rules_too(hybrid):
    text = "Ten miles is too far."
    edits = replace(hybrid, threshold=0).correct(text)
    assert "AGV" not in [edit.type for edit in edits]


def test_a_model_without_a_tagger_borrows_the_bundled_one(tmp_path):
    whole = open_model()
    files = {
        name: record | {"path": name}
        for name, record in whole.files.items()
        if not name.startswith(("tagger", "full"))
    }
    for name in files:
        shutil.copy(whole.path(name), tmp_path / name)
    settings = {method: own for method, own in whole.settings.items() if method != "full"}
    manifest = Model(tmp_path, "ranked", settings, [], files).manifest()
    (tmp_path / "manifest.json").write_text(manifest)
    assert apply(PAPER, hoo_ngram.load(tmp_path, method="hybrid").correct(PAPER)) == MENDED


@pytest.mark.parametrize(
    ("name", "written", "mended"),
    [
        ("a.md", "**Therefore** we present", "**Therefore**, we present"),
        ("a.tex", r"\emph{Therefore} we present", r"\emph{Therefore}, we present"),
        ("a.md", "`Therefore we responsability` describes", None),
        ("a.md", "We present *graph* based", None),
        ("a.tex", "Therefore $x$ represents", "Therefore, $x$ represents"),
    ],
)
def test_markup_and_code_stay_whole(hybrid, tmp_path, name, written, mended):
    rest = " statistical algorithms for multilingual translation in Section 2.\n"
    (tmp_path / name).write_text(written + rest)
    (part,) = prose.read(tmp_path / name).parts
    assert apply(part.text, hybrid.correct(part)) == (mended or written) + rest


def test_another_language_gets_no_edits(hybrid):
    assert hybrid.correct("Nous proposons une méthode nouvelle pour traduire ces phrases.") == []


def test_any_text_gives_sound_edits_whatever_the_batch_or_thread(hybrid):
    rng = random.Random(0)
    odd = [",", ".", "(", "2007)", "[1]", "that's", "can't", "\n", "\n\n", "😀", "<s>", "²", "\0"]
    words = PAPER.split() + odd
    texts = ["", "(Lee, 2007)", *(" ".join(rng.choices(words, k=40)) for _ in range(40))]
    eager = replace(hybrid, threshold=0.1)
    with ThreadPoolExecutor(4) as threads:
        alone = list(threads.map(eager.correct, map(Part, texts)))
    together = eager.correct_documents(Document("", (Part(text),)) for text in texts)
    assert [list(document.edits) for document in together] == alone
    assert sum(map(len, alone)) > 20
    for text, edits in zip(texts, alone, strict=True):
        assert all(text[edit.start : edit.end] == edit.original for edit in edits)
        assert all(first.end <= second.start for first, second in pairwise(edits))


def test_the_command_corrects_with_it(cli):
    done = cli("correct", "-", "--method", "hybrid", "--format", "text", input=PAPER)
    assert (done.stdout.strip(), done.stderr) == (MENDED, "")


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=600)
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("module", "remedy"),
    [
        ("pycrfsuite", "hoo-ngram[hybrid]"),
        ("en_core_web_sm", "python -m spacy download en_core_web_sm"),
    ],
)
def test_what_is_missing_is_named_with_its_command(module, remedy):
    hide = f"import sys, hoo_ngram; sys.modules[{module!r}] = None"
    last_line = run(f"{hide}; hoo_ngram.load(method='hybrid')").splitlines()[-1]
    assert "HooError" in last_line
    assert remedy in last_line


def test_it_unpickles_nothing_and_opens_no_connection():
    watched = ("pickle.find_class", "socket.connect", "socket.getaddrinfo")
    watch = f"sys.addaudithook(lambda event, args: event in {watched} and print(event, args))"
    work = f"print(bool(hoo_ngram.load(method='hybrid').correct({PAPER!r})))"
    assert run(f"import sys, hoo_ngram; {watch}; {work}") == "True\n"


@pytest.mark.parametrize("name", ["articles.crf.xz", "ranker.onnx", "settings.json"])
def test_a_damaged_file_is_refused_by_name(tmp_path, name):
    folder = shutil.copytree(hybrid_files.FOLDER, tmp_path / "hybrid")
    (folder / name).write_bytes((folder / name).read_bytes()[:-100])
    read = hybrid_files.read_crfs if "crf" in name else hybrid_files.read_ranker
    with pytest.raises(HooError, match=f"{name}: missing or damaged"):
        read(folder)
