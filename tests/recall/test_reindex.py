import io
import json
import shutil

import numpy as np
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from safetensors.numpy import save_file

from vault.search import embeddings, model_files
from vault.text import number


def random_model(folder, width):
    """A one-layer BERT with random weights: it knows nothing, but it runs."""
    random, weights = np.random.default_rng(0), {}
    for name, rows in {"word": 30522, "position": 512, "token_type": 2}.items():
        weights[f"embeddings.{name}_embeddings.weight"] = random.normal(size=(rows, width)) * (
            1 if name == "word" else 0.01
        )
    for name in (
        "attention.self.query",
        "attention.self.key",
        "attention.self.value",
        "attention.output.dense",
        "intermediate.dense",
        "output.dense",
    ):
        weights[f"encoder.layer.0.{name}.weight"] = random.normal(size=(width, width)) * 0.01
        weights[f"encoder.layer.0.{name}.bias"] = np.zeros(width)
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        weights |= {f"{name}.LayerNorm.weight": np.ones(width), f"{name}.LayerNorm.bias": np.zeros(width)}
    save_file({name: value.astype(np.float16) for name, value in weights.items()}, folder / "model.safetensors")
    config = {
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": width,
        "num_attention_heads": 4,
        "num_hidden_layers": 1,
    }
    (folder / "config.json").write_text(json.dumps(config | {"layer_norm_eps": 1e-12}))
    shutil.copy(model_files.find(settings.STARKEEP_EMBEDDING_MODEL, fetch=False)[0], folder / "tokenizer.json")
    return str(folder)


@pytest.fixture(params=[384, 768])
def model(request, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return random_model(tmp_path, request.param)


def reindex(owner, *options):
    call_command("reindex", "--vault", owner.vault, *options, stdout=io.StringIO())


def test_the_old_model_serves_until_the_new_one_is_complete(owner, owner_sql, model, monkeypatch):
    def models():
        rows = owner_sql.execute(
            "SELECT model, count(*) FROM vault_embedding WHERE vault_id = %s GROUP BY 1", [owner.vault_key]
        )
        return dict(rows.fetchall())

    owner.write_all(
        "Bake the plum tart", "The ferry leaves at dawn", "Our cat sleeps", "Pay the invoice", "Oil the gate"
    )
    owner.settle()
    before = owner.recall("a fruit dessert")
    monkeypatch.setattr(embeddings, "AT_ONCE", 2)
    embed, embedded = embeddings.embed, []

    def interrupted(encoder, name, passage):
        embedded.append(passage.text)
        if len(embedded) == 3:
            raise KeyboardInterrupt
        if passage.text == "Oil the gate":
            owner.write("Written during the last step")
        return embed(encoder, name, passage)

    monkeypatch.setattr(embeddings, "embed", interrupted)
    with pytest.raises(KeyboardInterrupt):
        reindex(owner, "--model", model)
    assert models()[number(model)] == 2
    assert owner.recall("a fruit dessert") == before

    reindex(owner, "--model", model)
    assert embedded.count("Bake the plum tart") == 1
    owner.settle()
    assert models() == {number(model): 6}
    reply = owner.recall("the ferry")
    assert (reply["memories"][0]["title"], reply["gaps"]) == ("The ferry leaves at dawn", [])
    assert owner.recall("a fruit dessert")["memories"][0]["score"] != before["memories"][0]["score"]

    reindex(owner)
    assert owner.found("a fruit dessert")[0] == "Bake the plum tart"
    assert owner.get("events/verify")["ok"]


def test_a_vault_keeps_its_model_when_only_the_setting_changes(owner, model, settings):
    owner.write("The ferry leaves at dawn")
    owner.settle()
    settings.STARKEEP_EMBEDDING_MODEL = model
    owner.write("Bake the plum tart")
    owner.settle()
    assert owner.found("a fruit dessert")[0] == "Bake the plum tart"


@pytest.mark.parametrize(
    ("files", "cause"), [([], "has no tokenizer"), (["tokenizer.json", "onnx/model.onnx"], "cannot be loaded")]
)
def test_a_model_that_cannot_be_used_changes_nothing(owner, tmp_path, files, cause):
    (tmp_path / "onnx").mkdir()
    for name in files:
        (tmp_path / name).write_text("x")
    owner.write("Bake the plum tart")
    owner.settle()
    with pytest.raises(CommandError, match=cause):
        reindex(owner, "--model", str(tmp_path))
    assert owner.found("a fruit dessert") == ["Bake the plum tart"]
