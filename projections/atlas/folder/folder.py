"""An Ouroboros data folder, as one request sees it. The Atlas and the import both read through this."""

from collections import defaultdict
from functools import cached_property

from projections.atlas.errors import Drift, NoSource, TooLarge, bad_id
from projections.atlas.folder import layout, records
from projections.atlas.folder.discovery import discover
from projections.atlas.folder.events import topic_of
from projections.atlas.folder.layout import Document
from projections.atlas.folder.reading import EXHAUSTED, NOT_UTF8, TOO_LARGE, UNREADABLE, Budget, File, Reading
from projections.atlas.folder.records import Row
from projections.atlas.folder.tree import Tree
from projections.atlas.source import Gaps
from vault.errors import Conflict, Refusal
from vault.text import digest


class Folder(Reading):
    def __init__(self, tree: Tree, budget: Budget, gaps: Gaps) -> None:
        super().__init__(tree, budget)
        self.gaps = gaps
        self._rows: dict[str, dict[str | None, list[Row]]] = {}

    @cached_property
    def documents(self) -> dict[str, Document]:
        return discover(self, self.gaps)

    @cached_property
    def names(self) -> list[str]:
        """The documents and history stores that exist. An entry says whether it has history, without reading it."""
        stores = dict.fromkeys(path for each in self.documents.values() for path in each.stores)
        return [*self.documents, *filter(self.exists, stores)]

    def find(self, id: str) -> Document:
        if found := self.documents.get(id):
            return found
        raise NoSource if all(map(layout.NAME.fullmatch, id.split(":"))) else bad_id()

    def text(self, document: Document) -> tuple[str, None] | tuple[None, str]:
        """Its text, or why there is none."""
        file = self.files.get(document.path, File(error=EXHAUSTED))
        if file.data is None:
            return None, file.error or UNREADABLE
        try:
            return file.data.decode(), None
        except UnicodeDecodeError:
            return None, NOT_UTF8

    def text_or_gap(self, document: Document) -> str:
        """The caller reports those that did not fit its budget, all in one."""
        text, error = self.text(document)
        if error and error != EXHAUSTED:
            self.gaps.add(document.id, error)
        return text or ""

    def whole_text(self, document: Document) -> str:
        self.require(document.path)
        text, error = self.text(document)
        if text is None:
            raise self._refusal(error)
        return text

    def rows_of(self, store: str, topic: str | None = None) -> list[Row]:
        return self.by_topic(store).get(topic if store.endswith(layout.TOPIC_STORES) else None, [])

    def by_topic(self, store: str) -> dict[str | None, list[Row]]:
        """Of a store that has been taken. It is parsed once, however many topics share it."""
        if store not in self._rows:
            self._rows[store] = defaultdict(list)
            for row in records.rows(store, self.files.get(store, File()), self.budget, self.gaps):
                self._rows[store][topic_of(row) if store.endswith(layout.TOPIC_STORES) else None].append(row)
        return self._rows[store]

    def rows(self, document: Document) -> list[Row]:
        return [row for store in document.stores for row in self.rows_of(store, document.topic)]

    def revision(self, *, with_names: bool) -> str:
        """Reads it all again, so that an answer is never of two moments. `with_names` covers `names` too."""
        again = Folder(self.tree.afresh(), self.budget, Gaps())
        again.take(self.files)
        if again.files != self.files or (with_names and again.names != self.names):
            raise Drift
        files = sorted((path, file.digest) for path, file in self.files.items())
        return digest(files, self.names if with_names else None)

    def _refusal(self, error: str | None) -> Refusal:
        if error == TOO_LARGE:
            return TooLarge(f"The file is larger than {self.budget.file_bytes // 2**20} MiB.", code=error)
        if error == NOT_UTF8:
            return Conflict("The file is not valid UTF-8, and nothing in it is guessed.", code=error)
        return Conflict("The file is a link or a special file, or may not be read.", code=error)
