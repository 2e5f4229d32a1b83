"""The local embedding model."""

import logging
import threading
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from vault.text import number

FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
MAX_TOKENS = 256

logger = logging.getLogger(__name__)


class Encoder:
    def __init__(self, tokenizer: Path, model: Path) -> None:
        # Only the processes that embed should pay for loading these.
        import onnxruntime  # noqa: PLC0415
        from tokenizers import Tokenizer, Truncation  # noqa: PLC0415

        editable = Tokenizer.from_file(tokenizer)
        editable.padding, editable.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = editable.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])

    def encode(self, text: str) -> NDArray[np.float32]:
        """One vector for each token."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: NDArray[np.float32] = self._session.run(
            None, {i.name: given[i.name] for i in self._session.get_inputs()}
        )[0][0]
        return vectors


def is_on() -> bool:
    return bool(settings.STARKEEP_EMBEDDING_MODEL != "off")


def model_key() -> int:
    """Marks stored vectors, so that those of two models are never compared."""
    return number(settings.STARKEEP_EMBEDDING_MODEL)


def _files(*, fetch: bool) -> list[Path]:
    from huggingface_hub import hf_hub_download  # noqa: PLC0415

    name = settings.STARKEEP_EMBEDDING_MODEL
    if Path(name).is_absolute():
        return [Path(name, file).resolve(strict=True) for file in FILES]
    return [Path(hf_hub_download(name, file, local_files_only=not fetch)) for file in FILES]


def download() -> str | None:
    """Fetch the model unless it is here already, with a progress bar. Returns what went wrong, if anything."""
    if is_on() and load() is None:
        try:
            _files(fetch=True)
        except Exception as error:
            return str(error).strip().partition("\n")[0]
    return None


_loaded: dict[str, Encoder] = {}
_loading = threading.Lock()


def load() -> Encoder | None:
    """The model, or None while it is off or missing. This never uses the network."""
    name = settings.STARKEEP_EMBEDDING_MODEL
    if is_on() and name not in _loaded:
        with _loading:
            try:
                _loaded[name] = _loaded.get(name) or Encoder(*_files(fetch=False))
            except (OSError, ValueError):
                return None
    return _loaded.get(name)
