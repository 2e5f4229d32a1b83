import io
import zipfile

import pytest
from django_q.models import OrmQ

from tests.llm.test_labels import FERRY

WORD = "Glimmerwick"


def exported(person):
    with zipfile.ZipFile(io.BytesIO(b"".join(person.client.get(person.url("export")).streaming_content))) as archive:
        return "".join(name + archive.read(name).decode(errors="replace") for name in archive.namelist()).lower()


@pytest.mark.parametrize("how", ["subject", "filter"])
def test_a_word_that_was_used_everywhere_is_nowhere_after_erasure(owner, agent, model, tables_with, how):
    model.answers["labels"] = lambda pairs: [{"pair": each["pair"], "label": f"on {WORD}"} for each in pairs]
    bystander, place = owner.write("Bake the plum tart"), {"project": "garden"}
    files = {f"{WORD}.md": f"The {WORD} boiler is serviced every May %%{WORD}%%", f"{WORD} care.md": f"See [[{WORD}]]"}
    owner.import_files(files, **place)
    owner.import_files(files, dry_run=True, source="again", **place)
    memory = agent.write(f"Our plumber says the {WORD} boiler needs a service in May", tags=[WORD], **place)
    agent.write_all(*({"content": text, "metadata": {"by": WORD}} | place for text in FERRY))
    agent.patch(f"memories/{memory['id']}", metadata={"about": WORD})
    owner.post("connections", source=bystander["id"], target=memory["id"], label=f"near {WORD}")
    evidence = [{"memory": memory["id"], "quote": f"the {WORD} boiler"}]
    owner.ratify(agent.propose(f"{WORD} is in May", subject=WORD, evidence=evidence, **place), reason=f"{WORD}: seen")
    agent.propose(f"{WORD} is in June", subject=WORD, evidence=evidence, **place)
    agent.propose(f"{WORD} pays by 4242 4242 4242 4242", subject=WORD, evidence=evidence, **place)
    agent.post("intake", kind="conversation_preference", statement=f"Likes {WORD}", object=WORD, thread=WORD, **place)
    assert agent.write(f"{WORD} has the card 4242 4242 4242 4242", **place)["status"] == "quarantined"
    owner.settle()
    assert f"on {WORD}" in [each["label"] for each in owner.get("suggestions")["results"]]
    assert WORD.lower() in exported(owner)

    owner.post("erase", **{"subject": WORD} if how == "subject" else place)
    assert tables_with(WORD) == set()
    assert WORD.lower() not in exported(owner) + str([message.task for message in OrmQ.objects.all()]).lower()
    owner.settle()
    assert owner.titles() == ["Bake the plum tart"]
    owner.verify()
