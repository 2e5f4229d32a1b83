"""A seeded random vault that uses every feature."""

import json
from base64 import b64encode
from datetime import timedelta
from random import Random

from django.utils import timezone

from tests.mappings.taking import fill as fill_mappings
from tests.people import Person
from tests.personal.rows import fill

WORDS = [
    "ferry",
    "kiln",
    "lantern",
    "tide",
    "harbour",
    "plum",
    "orchard",
    "boiler",
    "quay",
    "dough",
    "wick",
    "仓库",
    "café",
]
CARDS = ["4539 1488 0343 6467", "4556 7375 8689 9855", "4916 3385 0608 2832", "4024 0071 0939 0871"]
PROJECTS = [None, None, "Harbour", "Orchard"]


def lived_in(seed, steps=20):
    """Its owner, who also has `moments` at which the vault held different things."""
    random, owner = Random(seed), Person.new()
    curator, writer, leaver = owner.invite("curator"), owner.invite("writer", ["harbour"]), owner.invite("writer")
    agent, trusted, rogue = (owner.agent(scopes=["read", "write", "propose", "delete"]) for _ in range(3))
    owner.patch("policy", auto_ratify=[{"agent": trusted.id, "kinds": ["fact"]}])
    owner.moments, memories = [], []

    def words(count):
        return " ".join(random.choices(WORDS, k=count))

    def write():
        fields = {
            "title": f"{random.choice(WORDS)}: {len(memories)}",
            "tags": random.sample(WORDS, 2),
            "project": random.choice(PROJECTS),
            "metadata": {"n": random.random(), "aliases": [f"alias {len(memories)}"]},
            "occurred_at": random.choice([None, "0001-01-01T00:00:00Z", "2031-03-09T14:30:00.5+02:00"]),
        }
        content = f"{words(12)} [[alias {random.randrange(len(memories) + 3)}]]"
        memories.append(random.choice([owner, curator, agent, leaver]).write(content, **fields)["id"])

    def edit():
        owner.patch(f"memories/{random.choice(memories)}", 200, 409, content=words(9), pinned=random.random() < 0.5)

    def trash():
        memory = random.choice(memories)
        owner.delete(f"memories/{memory}")
        if random.random() < 0.5:
            owner.post(f"memories/{memory}/restore")

    def connect():
        source, target = random.sample(memories, 2)
        made = owner.post("connections", 200, 201, 404, 409, source=source, target=target, label=words(1))
        if "id" in made and random.random() < 0.3:
            owner.delete(f"connections/{made['id']}")

    def claim():
        topic = {"subject": random.choice(WORDS[:3]), "project": random.choice(PROJECTS[1:3])}
        start = random.choice([None, f"202{random.randrange(6)}-01-01"])
        proposal = random.choice([owner, agent, trusted]).propose(words(4), valid_from=start, **topic)
        verb = random.choice(["ratify", "ratify", "ratify", "reject", "defer"])
        more = {"resolution": random.choice(["supersede_existing", "coexist_temporally"])} if verb == "ratify" else {}
        curator.post(f"proposals/{proposal['id']}/{verb}", 200, 409, reason=words(2), **more)
        if random.random() < 0.3:
            curator.post(f"proposals/{proposal['id']}/undo", 200, 409)

    for step in [write] * 4 + random.choices([write, edit, trash, connect, claim, claim], k=steps):
        step()
        owner.moments.append(timezone.now().isoformat())

    owner.import_files({"east/Plan.md": "Dig [[west/Plan]] #spring", "west/Plan.md": "Sow [[Later]]", "x.png": "?"})
    owner.post("connections", source=owner.write("Quay")["id"], target=owner.write("Crane")["id"])
    graph = [
        {"type": "entity", "name": name, "entityType": "boat", "observations": [words(2)]} for name in ("Tern", "Skua")
    ]
    graph.append({"type": "relation", "from": "Tern", "to": "Skua", "relationType": "tows"})
    owner.upload("memory.jsonl", "\n".join(map(json.dumps, graph)).encode())
    owner.post(f"imports/{owner.import_files({'Undone.md': 'Soon gone'}, source='other')['id']}/undo")
    curator.import_files({"Preview.md": "Only looked at", "y.png": "?"}, dry_run=True)

    # A merge, a title that is mentioned, and suggestions.
    kept, gone = (owner.write("The pilot boat is orange", title=title)["id"] for title in ("Pilot boat", "The pilot"))
    owner.post("connections", source=gone, target=owner.write("Buoy")["id"], label="moved by the merge")
    owner.post(f"memories/{kept}/merges", memory=gone)
    owner.write("We waited for the Pilot boat, and [[The pilot]] came")
    owner.write_all(
        *(f"The {thing} is serviced every {when}" for thing in ("boiler", "lift") for when in ("May", "year in May"))
    )
    owner.settle()
    suggested = owner.get("suggestions")["results"]
    owner.post(f"suggestions/{suggested[0]['id']}/dismiss")
    owner.post(f"suggestions/{suggested[-1]['id']}/accept")

    writer.write("Moorings are numbered", project="Harbour", thread="t", speaker="Ines", external_id="m1")
    owner.send("PUT", "blocks/persona", {"content": "Terse"})
    files = [{"name": "chart.png", "data": b64encode(random.randbytes(99)).decode()}]
    said = {"kind": "conversation_preference", "thread": "t", "subject_type": "person"}
    made = [
        agent.post("intake", statement=words(3), subject=name, attribute=name, attachments=files, **said)
        for name in ("Ines", "I. Varga")
    ]
    owner.ratify({"id": made[0]["proposal"]})
    owner.moments.append(timezone.now().isoformat())
    owner.post(f"entities/{made[0]['entities'][0]}/merge", into=made[1]["entities"][0])
    record = owner.canonise("At nine")
    owner.post("canon", operation="revise", target=record["id"], statement="At half past nine")
    agent.propose("At ten")
    agent.propose("Unfounded", evidence=[])
    owner.post(f"canon/{owner.canonise('Blue', attribute='colour')['id']}/exclusivity", exclusive=False)
    owner.ratify(rogue.propose("In the loft", attribute="room"))
    owner.post(f"agents/{rogue.id}/rollback")
    owner.delete(f"members/{leaver.id}")

    # Quarantine: one waits, one is released, one redacted, and one edited by its writer.
    owner.patch("screening", off=["medical"])
    held = [agent.write(f"Card {card}", title=f"Card {n}")["id"] for n, card in enumerate(CARDS)]
    curator.post(f"memories/{held[1]}/release")
    curator.post(f"memories/{held[2]}/redact")
    agent.patch(f"memories/{held[3]}", content="No card")

    fill(owner)

    # Erasure, of canon and of a subject; and an expiry.
    erased = owner.propose("Quillwort is rare", subject="quillwort")
    owner.ratify(erased, reason="Seen")
    owner.delete(f"memories/{erased['evidence'][0]['memory']}?erase=true")
    agent.post("intake", statement="Likes sedge", subject="Tomas", **said)
    owner.post("erase", subject="Tomas")
    owner.write("Gone by now", expires_at=(timezone.now() - timedelta(days=40)).isoformat())
    place = [owner.write("Here for long", expires_at="2999-01-01")["id"], 12.5, -3, "dragged"]
    owner.browser().post(f"/vaults/{owner.vault}/starfield/positions/", {"places": [place]}, "application/json")
    fill_mappings(owner)
    owner.settle()
    return owner
