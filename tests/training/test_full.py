"""Training `full` from a tiny, untrained encoder."""

import json
from pathlib import Path

import numpy as np
import pytest

import hoo_ngram
from hoo_ngram import HooError
from hoo_ngram.formats import read_corpus
from hoo_ngram.support.progress import silent

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

SAMPLE = Path(__file__).parents[2] / "sample"


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    from tokenizers import ByteLevelBPETokenizer, processors

    folder = tmp_path_factory.mktemp("encoder")
    tokenizer = ByteLevelBPETokenizer()
    texts = [part.text for document in read_corpus(SAMPLE / "train") for part in document.parts]
    tokenizer.train_from_iterator(texts, 900, special_tokens=["<s>", "<pad>", "</s>"])
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer._tokenizer).save_pretrained(
        folder
    )
    config = transformers.RobertaConfig(
        vocab_size=900,
        hidden_size=48,
        num_hidden_layers=2,
        num_attention_heads=12,
        intermediate_size=64,
        max_position_embeddings=514,
    )
    torch.manual_seed(0)
    transformers.RobertaForMaskedLM(config).save_pretrained(folder)
    return folder


def train(folder, encoder, progress=silent):
    return hoo_ngram.train(
        SAMPLE / "train",
        folder,
        method="full",
        encoder=encoder,
        epochs=3,
        finish_on=SAMPLE / "test",
        synthetic=SAMPLE / "essays",
        teacher=encoder,
        unlabelled=SAMPLE / "essays",
        edited=SAMPLE / "README.md",
        progress=progress,
    )


@pytest.fixture(scope="module")
def trained(tmp_path_factory, encoder):
    folder = tmp_path_factory.mktemp("full") / "model"
    train(folder, encoder)
    return folder


def test_the_model_serves_every_method_and_leaves_no_checkpoints(trained):
    assert [path.name for path in trained.parent.iterdir()] == ["model"]
    assert hoo_ngram.load(trained).method_name == "full"
    for method in ("full", "ranked", "usage", "oc"):
        edits = hoo_ngram.load(trained, method=method, threshold=0).correct("It depends of luck.")
        assert "on" in [other.correction for edit in edits for other in (edit, *edit.runners_up)]


def test_a_stopped_run_goes_on_and_gives_the_same_model(trained, encoder, tmp_path):
    stops = ["Tagger, epoch 3 of 3", "Teacher, epoch 2 of 2", "Distilling, epoch 2 of 2"]
    done = []

    def stop_once_in_each_stage(steps, label, total=None):
        if label in stops:
            stops.remove(label)
            raise KeyboardInterrupt
        if "epoch" in label or "Pruning" in label:
            done.append(label)
        return steps

    while stops:
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path / "model", encoder, stop_once_in_each_stage)
    train(tmp_path / "model", encoder, stop_once_in_each_stage)
    assert len(done) == len(set(done)) == 1 + 3 + 2 + 2 + 1
    files = [
        json.loads((f / "manifest.json").read_text())["files"]
        for f in (trained, tmp_path / "model")
    ]
    assert files[0] == files[1]


TOKENS = ["We", "arrived", "to", "the", "airport", "very", "early", "."]
CHOICES = {"the": 0, "of": 1, "on": 2}


@pytest.fixture
def trainee(encoder):
    """With random updates and heads, so that every position has probabilities of its own."""
    from hoo_ngram.training.tagger.encoders import untrained

    made = untrained(str(encoder), dict.fromkeys(("replace", "insert", "form"), CHOICES))
    for name, parameter in made.network.named_parameters():
        if name.endswith((".up", "2.weight", "2.bias", "choices.weight")):
            torch.nn.init.normal_(parameter, std=0.15 if "head" in name else 0.02)
    return made


def test_a_network_has_nothing_to_learn_from_its_own_labels(trainee, tmp_path):
    from hoo_ngram.training.tagger.labels import Labelled
    from hoo_ngram.training.tagger.teaching import labelled_by

    def gradient(batch):
        bias = trainee.network.layers[-1].down.bias
        return torch.autograd.grad(trainee.loss(batch), bias)[0].norm()

    sentences = [TOKENS, TOKENS[:3], TOKENS]
    taught = list(labelled_by([trainee, trainee], sentences, tmp_path, silent))
    assert [sentence.tokens for sentence in taught] == sentences
    swapped = Labelled(TOKENS[::-1], taught[0].tags)
    assert gradient(taught) < 0.05 * gradient([swapped])


def test_the_exported_graphs_agree_with_the_network(trainee, tmp_path):
    from hoo_ngram.tagger.model import TOKENIZER, Tagger
    from hoo_ngram.training.tagger.export import export

    network, inputs = trainee.network, trainee.inputs([TOKENS])
    trainee.subwords.tokenizer.save(str(tmp_path / TOKENIZER))
    export(network, trainee.words, [inputs], tmp_path.joinpath)

    (tagging,) = Tagger(tmp_path.joinpath).tag([TOKENS])
    with torch.no_grad():
        of_tokens, of_gaps = network(inputs)
        assert tagging.tokens.std(axis=0).max() > 0.02
        assert tagging.tokens == pytest.approx(network.token_head(of_tokens).softmax(1), abs=0.02)
        assert tagging.gaps == pytest.approx(network.gap_head(of_gaps).softmax(1), abs=0.02)
        inserted = network.word_heads["insert"](of_gaps).softmax(1).numpy()
    found = [[tagging.words[2 * gap][word] for word in CHOICES] for gap in range(len(inserted))]
    assert np.array(found) == pytest.approx(inserted, abs=0.03)


def test_integer_products_give_nearly_the_same_gradients():
    from hoo_ngram.training.tagger.linear import AdaptedLinear

    torch.manual_seed(0)
    layer, rows, target = (
        AdaptedLinear(torch.randn(32, 64), torch.randn(32)),
        torch.randn(9, 64),
        torch.randn(9, 32),
    )
    rows.requires_grad_()
    (exact,) = torch.autograd.grad((layer(rows) - target).square().sum(), rows)
    layer.use_integers(rows.detach().abs().amax(0))
    (rounded,) = torch.autograd.grad((layer(rows) - target).square().sum(), rows)
    assert (rounded - exact).norm() < 0.05 * exact.norm()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "full", "encoder": SAMPLE}, "cannot load this encoder"),
        ({"method": "full", "epochs": 0}, "1 or more"),
        ({"method": "full", "teacher": "roberta"}, "give both --teacher and --unlabelled"),
        ({"method": "full", "unlabelled": SAMPLE / "essays"}, "give both"),
        ({"epochs": 2}, "add --method full"),
    ],
)
def test_wrong_options_are_refused_before_any_training(tmp_path, options, message):
    with pytest.raises(HooError, match=message):
        hoo_ngram.train(SAMPLE / "train", tmp_path / "model", **options)
    assert not list(tmp_path.iterdir())
