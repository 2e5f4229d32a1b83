import html
import json
import re
import shlex
import tomllib

from django.contrib.admin.models import LogEntry
from django.test import Client

from tests.pages.reading import text

MARKUP = "<script>alert(1)</script>"


def test_writing_editing_and_trashing_a_memory(owner):
    browser, home = owner.browser(), f"/vaults/{owner.vault}/"
    page = browser.post(f"{home}memories/new/", {"content": "Kiln\r\n**Cone 6**", "tags": "clay, #Fire", "title": ""})[
        "Location"
    ]
    [memory] = owner.get("memories")["results"]
    assert (memory["content"], memory["tags"]) == ("Kiln\n**Cone 6**", ["clay", "fire"])
    assert "<strong>Cone 6</strong>" in text(browser.get(page))
    assert page in text(browser.get(f"{home}memories/", {"query": "cones"}))
    assert "title: At most 500" in text(browser.post(f"{page}edit/", {"content": "Kept", "title": "t" * 501}), 400)

    owner.patch(f"memories/{memory['id']}", content="Theirs")
    conflict = text(browser.post(f"{page}edit/", {"content": "Ours", "revision": "1"}), 412)
    assert all(part in conflict for part in ("Theirs", "Ours", 'name="revision" value="2"'))
    browser.post(f"{page}trash/")
    assert owner.titles() == []
    browser.post(f"{page}restore/")
    browser.post(f"{page}restore/1/")
    assert owner.titles() == ["Kiln"]


def test_links_lead_where_the_graph_says(owner):
    target = owner.write("x", title="Tide table")
    source = owner.write("[[tide table|tides]] [also](Tide%20table.md) [[Missing]] `[[Tide table]]`")
    prose = re.search(
        r'"prose">(.*?)</article>', text(owner.browser().get(f"/vaults/{owner.vault}/memories/{source['id']}/")), re.S
    )[1]
    assert prose.count(target["id"]) == 2
    assert "<code>[[Tide table]]</code>" in prose


def test_users_text_stays_text_on_every_page(owner):
    body = f"{MARKUP} [x](javascript:alert(1)) ![a](https://example.org/a.png) [[{MARKUP}|{MARKUP}]]"
    memory = owner.write(
        body,
        title=MARKUP,
        tags=[MARKUP],
        speaker=MARKUP,
        thread=MARKUP,
        project=MARKUP,
        metadata={MARKUP: MARKUP, "a": f"[[{MARKUP}]]"},
    )
    owner.post("connections", source=memory["id"], target=owner.write(MARKUP)["id"], label=MARKUP)
    owner.patch(f"memories/{memory['id']}", content=f"{body} {MARKUP}", tags=[f"{MARKUP}!"])
    claim = {"subject": MARKUP, "project": MARKUP, "evidence": [{"memory": memory["id"], "quote": MARKUP}]}
    record = owner.canonise(MARKUP, **claim)
    owner.propose(f"{MARKUP}!", **claim)
    owner.post("agents", name=MARKUP)
    home = f"/vaults/{owner.vault}/"
    pages = [
        "",
        "memories/",
        f"memories/?query={MARKUP}",
        "tags/",
        *(f"memories/{memory['id']}/{part}/" for part in ("history", "thread", "propose")),
        f"memories/{memory['id']}/",
        f"memories/{memory['id']}/edit/",
        "canon/",
        f"canon/{record['id']}/",
        "agents/",
    ]
    for path in [*(home + page for page in pages), "/admin/"]:
        response = owner.browser().get(path)
        assert html.escape(MARKUP) in text(response)
        assert not re.search(r'<script>|href="javascript|<img', text(response))
        assert "default-src 'self'" in response["Content-Security-Policy"]


def test_a_new_agent_comes_with_configuration_for_each_client(owner):
    page = text(owner.browser().post(f"/vaults/{owner.vault}/agents/", {"name": "scribe", "scopes": ["read"]}))
    token, claude, codex, cursor, code = map(html.unescape, re.findall(r'class="copy">(.*?)</pre>', page, re.S))
    url, headers = "http://testserver/mcp", {"Authorization": f"Bearer {token}"}
    assert shlex.split(claude)[-3:] == [url, "--header", f"Authorization: Bearer {token}"]
    assert tomllib.loads(codex)["mcp_servers"]["starkeep"] == {"url": url, "http_headers": headers}
    assert json.loads(cursor)["mcpServers"]["starkeep"] == {"url": url, "headers": headers}
    assert json.loads(code)["servers"]["starkeep"] == {"type": "http", "url": url, "headers": headers}
    assert Client(headers=headers).get(owner.url("memories")).status_code == 200


def test_the_console_is_for_the_vaults_curators(owner, teammate, agent):
    memory = agent.write("We met. Standup is at nine. Then lunch.")
    proposal = agent.propose("Standup is at 09:00", evidence=[{"memory": memory["id"], "quote": "at nine"}])
    path = f"/admin/{owner.vault}/proposals/{proposal['id']}/"
    assert "at nine" not in text(teammate.browser().get("/admin/"))
    assert teammate.browser().post(path, {"outcome": "ratified"}).status_code == 403
    assert agent.client.post(path, {"outcome": "ratified"}, follow=True).request["PATH_INFO"] == "/accounts/login/"
    curator = owner.invite("curator").browser()
    assert "Standup is <mark>at nine</mark>. Then lunch." in text(curator.get("/admin/"))
    curator.handler.enforce_csrf_checks = True
    assert curator.post(path, {"outcome": "ratified"}).status_code == 403
    assert owner.canon() == []
    curator.post(path, {"outcome": "ratified", "csrfmiddlewaretoken": curator.cookies["csrftoken"].value})
    assert owner.canon() == ["Standup is at 09:00"]
    assert not LogEntry.objects.exists()


def test_the_console_asks_for_a_resolution_when_canon_holds_a_rival(owner):
    late = owner.propose("At ten")
    owner.canonise("At nine")
    browser, path = owner.browser(), f"/admin/{owner.vault}/proposals/{late['id']}/"
    assert "Give a resolution" in text(browser.post(path, {"outcome": "ratified"}), 409)
    assert "<del>nine</del><ins>ten</ins>" in text(browser.get(path))
    browser.post(path, {"outcome": "supersede_existing"})
    assert owner.canon() == ["At ten"]
