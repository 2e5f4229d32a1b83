"""Users of the REST API, as tests play them."""

import io
import json
import zipfile
from itertools import count

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from vault.accounts.models import Account
from vault.tenancy.models import Vault
from vault.work.tasks import catch_up

_serial = count()


class Caller:
    def __init__(self, token, vault):
        self.token, self.vault = token, vault
        self.client = Client(headers={"Authorization": f"Bearer {token}"})

    def url(self, path):
        return path if path.startswith(("/", "http")) else f"/api/v1/vaults/{self.vault}/{path}".rstrip("/")

    def send(self, method, path, body=None, **options):
        data = "" if body is None else body if isinstance(body, str) else json.dumps(body)
        return self.client.generic(method, self.url(path), data, "application/json", **options)

    def _json(self, response, expect):
        assert response.status_code in (expect or range(200, 300)), response.content
        return response.json() if response.content else None

    def get(self, path="", *expect, **query):
        return self._json(self.client.get(self.url(path), query), expect)

    def post(self, path, *expect, **body):
        return self._json(self.send("POST", path, body), expect)

    def patch(self, path, *expect, **body):
        return self._json(self.send("PATCH", path, body), expect)

    def delete(self, path, *expect):
        return self._json(self.send("DELETE", path), expect)

    def write(self, content, **fields):
        return self.post("memories", content=content, **fields)

    def write_all(self, *memories):
        return self.post("memories/batch", memories=[m if isinstance(m, dict) else {"content": m} for m in memories])[
            "results"
        ]

    def titles(self, **query):
        return [memory["title"] for memory in self.get("memories", **query)["results"]]

    def recall(self, query, **options):
        return self.post("recall", query=query, **options)

    def found(self, query, **options):
        return [memory["title"] for memory in self.recall(query, **options)["memories"]]

    def edges(self):
        graph = self.get("graph")
        title = {node["id"]: node["title"] for node in graph["nodes"]}
        return sorted((title[edge["source"]], edge["label"], title[edge["target"]]) for edge in graph["edges"])

    def propose(self, statement, *expect, **fields):
        """Store the statement as a memory, and propose it."""
        if "evidence" not in fields:
            fields["evidence"] = [
                {"memory": self.write(statement, project=fields.get("project"))["id"], "quote": statement}
            ]
        claim = {"kind": "fact", "subject": "standup", "attribute": "time", "statement": statement}
        return self.post("proposals", *expect, **claim | fields)

    def ratify(self, proposal, *expect, **body):
        return self.post(f"proposals/{proposal['id']}/ratify", *expect, **body)

    def canonise(self, statement, **fields):
        return self.ratify(self.propose(statement, **fields))["record"]

    def canon(self, **query):
        return sorted(record["statement"] for record in self.get("canon", **query)["results"])

    def upload(self, name, data, *expect, **options):
        response = self.client.post(self.url("imports"), {"file": SimpleUploadedFile(name, data), **options})
        return self._json(response, expect)

    def import_files(self, files, **options):
        job = self.upload("notes.zip", zipped(files), **options)
        self.settle()
        return self.get(f"imports/{job['id']}")

    @property
    def vault_key(self):
        return Vault.objects.get(uuid=self.vault).pk

    def verify(self):
        assert self.get("events/verify")["problem"] is None

    def settle(self):
        """Do what the worker would."""
        for _ in range(100):
            catch_up.call(self.vault_key)
            if not self.get()["pending"]:
                return
        raise AssertionError("The vault did not settle.")


class Person(Caller):
    PASSWORD = "plum kiln ferry"

    def __init__(self, email, token, vault):
        super().__init__(token, vault)
        self.email = email

    @classmethod
    def new(cls):
        email, out = f"person{next(_serial)}@example.org", io.StringIO()
        call_command("createaccount", email, stdout=out)
        made = json.loads(out.getvalue())
        return cls(email, made["token"], made["vault"])

    def set_password(self):
        account = Account.objects.get(email=self.email)
        account.set_password(self.PASSWORD)
        account.save()

    def at(self, vault):
        return Person(self.email, self.token, vault)

    def browser(self):
        client = Client()
        client.force_login(Account.objects.get(email=self.email))
        return client

    def invite(self, role, projects=None):
        member = Person.new().at(self.vault)
        assert member.browser().post(self.post("invitations", role=role)["url"]).status_code == 302
        member.id = self.get("members")["results"][-1]["id"]
        if projects is not None:
            self.patch(f"members/{member.id}", projects=projects)
        return member

    def agent(self, **fields):
        made = self.post("agents", 201, name="scribe", **fields)
        agent = Caller(made["token"], self.vault)
        agent.id = made["id"]
        return agent


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()
