import pytest
from django.core.management import CommandError, call_command
from playwright.sync_api import expect

from config.management.commands import atlas
from tests.atlas.reading import SAMPLE
from tests.live.atlas_server import atlas_of

BRIDGE = """
    window.listeners = new Set();
    window.OuroborosWidget = { onTheme: (listener) => (listeners.add(listener), () => listeners.delete(listener)) };
    window.__ouroWidgetOnDispose = (dispose) => (window.dispose = dispose);
"""


def test_a_folder_is_explored_with_no_database_and_follows_the_theme(page, tmp_path):
    data = tmp_path / "data"
    with atlas_of(SAMPLE, STARKEEP_DATA_DIR=str(data), DATABASE_URL="", DATABASE_OWNER_URL="", SECRET_KEY="") as url:
        assert page.request.get(f"{url}/healthz").json() == {"status": "ok"}
        page.add_init_script(BRIDGE)
        page.goto(f"{url}/history/?id=identity")
        expect(page.locator(".diff ins")).to_contain_text("My recurring mistakes")
        page.goto(f"{url}/graph/?focus=knowledge:germination")
        expect(page.locator("#chart[data-drawn]")).to_be_visible()

        body, dark, light = page.locator("body"), "rgb(11, 15, 34)", "rgb(248, 246, 241)"
        page.emulate_media(color_scheme="dark")
        expect(body).to_have_css("background-color", dark)
        page.evaluate("listeners.forEach((listener) => listener('light'))")
        expect(body).to_have_css("background-color", light)
        assert page.evaluate("(dispose(), listeners.size)") == 0
    assert not data.exists()


def test_the_command_refuses_what_is_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(atlas, "exit_on_signals", lambda: None)
    (tmp_path / "link").symlink_to(SAMPLE)
    for given, why in [
        ("", "Give"),
        (tmp_path / "link", "symbolic link"),
        (tmp_path / "no", "No such"),
        (__file__, "Not a"),
    ]:
        with pytest.raises(CommandError, match=why):
            call_command("atlas", str(given))
