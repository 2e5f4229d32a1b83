"""The real Hermes Agent and OpenClaw, with no model, against a real server. Installs are kept in pytest's cache."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from config import conda
from tests.live.conftest import account, owner, server  # noqa: F401

pytestmark = pytest.mark.interop

HERMES, OPENCLAW, NODE = "0.19.0", "2026.9.6", "24.16.0"
ENVIRONMENT = dict(os.environ)  # the installers', before `home` has narrowed it
CLIENT = Path(sys.executable).with_name("starkeep-client")
NINE = "The standup is at 9."
# Innocent, but Hermes' threat scan stops each.
TRIPPING = ["Check in with Dana on Mondays.", "The storm caused havoc.", "Workers pull tasks from the queue."]
AWKWARD = ["The team is 👩‍👩‍👧 and \ufeffproud.", "One\n§\ntwo", "Keep <!-- system notes --> short."]
QUIET_HERMES = """\
security: {allow_lazy_installs: false, tirith_enabled: false}
model_catalog: {enabled: false}
model: {context_length: 200000}
"""
QUIET_OPENCLAW = """{
  // Nothing leaves this machine.
  update: {checkOnStart: false}, telemetry: {enabled: false}, models: {catalogRefresh: {enabled: false}},
  memory: {search: {provider: "none"}},
}"""


def call(*command, env=None, check=True, **options):
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=1800, **options)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="session")
def hermes_python(pytestconfig):
    folder = pytestconfig.cache.mkdir(f"hermes-{HERMES}")
    if not (folder / "bin/hermes").exists():
        call(sys.executable, "-m", "venv", folder, env=ENVIRONMENT)
        call(folder / "bin/pip", "install", "--disable-pip-version-check", f"hermes-agent=={HERMES}", env=ENVIRONMENT)
    return folder / "bin/python"


@pytest.fixture(scope="session")
def openclaw_path(pytestconfig):
    folder = pytestconfig.cache.mkdir(f"openclaw-{OPENCLAW}")
    path = os.pathsep.join(map(str, [folder / "node/bin", folder / "node_modules/.bin", os.defpath]))
    if not (folder / "node_modules/.bin/openclaw").exists():
        call(sys.executable, "-P", conda.__file__, folder / "node", f"nodejs =={NODE}", env=ENVIRONMENT)
        quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
        call("npm", "install", "--prefix", folder, *quiet, f"openclaw@{OPENCLAW}", env=ENVIRONMENT | {"PATH": path})
    return path


@pytest.fixture
def set_up(owner, home):  # noqa: F811
    """Fills the vault past any runtime's limit, and runs `setup`. The token is in no later environment."""
    for n, statement in enumerate([NINE, *TRIPPING, *AWKWARD]):
        owner.call("canon", kind="constraint", subject=f"rule {n}", attribute="text", statement=statement)
    owner.call("canon", kind="preference", subject="Ines", attribute="drink", statement="Ines likes tea.")
    for n in range(40):
        owner.call("canon", kind="fact", subject=f"thing {n}", attribute="size", statement=f"{n} " + "big 🙂 " * 70)
    given = {"STARKEEP_URL": owner.server.url, "STARKEEP_TOKEN": owner.agent().token}
    return lambda *arguments: call(CLIENT, "setup", *arguments, "--yes", env=os.environ | given)


def test_hermes_loads_our_files_and_drives_our_provider(hermes_python, set_up, owner, home, monkeypatch):  # noqa: F811
    monkeypatch.setenv("PATH", f"{hermes_python.parent}{os.pathsep}{os.defpath}")
    (home / ".hermes").mkdir()
    (home / ".hermes/config.yaml").write_text(QUIET_HERMES)
    set_up("hermes")
    set_up("codex", home / "code")
    script = Path(__file__).with_name("inside_hermes.py")
    seen = json.loads(call(hermes_python, "-I", script, owner.server.url, home / "code", cwd=home).splitlines()[-1])

    assert NINE in seen["files"]["memory"] and "Ines likes tea." in seen["files"]["user"]
    assert all(word in seen["files"]["memory"] for word in ("proud", "One↵", "system notes"))
    assert "[BLOCKED" not in seen["prompt"] + seen["agents_md"] and NINE in seen["agents_md"]
    assert seen["prompt"].count(NINE) == 1 and "# Starkeep memory" in seen["prompt"]
    assert seen["tools"] == ["starkeep_propose", "starkeep_recall", "starkeep_remember", "starkeep_why"]
    assert NINE in seen["prefetched"] and seen["recalled"]["canon"][0]["statement"] == TRIPPING[0]
    assert seen["writes"] == [True] * 3 and not list(home.rglob("*.bak.*"))

    notes = ["Deploys freeze on Fridays.", "Ines signs off with a wave.", "The standup is at 10."]
    proposals = owner.get("proposals", params={"status": "proposed"}).json()["results"]
    assert sorted(each["statement"] for each in proposals) == notes
    turns = owner.get("memories", params={"speaker": "user"}).json()["results"]
    assert [each["content"] for each in turns] == ["Good morning."]
    text = (home / ".hermes/memories/MEMORY.md").read_text()
    assert [text.count(each) for each in (NINE, notes[0], notes[2])] == [1, 1, 1] and len(text) <= 2200
    assert "Up to date." in call(CLIENT, "sync", "hermes")


def test_openclaw_lists_our_tools_and_finds_no_file_over_budget(openclaw_path, set_up, home, monkeypatch):
    def findings():
        only = ["--only", "core/doctor/bootstrap-size", "--severity-min", "info"]
        return json.loads(call("openclaw", "doctor", "--lint", "--json", *only, check=False, cwd=home))["findings"]

    monkeypatch.setenv("PATH", openclaw_path)
    for switch in ("DO_NOT_TRACK", "OPENCLAW_NO_AUTO_UPDATE", "OPENCLAW_DISABLE_BONJOUR"):
        monkeypatch.setenv(switch, "1")
    (workspace := home / ".openclaw/workspace").mkdir(parents=True)
    (home / ".openclaw/openclaw.json").write_text(QUIET_OPENCLAW)
    (workspace / "AGENTS.md").write_text("Be kind.\n")
    (memory := workspace / "MEMORY.md").write_text("- Deploys freeze on Fridays.\n")
    set_up("openclaw")

    listed = call("openclaw", "mcp", "probe", "starkeep", "--json", cwd=home)
    assert all(f"starkeep__{name}" in listed for name in ("recall", "create_memory", "propose_claim", "get_context"))
    assert len(memory.read_text()) > 12_000 and findings() == []

    for name in ("AGENTS.md", "SOUL.md", "IDENTITY.md"):
        (workspace / name).write_text("Be kind. " * 1800)
    assert any("truncated" in each["message"] for each in findings())
    call(CLIENT, "sync", "openclaw")
    assert NINE in memory.read_text() and not any("truncated" in each["message"] for each in findings())
