"""A model is a folder: named files, and a manifest with their checksums and the settings."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

from hoo_ngram.errors import HooError
from hoo_ngram.support.files import json_digest

FORMAT = 1
MANIFEST = "manifest.json"
KIND = "hoo-ngram model"

RULES = "rules.tsv"
"""The one file that people may edit. Its reader checks it, in place of a checksum."""
ORIGINAL_LM = "original.arpa"
CORRECTED_LM = "corrected.arpa"
ADAPTER = "adapter.onnx"
RANKER = "ranker.onnx"
FULL_RULES = "full-rules.tsv"
FULL_CORRECTED_LM = "full-corrected.arpa"
FULL_RANKER = "full-ranker.onnx"

_PACKAGE = Path(__file__).parent
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""The folder that holds the shipped `models/` and `rules/`, in a wheel or in a checkout."""

_REMEDY = "restore it from a copy, or train the model again"
_BLOCK = 1 << 24
"""Large, because a thread that hashes must wait for the interpreter after each block."""


class FileRecord(TypedDict):
    """One file's entry in the manifest."""

    path: str
    """From the model's folder."""
    bytes: int
    sha256: str


@dataclass(frozen=True)
class Model:
    """A model's folder, and what its manifest says."""

    folder: Path
    method: str
    """The one that it was trained for."""
    settings: dict[str, Any]
    """Under the name of each method that it can serve, that method's settings."""
    corpora: list[dict[str, Any]]
    files: dict[str, FileRecord]

    def settings_for(self, method: str) -> dict[str, Any]:
        """The method's stored settings; an error if the model cannot serve it."""
        if method not in self.settings:
            served = " or ".join(self.settings)
            raise HooError(
                f"{self.folder}: this model was not trained for the {method} method;"
                f" use --method {served}, or train one with --method {method}"
            )
        settings: dict[str, Any] = self.settings[method]
        return settings

    def path(self, name: str) -> Path:
        """Where one of the model's files is, after checking its checksum."""
        if name not in self.files:
            raise HooError(
                f"{self.folder}: this {self.method} model has no {name};"
                f" use --method {self.method}, or train one with --method ranked"
            )
        path = self.folder / self.files[name]["path"]
        if name != RULES and checksum(path) != self.files[name]["sha256"]:
            raise HooError(f"{path}: damaged (its checksum is wrong); {_REMEDY}")
        return path

    def checksum(self) -> str:
        """A SHA-256 that changes with any setting or file, the editable rules included."""
        files = {name: record["sha256"] for name, record in self.files.items()}
        if RULES in files:
            files[RULES] = checksum(self.path(RULES))
        return json_digest({"settings": self.settings, "files": files})

    def manifest(self) -> str:
        """The text of the manifest, with a checksum of its own."""
        content = {
            "kind": KIND,
            "format": FORMAT,
            "method": self.method,
            "settings": self.settings,
            "corpora": self.corpora,
            "files": self.files,
        }
        # Through JSON once, so that the checksum is of what a reader will see.
        content = json.loads(json.dumps(content))
        return (
            json.dumps(content | {"sha256": json_digest(content)}, indent=1, sort_keys=True) + "\n"
        )


def open_model(path: Path | None = None) -> Model:
    """The model in a folder, or the bundled one. Checksums wait until a file is needed."""
    model = read_manifest(BUNDLED / "models" / "default" if path is None else path)
    for name, record in model.files.items():
        file = model.folder / record["path"]
        if not file.is_file():
            raise HooError(f"{file}: missing from the model; {_REMEDY}")
        if name != RULES and file.stat().st_size != record["bytes"]:
            raise HooError(f"{file}: damaged (its size is wrong); {_REMEDY}")
    return model


def read_manifest(folder: Path) -> Model:
    """The model that the folder's manifest describes, without checking its files."""
    path = folder / MANIFEST
    if not path.is_file():
        fault = f"not a model (it has no {MANIFEST})" if folder.exists() else "no such model"
        raise HooError(f"{folder}: {fault}; give a folder that `hoo-ngram train` wrote")
    try:
        content = json.loads(path.read_bytes())
        if content["kind"] == KIND and content["format"] > FORMAT:
            raise HooError(
                f"{folder}: a model of format {content['format']}; upgrade hoo-ngram to open it"
            )
        if content.pop("sha256") == json_digest(content):
            fields = (content[name] for name in ("method", "settings", "corpora", "files"))
            return Model(folder, *fields)
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise HooError(f"{path}: damaged, or not a hoo-ngram manifest; {_REMEDY}")


def checksum(path: Path) -> str:
    """The file's SHA-256."""
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block)
    return digest.hexdigest()
