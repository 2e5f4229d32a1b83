import pytest

BOILER = ("The boiler is serviced every May by the plumber", "Our plumber said the boiler needs a service soon")
FERRY = ("The morning ferry to the island leaves at seven", "Island ferry departures start early in the morning")


def labels(person):
    return [(each["label"], each["labelled_by"]) for each in person.get("suggestions")["results"]]


def test_a_suggestion_gets_a_label_that_its_connection_takes(owner, model, settings):
    model.answers["labels"] = lambda pairs: [{"pair": n, "label": " follows  up on"} for n in (pairs[0]["pair"], 99)]
    owner.write_all(*BOILER, "Bake the plum tart")
    owner.settle()
    assert labels(owner) == [("follows up on", settings.STARKEEP_LANGUAGE_MODEL)]
    assert "plum tart" not in str(model.asked("labels"))
    owner.post(f"suggestions/{owner.get('suggestions')['results'][0]['id']}/accept")
    assert [label for _, label, _ in owner.edges()] == ["follows up on"]


@pytest.mark.parametrize("label", ["", "long " * 20, "nul\0", "card 4242 4242 4242 4242"])
def test_an_unfit_label_is_dropped(owner, model, label):
    model.answers["labels"] = lambda pairs: [{"pair": 1, "label": label}]
    owner.write_all(*BOILER)
    owner.settle()
    assert (labels(owner), owner.get()["set_aside"]) == ([(None, None)], 0)


def test_a_prompt_holds_one_project_and_labels_only_its_own_pairs(owner, model):
    model.answers["labels"] = lambda pairs: [{"pair": n, "label": pairs[0]["first"]["text"][:6]} for n in (1, 2)]
    owner.write_all(*({"content": text, "project": p} for p, texts in (("a", BOILER), ("b", FERRY)) for text in texts))
    owner.settle()
    assert [len(pairs) for pairs in model.asked("labels")] == [1, 1]
    assert sorted(label for label, _ in labels(owner)) == ["Island", "Our pl"]
