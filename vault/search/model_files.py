"""Finds an embedding model's files, in a folder or on Hugging Face."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from vault.text import digest

GRAPHS = ("onnx/model_quantized.onnx", "onnx/model.onnx")


class Missing(Exception):
    pass


def find(name: str, *, fetch: bool) -> tuple[Path, Path]:
    """The tokeniser and the ONNX graph."""
    if Path(name).is_absolute():
        return _files(name, lambda file: Path(name, file).resolve(strict=True), convert=fetch)
    from huggingface_hub import hf_hub_download, list_repo_files  # noqa: PLC0415

    def cached(file: str) -> Path:
        return Path(hf_hub_download(name, file, local_files_only=True))

    try:
        return _files(name, cached, convert=False)
    except Missing:
        if not fetch:
            raise
    try:
        offered = list_repo_files(name)
        graphs = [file for file in GRAPHS if file in offered]
        for file in ["tokenizer.json", *(graphs[:1] or ["config.json", "model.safetensors"])]:
            hf_hub_download(name, file)
    except Exception as error:  # the client raises its own, its HTTP library's and the system's
        raise Missing(f"{name} cannot be downloaded: {str(error).strip().partition('\n')[0]}") from error
    return _files(name, cached, convert=True)


def _files(name: str, locate: Callable[[str], Path], *, convert: bool) -> tuple[Path, Path]:
    try:
        tokenizer = locate("tokenizer.json")
        for file in GRAPHS:
            with suppress(OSError):
                return tokenizer, locate(file)
        config, weights = locate("config.json"), locate("model.safetensors")
    except (OSError, ValueError) as error:
        raise Missing(f"{name} has no tokenizer.json with an ONNX graph or model.safetensors beside it.") from error
    graph = platformdirs.user_cache_path("starkeep") / "models" / f"{digest(weights, weights.stat().st_mtime)}.onnx"
    if not graph.exists():
        if not convert:
            raise Missing(f"{name} has not been converted yet.")
        graph.parent.mkdir(parents=True, exist_ok=True)
        # In a process of its own, because it holds the weights in memory several times over.
        command = [
            sys.executable,
            "-P",
            str(Path(__file__).with_name("bert.py")),
            str(config),
            str(weights),
            str(graph),
        ]
        if (result := subprocess.run(command, capture_output=True, text=True)).returncode:
            raise Missing(f"{name} cannot be converted: {result.stderr.strip().rpartition('\n')[2]}")
    return tokenizer, graph
