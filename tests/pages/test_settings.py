"""Members, agents, tokens and the language model, as each kind of member meets them."""

import html
import re

import pytest

from tests.model import error
from tests.pages.reading import counting_queries, text, words
from tests.people import Caller, zipped
from vault.work.tasks import catch_up

MARKUP = "<script>alert(1)</script>"
FOR_ALL = ["settings/", "settings/members/", "settings/model/", "settings/export/", "settings/account/", "agents/"]
FOR_ALL += ["imports/", "suggestions/", "suggestions/?kind=duplicate"]


@pytest.fixture
def home(owner):
    return f"/vaults/{owner.vault}/"


def secret(response):
    return re.search(r'<pre id="\w+" class="copy">(.*?)</pre>', text(response))[1]


@pytest.mark.parametrize(
    ("role", "projects", "also"),
    [
        ("owner", None, {"erase", "delete"}),
        ("curator", None, {"erase"}),
        ("curator", ["a"], {"erase"}),
        ("writer", None, {"erase"}),
        ("reader", None, set()),
    ],
)
def test_each_member_can_open_all_that_they_are_offered(owner, outsider, home, key, role, projects, also):
    member = owner.invite(role, projects)
    member.agent()
    member.set_password()
    browser, stranger, offered = member.browser(), outsider.browser(), set()
    for page in FOR_ALL:
        offered |= set(re.findall(r'href="(/(?:vaults|admin|accounts)/[^"#]*)', text(browser.get(home + page))))
        assert stranger.get(home + page).status_code == 404
    assert {link: status for link in offered if (status := browser.get(link).status_code) > 302} == {}
    for page in ("erase", "delete"):
        assert browser.get(f"{home}settings/{page}/").status_code == (200 if page in also else 403)


def test_only_an_owner_changes_the_vault(owner, home, key):
    curator, invitation = owner.invite("curator"), owner.post("invitations")
    browser, revision = curator.browser(), owner.get()["revision"]
    form = {"name": "Mine", "role": "owner", "on": "true"}
    for page in ["", "members/", f"members/{curator.id}/", f"invitations/{invitation['id']}/withdraw/", "model/"]:
        assert browser.post(f"{home}settings/{page}", form).status_code == 403, page
    curator.patch("", 403, name="Mine")
    assert owner.get()["revision"] == revision
    assert "name:" in words(owner.browser().post(f"{home}settings/", {"name": " "}), 400)
    owner.browser().post(f"{home}settings/", {"name": "Harbour"})
    assert owner.get()["name"] == "Harbour"
    assert owner.patch("", name="Quay")["name"] == "Quay"
    owner.verify()


def test_invitations_roles_limits_and_removal(owner, teammate, home, client):
    browser, page = owner.browser(), f"{home}settings/members/"
    link = secret(browser.post(page, {"role": "reader"}))
    assert "role of reader" in text(client.get(link))
    browser.post(re.search(r'formaction="(.*?withdraw/)"', text(browser.get(page)))[1])
    assert client.get(link).status_code == 404

    def save(status=302, **form):
        assert browser.post(f"{page}{teammate.id}/", form).status_code == status
        member = owner.get("members")["results"][1]
        return member["role"], member["projects"]

    assert save(role="curator", limited="yes", projects="a, b\r\n c \r\n") == ("curator", ["a, b", "c"])
    assert save(400, role="owner", limited="yes", projects="c") == ("curator", ["a, b", "c"])
    assert owner.email not in text(teammate.browser().get(page)).partition('id="main"')[2]
    assert save(role="reader", limited="yes", projects="") == ("reader", [])
    assert re.search(r'value="yes" checked', text(browser.get(f"{page}{teammate.id}/")))
    assert save(role="writer", limited="", projects="c") == ("writer", None)
    browser.post(f"{page}{teammate.id}/remove/")
    teammate.get("", 404)


def test_leaving_and_starting_again(owner, teammate, home):
    assert "Make someone else an owner" in words(owner.browser().post(f"{home}settings/leave/"), 409)
    browser = teammate.browser()
    own = browser.post(f"{home}settings/leave/", follow=True).request["PATH_INFO"]
    teammate.get("", 404)
    teammate.set_password()
    browser = teammate.browser()
    assert "You are in no vault" in words(
        browser.post(f"{own}settings/delete/", {"password": owner.PASSWORD}, follow=True)
    )
    assert "No memories yet" in words(browser.post("/accounts/vaults/", {"name": "Anew"}, follow=True))


def test_an_agents_access_changes_from_its_next_request(owner, teammate, home):
    agent, other = teammate.agent(scopes=["read", "write", "journal"]), owner.invite("writer")
    owner.write_all({"content": "In a", "project": "a"}, {"content": "In b", "project": "b"})
    page = f"{home}agents/{agent.id}/"
    assert 'value="journal" checked' in text(teammate.browser().get(page))
    teammate.browser().post(page, {"scopes": ["read"], "limited": "yes", "projects": "a"})
    assert agent.titles() == ["In a"]
    agent.post("memories", 403, content="No")
    assert "scopes:" in words(teammate.browser().post(page, {}), 400)
    assert owner.patch(f"agents/{agent.id}/access", canon_only=True)["projects"] == ["a"]
    agent.get("memories", 403)
    for caller, status in ((agent, 403), (owner.invite("curator"), 403), (other, 404)):
        caller.patch(f"agents/{agent.id}/access", status, canon_only=False)
    revision = owner.get()["revision"]
    teammate.patch(f"agents/{agent.id}/access", canon_only=True)
    assert owner.get()["revision"] == revision


def test_only_the_sponsor_rotates_and_a_revoked_agent_stays_so(owner, teammate, home):
    agent = teammate.agent()
    for caller in (owner, agent):
        caller.post(f"agents/{agent.id}/rotate", 403)
    renewed = Caller(secret(teammate.browser().post(f"{home}agents/{agent.id}/rotate/")), owner.vault)
    agent.get("", 401)
    assert renewed.write("Still me")["author"]["id"] == agent.id
    latest = Caller(teammate.post(f"agents/{agent.id}/rotate")["token"], owner.vault)
    renewed.get("", 401)
    owner.browser().post(f"{home}agents/{agent.id}/revoke/")
    latest.get("", 401)
    teammate.post(f"agents/{agent.id}/rotate", 409)
    teammate.patch(f"agents/{agent.id}/access", 409, scopes=["read"])


def test_last_use_is_noted_now_and_then_with_no_event(owner, agent, later):
    def used():
        return owner.get(f"agents/{agent.id}")["used_at"]

    revision = owner.get()["revision"]
    assert used() is None
    agent.get("memories")
    first = used()
    with counting_queries() as statements:
        agent.get("memories")
    assert not [each for each in statements if "UPDATE" in str(each)]
    later(minutes=6)
    agent.get("memories")
    assert used() > first
    assert owner.get()["revision"] == revision


def test_a_sponsor_sees_activity_and_undoes_it_after_a_preview(owner, home):
    sponsor = owner.invite("writer", projects=["a", "b"])
    agent, browser = sponsor.agent(), sponsor.browser()
    agent.write("Quillwort", project="b")
    agent.propose("At nine", project="a")
    owner.patch(f"members/{sponsor.id}", projects=["a"])
    page = f"{home}agents/{agent.id}/"
    assert "Memory created At nine" in words(browser.get(page))
    assert sponsor.get(f"agents/{agent.id}/events")["results"][-1]["action"] == "memory.created"
    owner.invite("writer").get(f"agents/{agent.id}/events", 404)
    preview = words(browser.get(f"{page}undo/"))
    assert re.search("Trashed 1 .* At nine Withdrawn 1 .* At nine", preview)
    assert "Quillwort" not in preview + words(browser.get(page))
    assert "nothing to undo" in words(browser.post(f"{page}undo/", {"since": "2999-01-01T00:00"}))
    assert len(owner.titles()) == 2
    assert "Undone" in words(browser.post(f"{page}undo/", {"confirm": "yes"}))
    assert owner.titles() == ["Quillwort"]


def test_personal_tokens(owner):
    browser = owner.browser()
    made = browser.post("/accounts/tokens/", {"name": "script"})
    assert "no-store" in made["Cache-Control"]
    script = Caller(secret(made), owner.vault)
    script.write("Hello")
    page = browser.get("/accounts/tokens/")
    assert script.token not in text(page)
    assert "script made just now last used just now" in words(page)
    browser.post(re.search(r'formaction="(.*?)"', text(page))[1])
    script.get("", 401)


def test_the_model_page_says_what_goes_where_and_what_went_wrong(owner, teammate, home, key, settings):
    browser, page = owner.browser(), f"{home}settings/model/"
    assert "Nothing is sent now. Once it is on, this vault's text goes to the server at 127.0.0.1" in words(
        browser.get(page)
    )
    assert "budget:" in words(browser.post(page, {"budget": "5"}), 400)
    browser.post(page, {"on": "true"})
    browser.post(page, {"budget": "20000"})
    assert (owner.get("model")["on"], owner.get("model")["budget"]) == (True, 20000)
    key.answers["passages"] = lambda data: error(401)
    owner.write("Something")
    catch_up.call(owner.vault_key)
    assert re.search("key was not accepted.* memory waits 1 .* of 20,000", words(browser.get(page)))
    theirs = words(teammate.browser().get(page))
    assert "This vault's text goes to" in theirs
    assert not re.search("(?i)switch it off|budget|Last problem", theirs)
    settings.ANTHROPIC_BASE_URL = ""  # only the page reads it from here on
    assert "Anthropic, at api.anthropic.com" in words(browser.get(page))
    browser.post(page, {"on": "false"})
    assert not owner.get("model")["on"]
    settings.ANTHROPIC_API_KEY = ""
    assert "Nothing is sent anywhere" in words(browser.post(page, {"on": "true"}), 409)


def test_names_stay_text(owner, teammate, home):
    owner.patch("", name=MARKUP)
    owner.patch(f"members/{teammate.id}", projects=[f"</textarea>{MARKUP}"])
    owner.post("/api/v1/tokens", name=MARKUP)
    made = owner.post("agents", name=MARKUP, projects=[MARKUP])
    for _ in range(2):
        memory = Caller(made["token"], owner.vault).write(f"{MARKUP} one two three four five six {_}", title=MARKUP)
    files = {"<img src=x>/<img src=y>.md": MARKUP, "<img src=z>.bin": "", "b.md": "b"}
    jobs = [owner.import_files(files, source=MARKUP, project=MARKUP, dry_run=dry) for dry in (True, False)]
    pair = owner.get("suggestions", kind="duplicate")["results"][0]
    pages = [*FOR_ALL[:2], f"settings/members/{teammate.id}/", "settings/delete/", "settings/erase/", "agents/"]
    pages += [f"agents/{made['id']}/", f"agents/{made['id']}/undo/", "imports/", *(f"imports/{j['id']}/" for j in jobs)]
    pages += ["suggestions/?kind=duplicate", f"suggestions/{pair['id']}/"]
    browser = owner.browser()
    replies = [browser.get(home + page) for page in pages]
    replies += [browser.get(f"/accounts/{page}/") for page in ("vaults", "tokens", "delete")]
    replies += [browser.post(f"{home}settings/erase/", form) for form in ({"ids": memory["id"]}, {"subject": MARKUP})]
    for reply in replies:
        assert html.escape(MARKUP) in text(reply).partition('id="main"')[2], reply.request
        assert not re.search("<script>|<img", text(reply)), reply.request


def test_queries_do_not_grow_with_the_vault(owner, home, key):
    agent, browser, counts = owner.agent(), owner.browser(), []
    for size in (2, 6):
        for n in range(size):
            owner.invite("writer", projects=["a"]).agent()
            owner.post("invitations")
            owner.post("/api/v1/vaults", name="More")
            owner.post("/api/v1/tokens", name="More")
            agent.propose(
                f"The tide at gate {size}{n} turns a little before the morning ferry leaves", subject=f"{size}{n}"
            )
        files = {f"{n}/{size}.{end}": "Words" for n in range(size) for end in ("md", "bin")}
        jobs = [owner.upload("a.zip", zipped(files), dry_run=dry)["id"] for dry in (True, False)]
        owner.settle()
        pages = [*FOR_ALL, "settings/erase/", f"agents/{agent.id}/", *(f"imports/{job}/" for job in jobs)]
        pages = [home + page for page in pages] + [f"/accounts/{page}/" for page in ("vaults", "tokens", "delete")]
        browser.get(home)
        counts.append([])
        for page in pages:
            with counting_queries() as statements:
                text(browser.get(page))
            counts[-1].append(len(statements))
    assert counts[0] == counts[1]


def test_a_held_memory_is_not_named_by_its_secret(owner, agent, home):
    agent.write("Card 4111 1111 1111 1111")
    for page in (f"agents/{agent.id}/", f"agents/{agent.id}/undo/"):
        shown = text(owner.browser().get(home + page))
        assert "A memory in quarantine" in shown
        assert "4111 1111" not in shown


def test_previewing_an_undo_takes_no_query_for_each_memory(owner, agent, home):
    browser, counts = owner.browser(), []
    for size in (2, 12):
        agent.post("memories/batch", memories=[{"content": f"Line {size} {n}"} for n in range(size)])
        browser.get(home)
        with counting_queries() as statements:
            text(browser.get(f"{home}agents/{agent.id}/undo/"))
        counts.append(len(statements))
    assert counts[0] == counts[1]
