"""The local embedding model."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from vault.search import model_files
from vault.search.terms import plain
from vault.tenancy.models import Vault

type Array = NDArray[Any]

MAX_TOKENS = 256
# An English vocabulary has about 30,000 pieces.
MULTILINGUAL_VOCABULARY = 100_000


@dataclass(frozen=True)
class Encoded:
    vectors: Array  # one row for each piece of a word
    words: list[str]  # the word that each piece belongs to
    pieces: Array  # how many pieces that word has
    mean: Array  # of unit length
    readability: float  # the share of pieces that are whole English words; 1 from a multilingual model


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


class Encoder:
    def __init__(self, tokenizer: Path, graph: Path) -> None:
        # Only the processes that embed should pay for loading these.
        import onnxruntime  # noqa: PLC0415
        from tokenizers import Tokenizer, Truncation  # noqa: PLC0415

        editable = Tokenizer.from_file(tokenizer)
        editable.padding, editable.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = editable.compile()
        self._is_multilingual = self._tokenizer.get_vocab_size() > MULTILINGUAL_VOCABULARY
        self._marks_starts = self._tokenizer.tokenize("a", add_special_tokens=False)[0].startswith(("▁", "Ġ"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]

    def encode(self, text: str) -> Encoded:
        """One text at a time: in a quantised batch, a text's vectors would depend on the others."""
        ids = self._tokenizer.encode(text).ids
        row = np.array([ids], np.int64)
        given = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        hidden = self._session.run(None, {name: given[name] for name in self._inputs})[0][0]
        groups = self._words([self._tokenizer.id_to_token(each) or "" for each in ids[1:-1]])
        spelt = [(plain("".join(group)), len(group)) for group in groups]
        lettered = sum(count for word, count in spelt if word.isalpha() or word == "[unk]")
        whole = sum(count == 1 and word.isalpha() and word.isascii() for word, count in spelt)
        return Encoded(
            vectors=hidden[1:-1],
            words=[word for word, count in spelt for _ in range(count)],
            pieces=np.array([count for _, count in spelt for _ in range(count)]),
            mean=unit(hidden.mean(0)),
            readability=1 if self._is_multilingual else whole / max(lettered, 1),
        )

    def _words(self, pieces: list[str]) -> list[list[str]]:
        """WordPiece marks a piece that goes on with a word; other tokenisers mark one that starts a word."""
        groups: list[list[str]] = []
        for piece in pieces:
            goes_on = piece.isalnum() and piece[0] != "Ġ" if self._marks_starts else piece.startswith("##")
            bare = piece.lstrip("▁Ġ") if self._marks_starts else piece.removeprefix("##")
            if goes_on and groups and (groups[-1][-1].isalnum() or not groups[-1][-1]):
                groups[-1].append(bare)
            else:
                groups.append([bare])
        return groups


def is_on() -> bool:
    return bool(settings.STARKEEP_EMBEDDING_MODEL != "off")


def model_of(vault: Vault) -> str:
    """A vault keeps the model of its first vectors until `reindex` moves it."""
    return vault.embedding_model or str(settings.STARKEEP_EMBEDDING_MODEL)


_loaded: dict[str, Encoder] = {}
_loading = threading.Lock()


def require(name: str, *, fetch: bool = True) -> Encoder:
    """Raises `model_files.Missing`. With `fetch` it downloads the model if need be, with a progress bar."""
    if name not in _loaded:
        files = model_files.find(name, fetch=fetch)
        with _loading:
            try:
                _loaded[name] = _loaded.get(name) or Encoder(*files)
            except Exception as error:  # the two libraries share no narrower class
                raise model_files.Missing(f"The files of {name} cannot be loaded: {error}") from error
    return _loaded[name]


def available(name: str) -> Encoder | None:
    """For a request, which must not wait for the network."""
    try:
        return require(name, fetch=False) if is_on() else None
    except model_files.Missing:
        return None
