"""Large JSON files, a record at a time, from any place that an earlier reading reached."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, NoReturn

from vault import limits
from vault.imports.files import NOT_UTF8, File, Unreadable

WINDOW = 2**20
SPACE = re.compile(r"[ \t\r\n]*")
TOO_LARGE = f"A record is larger than {limits.IMPORT_RECORD_BYTES // 2**20} MB, or has too many values."
TOO_DEEP = "A record is nested too deeply."
_decoder = json.JSONDecoder(strict=False)


@dataclass
class Place:
    """Just after a record."""

    offset: int = 0
    inside: str = ""  # the brackets that are open
    section: str = ""
    number: int = 0


def records(file: File, place: Place, *, sections: bool = True) -> Iterator[tuple[str, Any]]:
    """The items of an array. Of an object, each value or its items, with their key; or, without `sections`, itself."""
    with file.reading() as stream:
        text = _Window(stream, place.offset)
        while True:
            if not place.offset:
                opens = text.peek() == "[" or (sections and text.peek() == "{")
                place.inside = text.take("[{") if opens else ""
            elif not place.inside:
                break
            elif text.take(",]" if place.inside[-1] == "[" else ",}") != ",":
                place.inside = place.inside[:-1]
                continue
            else:
                opens = False
            place.offset = text.offset
            if place.inside == "{" and not (opens and text.peek() == "}"):
                place.section = str(text.value())
                text.take(":")
                if opens := text.peek() == "[":
                    place.inside += text.take("[")
            if opens and text.peek() in ("]", "}"):
                continue
            value = text.value()
            place.offset, place.number = text.offset, place.number + 1
            yield place.section, value
        if text.peek():
            text.refuse()


def lines(file: File, place: Place) -> Iterator[Any]:
    """The value on each line of JSON Lines, or the `Unreadable` that says why it has none."""
    with file.reading() as stream:
        stream.seek(place.offset)
        while line := stream.readline(limits.IMPORT_RECORD_BYTES + 1):
            _check_size(text := line.decode("latin-1"))
            place.offset, place.number = place.offset + len(text), place.number + 1
            if line := line.removeprefix(codecs.BOM_UTF8).strip():
                try:
                    yield _decoder.decode(line.decode())
                except UnicodeDecodeError:
                    yield Unreadable(NOT_UTF8)
                except (ValueError, RecursionError):
                    yield Unreadable("Not valid JSON.")


def shape_of(file: File) -> set[str]:
    """The keys near the start: `a` in a top-level object, `a.b` inside that, and `.b` in a top-level array."""
    shape, place = set(), Place()
    with suppress(Unreadable):  # whichever format takes the file will say so
        for section, value in records(file, place):
            shape.add(section)
            shape.update(f"{section}.{key}" for key in (value if isinstance(value, dict) else ()))
            if place.offset > WINDOW:
                break
    return shape


def _check_size(text: str) -> None:
    if len(text) > limits.IMPORT_RECORD_BYTES or sum(map(text.count, ",[{")) > limits.IMPORT_RECORD_VALUES:
        raise Unreadable(TOO_LARGE)


class _Window:
    """Part of a file, with one character for each byte, so that the parser's positions are the file's."""

    def __init__(self, stream: IO[bytes], offset: int) -> None:
        stream.seek(offset)
        self._stream, self._start, self._text, self._at = stream, offset, "", 0
        self._more()
        if not offset and self._text.startswith(codecs.BOM_UTF8.decode("latin-1")):
            self._at = len(codecs.BOM_UTF8)

    @property
    def offset(self) -> int:
        return self._start + self._at

    def peek(self) -> str:
        while True:
            self._at = space.end() if (space := SPACE.match(self._text, self._at)) else self._at
            if self._at < len(self._text) or not self._more():
                return self._text[self._at : self._at + 1]

    def take(self, expected: str) -> str:
        if not (found := self.peek()) or found not in expected:
            self.refuse()
        self._at += 1
        return found

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                ahead = error.pos - self._at
                near_end = len(self._text) - error.pos < 12 and not self._text.startswith((",", "]", "}"), error.pos)
                cut_off = error.msg.startswith("Unterminated") or near_end
                if not (cut_off and self._more()):
                    self._at = len(self._text) if cut_off else self._at + ahead
                    self.refuse()
            except RecursionError:
                raise Unreadable(TOO_DEEP) from None
            else:
                length = end - self._at
                if len(self._text) - end < 3 and self._more():  # a number may go on
                    continue
                written = self._text[self._at : self._at + length]
                self._at += length
                if written.isascii():
                    return value
                del value
                return _decoder.decode(written.encode("latin-1").decode())

    def refuse(self) -> NoReturn:
        if self._at >= len(self._text):
            raise Unreadable("The JSON ends too soon: the file is incomplete.")
        raise Unreadable(f"Not valid JSON at byte {self.offset}.")

    def _more(self) -> bool:
        kept = self._text[self._at :]
        data = self._stream.read(max(WINDOW, min(len(kept), limits.IMPORT_RECORD_BYTES - len(kept))))
        if data:
            self._start, self._at, self._text = self.offset, 0, kept + data.decode("latin-1")
            if len(kept) >= WINDOW:
                _check_size(self._text[: max(len(kept), limits.IMPORT_RECORD_BYTES)])
        return bool(data)
