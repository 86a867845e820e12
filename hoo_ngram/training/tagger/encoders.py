"""Loading a pretrained encoder, by its Hugging Face name or from a folder."""

from typing import Any

import torch
import transformers

from hoo_ngram.errors import HooError
from hoo_ngram.tagger.subwords import MAX_SUBWORDS, SubwordEncoder
from hoo_ngram.training.tagger.network import Network
from hoo_ngram.training.tagger.trainee import Trainee, Vocabularies

_FAMILIES = ("bert", "roberta", "xlm-roberta")


def check_encoder(encoder: str) -> None:
    """Refuse an encoder that cannot be used, before any long work starts."""
    config = _load(transformers.AutoConfig, encoder)
    if config.model_type not in _FAMILIES or config.max_position_embeddings <= MAX_SUBWORDS:
        raise HooError(
            f"{encoder}: not a BERT or RoBERTa encoder of 512 positions;"
            " give one such as FacebookAI/roberta-base"
        )


def untrained(encoder: str, words: Vocabularies) -> Trainee:
    """The encoder under new heads that choose among these words."""
    # Safetensors only: the other format of weights is a pickle.
    pretrained = _load(transformers.AutoModelForMaskedLM, encoder, use_safetensors=True).float()
    subwords = SubwordEncoder(_load(transformers.AutoTokenizer, encoder).backend_tokenizer)
    spellings = {
        head: [[n for word in choice.split() for n in subwords.of_token(word)] for choice in some]
        for head, some in words.items()
    }
    torch.manual_seed(0)
    return Trainee(Network(pretrained, spellings), subwords, words)


def _load(kind: Any, encoder: str, **options: Any) -> Any:
    try:
        return kind.from_pretrained(encoder, trust_remote_code=False, **options)
    except (OSError, ValueError) as error:
        raise HooError(
            f"{encoder}: cannot load this encoder ({str(error).splitlines()[0]});"
            " give a Hugging Face name, or a folder with safetensors weights"
        ) from error
