"""Finds the documents of a folder. It lists directories, and opens no file."""

from projections.atlas.folder import layout
from projections.atlas.folder.layout import Document
from projections.atlas.folder.reading import UNREADABLE, Reading
from projections.atlas.folder.tree import Unreadable
from projections.atlas.source import Gaps


def discover(reading: Reading, gaps: Gaps) -> dict[str, Document]:
    """By id, in the order of their ids."""
    entries_left = reading.budget.files

    def listed(folder: str) -> list[tuple[str, str]]:
        nonlocal entries_left
        try:
            entries = reading.tree.entries(folder, entries_left + 1)
        except Unreadable:
            gaps.add(folder, UNREADABLE)
            return []
        gaps.add("discovery", "entry_scan_limit", len(entries) - entries_left)
        entries = sorted(entries)[:entries_left]
        entries_left -= len(entries)
        return entries

    found, projects = [each for each in layout.FIXED if reading.exists(each.path)], []
    for name, kind in listed(layout.PROJECTS):
        if kind == "folder" and layout.is_acceptable(name):
            projects.append(name)
            found += [each for each in layout.of_project(name) if reading.exists(each.path)]
        else:
            gaps.add(layout.PROJECTS, "entry_excluded")
    for project in ("", *projects):
        for name, kind in listed(folder := layout.topics_of(project)):
            if name == layout.DERIVED:
                gaps.add(f"{folder}/{name}", "derived_excluded")
            elif kind == "file" and name.endswith(".md") and layout.is_acceptable(topic := name.removesuffix(".md")):
                found.append(layout.topic(topic, project))
            else:
                gaps.add(folder, "entry_excluded")
    gaps.add("catalog", "source_limit", len(found) - reading.budget.files)
    return {each.id: each for each in sorted(found[: reading.budget.files], key=lambda each: each.id)}
