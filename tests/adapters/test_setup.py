import io
import json
import subprocess
import tomllib

import json5
import pytest
import yaml

from tests.adapters.conftest import URL
from tests.adapters.runtimes import snapshot

NINE = "The standup is at 9."
# By runtime: its configuration file, what its user had there, how it is read, and where our part goes.
RUNTIMES = {
    "hermes": (".hermes/config.yaml", "# mine\r\nmemory:\r\n  nudge_interval: 3\r\n", yaml.safe_load, "memory"),
    "openclaw": (
        ".openclaw/openclaw.json",
        "{\n  // mine\n  mcp: {servers: {a: {url: 'b'},},},\n}",
        json5.loads,
        "mcp",
    ),
    "claude-code": ("code/.mcp.json", '{"mcpServers": {"mine": {"command": "a"}}}', json.loads, "mcpServers"),
    "codex": (".codex/config.toml", '# mine\n[mcp_servers.a]\ncommand = "b"\n', tomllib.loads, "mcp_servers"),
    "cursor": ("code/.cursor/mcp.json", '{\n\t"mine": true\n}\n', json.loads, "mcpServers"),
}


@pytest.fixture(autouse=True)
def project(home, monkeypatch):
    (home / "code").mkdir()
    monkeypatch.chdir(home / "code")
    monkeypatch.setattr("sys.stdin", io.StringIO())
    return home / "code"


def git(folder, *arguments):
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True).stdout


def place(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text.encode())
    return file


def includes(whole, part):
    if isinstance(part, dict):
        return all(name in whole and includes(whole[name], value) for name, value in part.items())
    return whole == part


@pytest.mark.parametrize("name", RUNTIMES)
def test_setup_shows_then_writes_and_keeps_the_rest(run, owner, agent, home, monkeypatch, name):
    path, mine, parse, section = RUNTIMES[name]
    file = place(home / path, mine)
    owner.canonise(NINE)
    before = snapshot(home)
    shown = run("setup", name, "--dry-run")
    assert f"Change {file}" in shown and "STARKEEP_TOKEN=(hidden)" in shown and agent.token not in shown
    assert "Nothing was written" in run("setup", name, status=1)
    assert snapshot(home) == before

    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert run("setup", name).startswith(shown)
    text = file.read_bytes().decode()
    assert includes(parse(text), parse(mine)) and "mine" in text and "starkeep" in str(parse(text)[section])
    assert ("\r" in mine) == (text.count("\n") == text.count("\r\n"))
    assert (name == "claude-code") != any(NINE in each.read_text() for each in home.rglob("*.md"))

    [holder] = [each for each, (data, _) in snapshot(home).items() if agent.token.encode() in data]
    assert holder.stat().st_mode & 0o777 == 0o600 and not holder.is_relative_to(home / "code")
    git(home, "init"), git(home, "add", ".")
    assert path in git(home, "ls-files") and not git(home, "grep", "--cached", agent.token)

    monkeypatch.delenv("STARKEEP_TOKEN"), monkeypatch.delenv("STARKEEP_URL")
    assert "already in place" in run("setup", name)


def test_openclaw_gets_streamable_http_and_the_project(run, home):
    run("setup", "openclaw", "--yes", "--project", "R&D")
    assert json.loads((home / ".openclaw/openclaw.json").read_text())["mcp"]["servers"]["starkeep"] == {
        "url": f"{URL}/mcp?project=R%26D",
        "transport": "streamable-http",
        "headers": {"Authorization": "Bearer ${STARKEEP_TOKEN}"},
    }


def test_setup_refuses_with_nothing_written(run, owner, agent, home, monkeypatch):
    def refused(runtime):
        before = snapshot(home)
        printed = run("setup", runtime, "--yes", status=1)
        assert snapshot(home) == before
        return printed

    place(home / "code/.claude/settings.local.json", '{"hooks": ')
    assert "settings.local.json" in refused("claude-code")
    place(home / "code/.cursor/mcp.json", "[" * 5000)
    assert "nested" in refused("cursor")
    place(home / ".hermes/.env", "OTHER=1\n")
    git(home, "init"), git(home, "add", ".")
    assert "Git tracks" in refused("hermes")
    place(home / ".openclaw/openclaw.json", "{agents: {entries: {a: {}, b: {}}}}")
    assert "several workspaces" in refused("openclaw")
    monkeypatch.setenv("STARKEEP_TOKEN", owner.token)
    assert "an agent's token" in refused("codex")
    monkeypatch.setenv("STARKEEP_TOKEN", "ska_unknown")
    assert "401" in refused("codex")


def test_a_new_token_replaces_the_old_and_other_secrets_are_neither_shown_nor_lost(run, agent, home):
    file = place(home / ".hermes/.env", "export STARKEEP_TOKEN='old-one'\nOTHER_KEY=plum")
    printed = run("setup", "hermes", "--yes")
    assert file.read_text() == f"OTHER_KEY=plum\nSTARKEEP_TOKEN={agent.token}\n"
    assert "plum" not in printed and "old-one" not in printed


def test_a_saved_token_goes_to_no_other_address(run, wire, monkeypatch):
    run("setup", "openclaw", "--yes")
    monkeypatch.delenv("STARKEEP_TOKEN")
    monkeypatch.setenv("STARKEEP_URL", "http://testserver:1")
    wire.requests.clear()
    run("sync", "openclaw")
    assert "Give a token" in run("sync", "openclaw", "--url", "http://testserver:1", status=1)
    assert {request.url.port for request in wire.requests} == {None}


def test_a_folder_inside_a_project_uses_its_connection(run, owner, project, monkeypatch):
    owner.canonise(NINE)
    run("setup", "cursor", "--yes")
    monkeypatch.delenv("STARKEEP_TOKEN")
    run("sync", "context", "notes")
    assert NINE in (project / "notes/CONTEXT.md").read_text()


def test_the_hook_joins_the_users_own_once(run, project):
    mine = {"matcher": "startup", "hooks": [{"type": "command", "command": "date"}]}
    file = place(project / ".claude/settings.local.json", json.dumps({"hooks": {"SessionStart": [mine]}}))
    run("setup", "claude-code", "--yes"), run("setup", "claude-code", "--yes")
    first, ours = json.loads(file.read_text())["hooks"]["SessionStart"]
    assert first == mine and ours["hooks"][0]["command"].endswith("starkeep_client.adapters hook")


def test_the_hook_gives_the_context_or_the_last_one_and_never_fails(run, owner, agent, wire, project, monkeypatch):
    def start(given=json.dumps({"cwd": str(project / "src"), "source": "startup"})):  # noqa: B008
        monkeypatch.setattr("sys.stdin", io.StringIO(given))
        return json.loads(run("hook"))

    run("setup", "claude-code", "--yes", "--project", "atlas")
    monkeypatch.delenv("STARKEEP_TOKEN")
    assert start() == {}
    owner.canonise(NINE, project="atlas")
    for n in range(4):
        owner.canonise(f"{n}" + "🙂" * 1500, subject=f"thing {n}")
    output = start()["hookSpecificOutput"]
    context = output["additionalContext"]
    assert output["hookEventName"] == "SessionStart" and NINE in context
    assert 9000 < len(context.encode("utf-16-le")) // 2 <= 10_000
    assert start("not JSON")["hookSpecificOutput"] == output

    wire.cut()
    kept = start()["hookSpecificOutput"]["additionalContext"]
    assert kept.endswith(context) and "out of date" in kept
    wire.before = None
    owner.delete(f"agents/{agent.id}")
    assert "401" in start()["systemMessage"]
    wire.cut()
    assert list(start()) == ["systemMessage"]
