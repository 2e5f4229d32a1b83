import io

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext


def test_the_openapi_schema_is_valid_and_has_no_warnings(client):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())
    assert b"/api/v1/vaults/{vault}/recall" in client.get("/api/schema").content


def test_the_migrations_match_the_models():
    out = io.StringIO()
    call_command("makemigrations", "--check", "--dry-run", stdout=out)
    assert "No changes" in out.getvalue()


def test_errors_outside_any_view_are_problem_documents(owner, client):
    for response, status in [
        (owner.send("GET", "nothing"), 404),
        (owner.send("GET", "memories/7"), 404),
        (owner.send("PUT", "memories"), 405),
        (owner.client.post(owner.url("memories"), {"content": "x"}), 415),
        (client.get(owner.url("memories")), 401),
    ]:
        assert (response["Content-Type"], response.json()["status"]) == ("application/problem+json", status)


def test_reads_take_no_more_queries_as_a_vault_grows(owner):
    browser = owner.browser()

    def grow(numbers):
        for n in numbers:
            owner.canonise(f"Ferry {n} follows [[Ferry {n - 1}]]", subject=f"ferry {n}")
            owner.propose(f"Ferry {n} is late", subject=f"ferry {n}")
            owner.post("intake", kind="conversation_preference", statement=f"Likes pier {n}")
            owner.agent().write("A ferry", title=f"Ferry {n}")

    def queries():
        with CaptureQueriesContext(connection) as captured:
            for path in (
                "memories",
                "connections",
                "graph",
                "proposals",
                "canon",
                "events",
                "agents",
                "contradictions",
                "claims",
                "entities",
                "relations",
                "episodes",
                "events/verify",
            ):
                owner.get(path)
            owner.recall("ferry")
            for path in ("", "?query=ferry", "canon/", "agents/"):
                assert browser.get(f"/vaults/{owner.vault}/{path}").status_code == 200
            for path in ("", "contradictions/", "subjects/", "agents/", "log/", "diagnostics/", "policy/"):
                assert browser.get(f"/admin/{owner.vault}/{path}").status_code == 200
            owner.get(f"canon/{owner.get('canon')['results'][0]['id']}/why")
        return len(captured)

    grow(range(2))
    queries()
    few = queries()
    grow(range(2, 8))
    assert queries() == few
