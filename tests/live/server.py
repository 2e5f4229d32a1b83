"""A real `starkeep serve` on a data folder of its own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx2
import psutil

PASSWORD = "plum kiln ferry"


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Timed out."
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, folder, **environment):
        self.folder = folder
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DATABASE_", "SECRET_KEY", "REDIS_URL"))}
        self.environment = inherited | {"STARKEEP_DATA_DIR": str(folder / "data")} | environment

    def command(self, *arguments, check=True, input=None):
        command = [sys.executable, "-m", "config", *map(str, arguments)]
        result = subprocess.run(
            command, env=self.environment, cwd=self.folder, input=input, capture_output=True, text=True, timeout=600
        )
        assert not (check and result.returncode), result.stderr
        return result

    def start(self):
        with (self.folder / "serve.log").open("w") as log:
            command = [sys.executable, "-m", "config", "serve", "--port", "0"]
            self.process = subprocess.Popen(command, env=self.environment, cwd=self.folder, stdout=log, stderr=log)
        wait_for(lambda: "Starkeep is at" in self.output() or self.process.poll() is not None, 600)
        assert self.process.poll() is None, self.output()
        self.url = re.search(r"Starkeep is at (\S+)", self.output())[1]
        httpx2.get(f"{self.url}/healthz").raise_for_status()
        return self

    def output(self):
        return (self.folder / "serve.log").read_text()

    def processes(self):
        """The web server and workers, then PostgreSQL if it is embedded."""
        roots = [psutil.Process(self.process.pid)]
        with suppress(FileNotFoundError):
            roots.append(psutil.Process(int((self.folder / "data/postgres/postmaster.pid").read_text().split()[0])))
        return [process for root in roots for process in (root, *root.children(recursive=True))]

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def account(self, email):
        made = json.loads(self.command("createaccount", email, "--password-stdin", input=PASSWORD).stdout)
        return self.client(made["token"], made["vault"])

    def invited(self, owner, email, role):
        """Signs up by an invitation's link, which is quicker than a command."""
        with httpx2.Client(base_url=self.url, timeout=120, follow_redirects=True) as browser:

            def send(path, **form):
                browser.get(path)
                return browser.post(path, data=form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}).text

            browser.get(owner.call("invitations", role=role)["url"])
            send("/accounts/signup/", email=email, password1=PASSWORD, password2=PASSWORD)
            return self.client(re.search(r"skp_\w+", send("/accounts/tokens/", name="Tests"))[0], owner.vault)

    @contextmanager
    def browser(self, email):
        """A signed-in session, with no rendering."""
        with httpx2.Client(base_url=self.url, timeout=120) as browser:
            browser.get("/accounts/login/")
            form = {"login": email, "password": PASSWORD, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
            assert browser.post("/accounts/login/", data=form).status_code == 302
            browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
            yield browser

    def client(self, token, vault):
        return Remote(self, token, vault)


class Remote(httpx2.Client):
    """A REST client whose relative paths are inside one vault."""

    def __init__(self, server, token, vault):
        self.server, self.token, self.vault = server, token, vault
        self.home = f"{server.url}/api/v1/vaults/{vault}"
        super().__init__(base_url=self.home, headers={"Authorization": f"Bearer {token}"}, timeout=120)

    def call(self, path, **body):
        return self.post(path, json=body).raise_for_status().json()

    def new_vault(self):
        return self.server.client(self.token, self.call(f"{self.server.url}/api/v1/vaults", name="Another")["id"])

    def agent(self, **fields):
        return self.server.client(self.call("agents", name="scribe", **fields)["token"], self.vault)

    def settle(self, seconds=90):
        wait_for(lambda: self.get(self.home).json()["pending"] == 0, seconds)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
