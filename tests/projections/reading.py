"""What tests of projections share."""

import re


def content(caller, target="context", **query):
    return "\n".join(file["content"] for file in caller.get(f"projections/{target}", **query)["files"])


def said(caller, target="context", **query):
    """Each entry's standing and text, in the order of the files."""
    entries = (entry for file in caller.get(f"projections/{target}", **query)["files"] for entry in file["entries"])
    return [(e["standing"], re.sub(r" \(\w+ [\w-]{36}\)$", "", e["text"].partition(": ")[2])) for e in entries]


def texts(caller, target="context", **query):
    return [text for _, text in said(caller, target, **query)]


def wiki(caller, **query):
    return {file["path"]: file["content"] for file in caller.get("projections/wiki", **query)["files"]}


def on_page(caller, path, **query):
    """Each statement's standing and text."""
    return re.findall(r"^- \*\*(\w+)\*\* (.*) \*\(.*\)\*$", wiki(caller, **query).get(path, ""), re.MULTILINE)
