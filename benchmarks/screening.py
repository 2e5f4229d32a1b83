"""What the screening patterns catch, what they flag wrongly, and their speed.

    uv run python -m benchmarks.screening [--data cases.json notes/ ...] [--sizes 100000 1000000] [--misses]

The patterns have been fitted to every labelled set here, so only a new set gives a held-out score.

`--data` takes harmless text: files as `benchmarks/cases.py` describes them, and folders of Markdown notes.
"""

import argparse
import json
import time
from pathlib import Path

from tests.screening import labelled
from vault.screening.patterns import find

PROSE = (
    "We met on 12 March to plan the spring release. Ana thinks that the importer should ship first, since two "
    "customers are waiting and the key risk is the migration. Bo will list the options; we’ll decide by Friday. "
)
HOSTILE = {
    "digits": "4",
    "spaced digits": "4 ",
    "groups of four": "4111 ",
    "card numbers": "4111 1111 1111 1111, ",
    "near IBANs": "GB82 WEST ",
    "full-width digits": "４",
    "context words": "passport ssn mrn card ",
    "labelled digits": "mrn 12345 ",
    "labels after digits": "12345 card card card card card ",
    "secret names": "password is ",
    "assignments": "API_KEY=",
    "tags": "key>",
    "security codes": "cvv ",
    "commands": "curl ",
    "unclosed PEM headers": "-----BEGIN PRIVATE" + " KEY-----\n",
    "unclosed PEM blocks": "-----BEGIN PRIVATE" + " KEY-----\nMIIabcdefghijklmnopqrstuvwxyz\n",
    "token prefixes": "eyJ-SG.sk-",
    "addresses": "a://b:",
    "table rows": "ssn,password\n",
    "spaces": " ",
}


def seconds(text, repeats=1):
    start = time.process_time()
    for _ in range(repeats):
        find(text)
    return (time.process_time() - start) / repeats


def filled(unit, size):
    return (unit * (size // len(unit) + 1))[:size]


def items(path):
    if path.is_dir():
        return [note.read_text() for note in sorted(path.rglob("*.md"))]
    return [memory["content"] for case in json.loads(path.read_text()) for memory in case["memories"]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, nargs="*", default=[])
    parser.add_argument("--sizes", type=int, nargs="*", default=[100_000, 1_000_000], help="of hostile text")
    parser.add_argument("--misses", action="store_true", help="print each labelled text that is judged wrongly")
    options = parser.parse_args()

    for name in labelled.SETS:
        cases = labelled.load(name)
        wrong = [case for case in cases if not case.passes()]
        clean, alarms = (sum(case.label == "clean" for case in some) for some in (cases, wrong))
        sensitive = len(cases) - clean
        caught = sensitive - (len(wrong) - alarms)
        print(f"{name} set (model-labelled): caught {caught} of {sensitive}; flagged {alarms} of {clean} clean")
        for case in wrong if options.misses else ():
            print(f"  {case.label}: {case.text!r}")
    for path in options.data:
        texts = items(path)
        flagged, whole = sum(bool(find(text)) for text in texts), "\n\n".join(texts)
        print(f"{path.name}: flagged {flagged} of {len(texts)}; {len(whole) / 1e6 / seconds(whole, 3):.1f} MB/s")

    print(f"500 characters of prose: {1000 * seconds(filled(PROSE, 500), 2000):.3f} ms")
    print(f"with an order number: {1000 * seconds(filled(PROSE, 480) + ' Order 112-4471902.', 2000):.3f} ms")
    print(f"\n| CPU seconds at size | {' | '.join(f'{size:,}' for size in options.sizes)} |")
    print("|---" * (len(options.sizes) + 1) + "|")
    for name, unit in {"prose": PROSE, **HOSTILE}.items():
        print(f"| {name} | {' | '.join(f'{seconds(filled(unit, size)):.3f}' for size in options.sizes)} |")


if __name__ == "__main__":
    main()
