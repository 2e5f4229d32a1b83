import io
import json
from pathlib import Path

from django.core.management import call_command

from vault.imports import files, formats, uploads
from vault.imports.cleaning import checked
from vault.imports.formats.base import Given, Item
from vault.imports.records import Place

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    """A file's or folder's contents, by path. `.sample` keeps coding agents from taking a file for their own orders."""
    root = SAMPLES / name
    paths = [root] if root.is_file() else [path for path in sorted(root.rglob("*")) if path.is_file()]
    base = root.parent if root.is_file() else root
    return {str(path.relative_to(base)).removesuffix(".sample"): path.read_bytes() for path in paths}


def run(owner, *arguments):
    out = io.StringIO()
    call_command("import", *arguments, "--vault", owner.vault, stdout=out)
    return out.getvalue()


def counts(report):
    return report["status"], report["created"], report["updated"], report["unchanged"]


def finished(caller, job):
    caller.settle()
    return caller.get(f"imports/{job['id']}")


def imported(caller, name, data, **options):
    return finished(
        caller, caller.upload(name, data if isinstance(data, bytes) else json.dumps(data).encode(), **options)
    )


def undone(caller, job):
    return finished(caller, caller.post(f"imports/{job['id']}/undo", 202))


def memories(caller, *names):
    found = caller.get("memories", limit=1000)["results"][::-1]
    return [tuple(memory[name] for name in names) for memory in found] if names else found


def read(name, data, format=None):
    """What a format makes of a file, with no database: each item's fields, and the other entries."""
    given = Given(files.from_stream(name, io.BytesIO(data if isinstance(data, bytes) else data.encode())))
    reader = formats.choose(given, format)
    context, (wanted, _) = reader.survey(given), uploads.sorted_out(given, reader)
    entries = [entry for file in wanted for some in reader.read(file, Place(), context) for entry in some]
    return [checked(entry.fields, []) if isinstance(entry, Item) else entry for entry in entries]
