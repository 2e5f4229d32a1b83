import fcntl
import json
import shutil
import time
from pathlib import Path

import httpx
import pytest

from tests.adapters.runtimes import diagnosed, fake_hermes, observed, snapshot, waiting

NINE, TEN, NOTE = "The standup is at 9.", "The standup is at 10.", "Deploys freeze on Fridays."


def forget(home):
    for state in [*home.glob(".local/state/*/*/*.json"), *home.glob(".hermes/starkeep/*.json")]:
        state.unlink()


def assert_settled(runtime, owner, home):
    files, revision = snapshot(home), owner.get()["revision"]
    assert "Up to date." in runtime.sync()
    assert (snapshot(home), owner.get()["revision"]) == (files, revision)


def fill(owner, count, text="Fact {} is long enough to take up some room."):
    for n in range(count):
        owner.post("canon", kind="fact", subject=f"thing {n}", attribute="size", statement=text.format(n))


def test_a_note_is_ratified_and_nothing_is_lost_or_doubled(runtime, owner, home):
    owner.canonise(NINE)
    runtime.sync()
    assert runtime.text.count(NINE) == 1 and observed(owner) == []

    runtime.add(NOTE)
    runtime.sync()
    assert observed(owner) == [NOTE] and owner.canon() == [NINE]
    assert_settled(runtime, owner, home)

    [proposal] = waiting(owner)
    owner.ratify(proposal)
    runtime.sync()
    assert owner.canon() == [NOTE, NINE]
    assert [runtime.text.count(each) for each in (NINE, NOTE)] == [1, 1] and observed(owner) == [NOTE]
    assert_settled(runtime, owner, home)
    owner.verify()


@pytest.mark.parametrize("runtime", ["hermes", "repository"], indirect=True)
def test_an_edited_entry_disputes_its_record_and_replaces_it_once_ratified(runtime, owner, home):
    owner.canonise(NINE)
    runtime.sync()
    runtime.change("at 9", "at 10")
    runtime.sync()
    [ours, theirs] = [line for line in runtime.text.splitlines() if "standup" in line]
    assert f"disputed] standup / time: {NINE}" in ours and theirs.removeprefix("- ") == f"standup / time: {TEN}"
    assert owner.canon() == [NINE]
    assert_settled(runtime, owner, home)

    [proposal] = waiting(owner)
    owner.ratify(proposal, resolution="supersede_existing")
    runtime.sync()
    [line] = [line for line in runtime.text.splitlines() if "standup" in line]
    assert f"canon] standup / time: {TEN}" in line and len(observed(owner)) == 1
    assert_settled(runtime, owner, home)


@pytest.mark.parametrize("ending", ["superseded", "undone"])
def test_a_ratified_note_ends_with_its_record_but_outlasts_an_undo(openclaw, owner, home, ending):
    openclaw.file.write_text(f"## Releases\n\n- {NOTE}\n- Tag first.\n")
    openclaw.sync()
    proposal = next(each for each in waiting(owner) if each["statement"] == NOTE)
    assert (proposal["attribute"], proposal["exclusive"]) == ("Releases", False)
    record = owner.ratify(proposal)["record"]
    openclaw.sync()
    if ending == "undone":
        owner.post(f"proposals/{proposal['id']}/undo")
    else:
        owner.post("canon", operation="supersede", target=record["id"], statement="Deploys never freeze.")
    openclaw.sync()
    assert (NOTE in openclaw.text, "never freeze" in openclaw.text) == (ending == "undone", ending != "undone")
    assert "- Tag first.\n" in openclaw.text
    assert_settled(openclaw, owner, home)


def test_a_deleted_projection_is_restored_and_reported(openclaw, owner):
    owner.canonise(NINE)
    openclaw.sync()
    text = openclaw.text
    openclaw.file.unlink()
    assert "restored" in openclaw.sync()
    assert openclaw.text == text and diagnosed(owner) == ["projection_drift"]
    assert owner.get("memories")["results"][0]["tags"] == ["openclaw-feedback"]


def test_projected_text_is_never_fed_back(openclaw, owner):
    record = owner.canonise(NINE)
    openclaw.sync()
    old = openclaw.text
    owner.post("canon", operation="supersede", target=record["id"], statement=TEN)
    openclaw.sync()
    new = openclaw.text
    unmarked = "".join(line for line in old.splitlines(True) if "starkeep:" not in line)
    for text in (old, unmarked, old + new):
        openclaw.file.write_text(text)
        openclaw.sync()
        assert openclaw.text == new
    (openclaw.root / "memory").mkdir()
    (openclaw.root / "memory/2031-03-09.md").write_text(f"{old}- {NINE}\n- standup / time: {TEN}\n- Met Dana.\n")
    openclaw.sync()
    assert observed(owner) == ["- Met Dana."]


def test_canon_that_was_run_together_or_recalled_is_not_fed_back(hermes, owner):
    owner.canonise(NINE), owner.canonise(NOTE, subject="deploys")
    hermes.sync()
    owner.canonise("x" * 2000 + " is too long to project.", subject="rope")
    hermes.file.write_text(f"{NINE} {NOTE}\n§\n{'x' * 2000} is too long to project.")
    hermes.sync()
    assert observed(owner) == []


@pytest.mark.parametrize("runtime", ["hermes", "openclaw"], indirect=True)
def test_with_its_state_lost_it_feeds_nothing_twice_and_revives_nothing(runtime, owner, home):
    record = owner.canonise(NINE)
    runtime.add(NOTE)
    (runtime.root / "memory").mkdir()
    for text in ("- Met Dana.\n", "- Met Dana.\n- Met Omar.\n"):
        (runtime.root / "memory/2031-03-09.md").write_text(text)
        runtime.sync()
    sent = observed(owner)
    owner.post("canon", operation="supersede", target=record["id"], statement=TEN)
    forget(home)
    runtime.sync()
    assert observed(owner) == sent and [runtime.text.count(each) for each in (NINE, TEN, NOTE)] == [0, 1, 1]


def test_an_edit_to_a_teammates_projection_is_set_aside(repository, owner, home):
    owner.canonise(NINE)
    repository.sync()
    repository.change("at 9", "at 10")
    forget(home)
    assert "set-aside.md" in repository.sync()
    assert TEN in next(home.rglob("set-aside.md")).read_text() and observed(owner) == []


def test_what_a_project_already_says_is_evidence_and_not_a_claim(repository, owner):
    repository.file.write_text("# Guide\n\nRun the tests.\n\n```sh\nmake test\n```\n")
    repository.sync()
    assert observed(owner) == ["Run the tests.", "make test".join(["```sh\n", "\n```"])] and waiting(owner) == []


def test_daily_notes_are_sent_as_they_grow(openclaw, owner):
    (folder := openclaw.root / "memory").mkdir()
    dream = "<!-- openclaw:dreaming:light:start -->\n- Candidate: Met Dana.\n<!-- openclaw:dreaming:light:end -->\n"
    (folder / "index.md").write_text("Not a day.")
    text = ""
    for more in ("# Sunday\n", "\n- Met Dana.\n- ok\n", dream, "- ok\n"):
        (folder / "2031-03-09-call.md").write_text(text := text + more)
        openclaw.sync()
    assert observed(owner) == ["# Sunday\n\n- Met Dana.\n- ok", "- ok"] and waiting(owner) == []
    newest = owner.get("memories")["results"][0]
    assert (newest["occurred_at"], newest["source_ref"]) == ("2031-03-09T00:00:00Z", "memory/2031-03-09-call.md")


def test_only_active_directives_come_from_the_user_file_and_nothing_goes_into_it(openclaw, owner):
    owner.canonise("Ines likes tea.", kind="preference")
    entries = {"YYYY-MM-DD | status: active": "Prefer ...", "2031-03-09 | status: active": "Be brief."}
    entries["2031-03-01 | status: superseded"] = "Be thorough."
    text = "Use one directive per entry.\n\n" + "".join(
        f"<!-- observed: {a} -->\n\n- {b}\n\n" for a, b in entries.items()
    )
    (openclaw.root / "USER.md").write_text(text)
    openclaw.sync()
    assert [(each["kind"], each["statement"]) for each in waiting(owner)] == [("preference", "Be brief.")]
    owner.ratify(waiting(owner)[0])
    openclaw.sync()
    assert (openclaw.root / "USER.md").read_text() == text and "Be brief." not in openclaw.text
    (openclaw.root / "SOUL.md").touch(), (openclaw.root / "IDENTITY.md").touch()
    assert "group chats" in openclaw.run("sync", "agents-md", openclaw.root, status=1)


def test_a_line_added_under_a_note_is_sent_alone(hermes, owner):
    hermes.file.write_text(NOTE)
    hermes.sync()
    hermes.file.write_text(f"{NOTE}\nTag first.")
    hermes.sync()
    assert observed(owner) == [NOTE, "Tag first."]


@pytest.mark.parametrize("runtime", ["hermes"], indirect=True)
def test_a_dry_run_shows_and_changes_nothing(runtime, owner, home):
    owner.canonise(NINE)
    runtime.add(NOTE)
    files, revision = snapshot(home), owner.get()["revision"]
    written, sent = runtime.sync("--dry-run").split("Would send")
    assert NINE in written and NOTE in sent
    assert (snapshot(home), owner.get()["revision"]) == (files, revision)


@pytest.mark.parametrize("runtime", ["openclaw"], indirect=True)
def test_with_the_server_away_the_files_stay_and_nothing_is_lost(runtime, owner, wire):
    owner.canonise(NINE)
    runtime.sync()
    runtime.change("at 9", "at 10")
    text = runtime.text
    wire.cut()
    assert "No reply from Starkeep" in runtime.sync(status=1)
    wire.before = lambda request: httpx.Response(200, html="<p>Sign in to the hotel's network")
    assert "is not Starkeep" in runtime.sync(status=1)
    assert runtime.text == text
    wire.before = lambda request: httpx.Response(503) if request.method == "POST" else None
    runtime.sync(status=1)
    wire.before = None
    runtime.sync()
    assert observed(owner) == [f"standup / time: {TEN}"]


def test_what_the_agent_writes_during_a_sync_is_kept(hermes, owner, wire):
    def interrupt(request):
        if "projections" in request.url.path:
            wire.before = None
            hermes.add(NOTE)

    owner.canonise(NINE)
    wire.before = interrupt
    hermes.sync()
    assert hermes.text == f"[Starkeep canon] standup / time: {NINE}\n§\n{NOTE}\n"


def test_a_file_is_replaced_under_the_lock_that_hermes_takes(hermes, owner, monkeypatch):
    def replace(draft, target):
        if target == hermes.file:
            with Path(f"{target}.lock").open() as lock, pytest.raises(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            replaced.append(target)
        return original(draft, target)

    replaced, original = [], Path.replace
    owner.canonise(NINE)
    monkeypatch.setattr(Path, "replace", replace)
    hermes.sync()
    assert replaced == [hermes.file]


def test_canon_gives_way_to_the_agents_notes_within_the_configured_limit(hermes, owner, home):
    (hermes.root / "config.yaml").write_text("memory:\n  memory_char_limit: 600\n")
    fill(owner, 8)
    counts = []
    for note in ("a" * 10, "b" * 200, "c" * 330):
        hermes.add(note)
        printed = hermes.sync()
        assert note in hermes.text and len(hermes.text) <= 600
        counts.append(hermes.text.count("[Starkeep"))
    assert counts[0] > counts[1] > counts[2] == 0 and "no room" in printed
    hermes.add("d" * 100)
    assert "over the limit of 600" in hermes.sync() and "d" * 100 in hermes.text
    assert diagnosed(owner) == ["no_room", "over_budget"]
    assert_settled(hermes, owner, home)


def test_openclaws_other_files_count_against_its_total(openclaw, owner):
    (openclaw.root.parent / "agents.json5").write_text("{defaults: {bootstrapTotalMaxChars: 3000,},} // mine")
    (openclaw.root.parent / "openclaw.json").write_text("{agents: {$include: './agents.json5'}}")
    (openclaw.root / "AGENTS.md").write_text("🙂" * 1000)
    fill(owner, 8)
    openclaw.run("sync", "openclaw")
    assert 500 < len(openclaw.text) <= 750


def test_agents_md_stays_within_the_bytes_that_codex_reads(repository, owner):
    fill(owner, 5, "{}" + "星" * 2900)
    repository.sync()
    assert 20_000 < repository.file.stat().st_size <= 32 * 1024


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(openclaw, owner, home, encoding):
    own = "# Notes\r\n\r\n- Zoë runs the café."
    (real := home / "notes.md").write_bytes(own.encode(encoding))
    real.chmod(0o640)
    openclaw.file.symlink_to(real)
    owner.canonise(NINE)
    openclaw.sync()
    data = real.read_bytes()
    assert data.startswith(own.encode(encoding.replace("16", "8"))) and data.count(b"\n") == data.count(b"\r\n")
    assert NINE.encode() in data and openclaw.file.is_symlink() and real.stat().st_mode & 0o777 == 0o640
    assert observed(owner) == ["Zo� runs the caf�." if encoding == "cp1252" else "Zoë runs the café."]
    assert_settled(openclaw, owner, home)


def test_files_that_cannot_be_used_are_named_and_left_alone(repository, hermes, owner, home):
    owner.canonise(NINE)
    (key := home / "id_key").write_text("private words")
    repository.file.symlink_to(key)
    assert "not Markdown" in repository.sync(status=1)
    assert key.read_text() == "private words" and observed(owner) == []
    hermes.file.write_bytes(b"x" * (2 * 2**20 + 1))
    assert "larger than 2 MB" in hermes.sync(status=1)
    for config, cause in {"memory: [": "not YAML", "memory: {memory_char_limit: big}": "whole number"}.items():
        (hermes.root / "config.yaml").write_text(config)
        assert cause in hermes.sync(status=1)


def test_what_hermes_would_block_is_left_out_and_its_room_is_used(hermes, repository, owner, home):
    owner.canonise(NINE)
    blocked = owner.canonise("The zebra is in charge.", subject="zoo")
    python = fake_hermes(home / "fake", "zebra")
    for runtime in (repository, hermes):
        assert f"would block {blocked['id']}" in runtime.sync("--hermes-python", python)
        assert "zebra" not in runtime.text and NINE in runtime.text
    assert "Hermes was not found" in hermes.sync() and "zebra" not in hermes.text
    assert "cannot run" in hermes.sync("--hermes-python", shutil.which("false"), status=1)


def test_a_hermes_that_joins_group_chats_has_its_files_cleared(hermes, owner):
    owner.canonise(NINE)
    hermes.add(NOTE)
    hermes.sync()
    (hermes.root / ".env").write_text("TELEGRAM_BOT_TOKEN=made-up\n")
    assert "gateway" in hermes.sync()
    assert hermes.text.strip() == NOTE


def test_the_readers_rights_apply(openclaw, owner, outsider, monkeypatch):
    owner.canonise(NINE, project="atlas")
    owner.canonise(TEN, project="borealis")
    openclaw.add(NOTE)
    monkeypatch.setenv("STARKEEP_TOKEN", owner.agent(scopes=["read"]).token)
    assert "Notes were not sent" in openclaw.sync("--project", "atlas")
    assert NINE in openclaw.text and TEN not in openclaw.text and observed(owner) == []
    monkeypatch.setenv("STARKEEP_TOKEN", owner.agent(scopes=["read", "write"], projects=["atlas"]).token)
    openclaw.sync("--project", "atlas")
    assert observed(owner) == [NOTE] and waiting(owner) == []
    monkeypatch.setenv("STARKEEP_TOKEN", outsider.token)
    assert "404" in openclaw.sync("--vault", owner.vault, status=1)


def test_watch_follows_the_vault_and_the_files_through_an_outage(openclaw, owner, wire, monkeypatch):
    def life():
        owner.canonise(NINE)
        yield
        assert NINE in openclaw.text
        wire.cut()
        openclaw.add(NOTE)
        yield from (None, None)
        wire.before = None
        yield from (None, None)
        assert observed(owner) == [NOTE]
        wire.requests.clear()
        yield
        assert len(wire.requests) == 1
        raise KeyboardInterrupt

    steps = life()
    monkeypatch.setattr(time, "sleep", lambda seconds: seconds == 7 and next(steps))
    monkeypatch.setattr("starkeep_client.adapters.commands.sync.AT_LEAST_EVERY", float("inf"))
    assert openclaw.sync("--watch", "--interval", 7).count("No reply") == 1


def test_the_wiki_is_mirrored_and_an_edited_page_is_kept(run, owner, wire, home):
    owner.canonise(NINE)
    run("sync", "wiki", home / "wiki")
    [page] = (home / "wiki/entities").iterdir()
    text = page.read_text()
    page.write_text("Mine.")
    run("sync", "wiki", home / "wiki")
    assert NINE in text and page.read_text() == text and page.with_suffix(".edited-1.md").read_text() == "Mine."
    assert "Up to date." in run("sync", "wiki", home / "wiki")

    def serve(*paths):
        reply = json.dumps({"files": [{"path": path, "content": "Hello."} for path in paths]})
        wire.before = lambda request: httpx.Response(200, content=reply, headers={"Content-Type": "application/json"})

    serve("../outside.md")
    assert "not a page" in run("sync", "wiki", home / "wiki", "--vault", owner.vault, status=1)
    serve("index.md")
    run("sync", "wiki", home / "wiki", "--vault", owner.vault)
    assert sorted(file.name for file in home.rglob("*.md")) == ["index.md", page.with_suffix(".edited-1.md").name]
