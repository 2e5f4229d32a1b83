"""The wiki as documents. It is compiled on each read."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

from projections.compiler.pipeline import Compiled
from projections.compiler.view import View
from projections.wiki import pages
from projections.wiki.markdown import Writer
from projections.wiki.paths import INDEX, LOG
from projections.wiki.summaries import summaries_of


@dataclass(frozen=True)
class Listing:
    path: str
    title: str
    kind: str
    statements: int = 0


def list_pages(view: View) -> list[Listing]:
    contents = pages.contents(view)
    listed = (Listing(link.path, link.title, pages.kind_of(link), count) for link, count in contents)
    return [Listing(INDEX, "Index", "index"), Listing(LOG, "Log", "log"), *listed]


def page_markdown(view: View, path: str) -> str:
    writer = Writer(view.actor.vault.uuid)
    if path == INDEX:
        return writer.index(pages.contents(view)).content
    if path == LOG:
        return writer.log(pages.log(view)).content
    page = pages.page_at(view, path)
    return writer.page(page, summaries_of([page]).get(page.link)).content


def files(view: View, origin: str) -> Iterator[Compiled]:
    writer, every = Writer(view.actor.vault.uuid, origin), pages.all_pages(view)
    summaries = summaries_of(every)
    yield writer.index((page.link, len(page.statements)) for page in every)
    yield writer.log(pages.log(view))
    yield from (writer.page(page, summaries.get(page.link)) for page in every)


def zipped(view: View, origin: str) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for file in files(view, origin):
            # A bare ZipInfo has a fixed date, so the bytes depend on the pages alone.
            archive.writestr(zipfile.ZipInfo(file.path), file.content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
