"""Exporting, restoring and editing archives, as tests do it."""

import hashlib
import io
import json
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.people import zipped


def export(caller, **query):
    response = caller.client.get(caller.url("export"), query)
    assert response.status_code == 200, response.content
    return b"".join(response.streaming_content)


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


def files_of(caller):
    return unpacked(export(caller))


def rows(files, table):
    return [json.loads(line) for line in files[f"data/{table}.jsonl"].splitlines()]


def with_rows(files, table, changed):
    manifest = json.loads(files["manifest.json"])
    manifest["tables"][table] = len(changed)
    lines = "".join(json.dumps(row) + "\n" for row in changed)
    return files | {f"data/{table}.jsonl": lines.encode(), "manifest.json": json.dumps(manifest).encode()}


def with_manifest(files, **changes):
    return files | {"manifest.json": json.dumps(json.loads(files["manifest.json"]) | changes).encode()}


def sealed(files):
    """Zipped, with checksums that match whatever was done to the files."""
    files = {path: data for path, data in files.items() if path != "checksums.txt"}
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {path}\n" for path, data in files.items())
    return zipped(files | {"checksums.txt": sums})


def upload(caller, data, **options):
    return caller.client.post("/api/v1/vaults/restore", {"file": SimpleUploadedFile("vault.zip", data), **options})


def restore(person, data, **options):
    response = upload(person, data, **options)
    assert response.status_code == 201, response.content
    return person.at(response.json()["id"])


def everything(caller, path, **query):
    page = caller.get(path, limit=1000, **query)
    assert page["next"] is None
    return page["results"]
