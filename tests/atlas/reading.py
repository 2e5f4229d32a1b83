"""A reader of the Atlas's routes, over either source."""

import json
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "samples/ouroboros"
DECOY = "DECOY-MUST-NOT-BE-READ"


class Atlas:
    def __init__(self, client, api, pages=None):
        self.client, self.api, self.pages = client, api, pages

    @classmethod
    def of(cls, caller):
        return cls(caller.client, caller.url("atlas/x")[:-1])

    def get(self, route, status=200, **query):
        response = self.client.get(self.api + route, query)
        assert response.status_code == status, response.content
        assert DECOY.encode() not in response.content
        return response.json()

    def refusal(self, route, status, **query):
        return self.get(route, status, **query)["code"]

    def every(self, route, key="items", **query):
        reply = self.get(route, **query)
        found = reply[key]
        while reply["next_cursor"]:
            reply = self.get(route, **query, cursor=reply["next_cursor"])
            found += reply[key]
        return found

    def ids(self, **query):
        return [item["id"] for item in self.every("catalog", **query)]

    def gaps(self, route, **query):
        return {(gap["scope"], gap["reason"]): gap["count"] for gap in self.get(route, **query)["gaps"]}

    def edges(self, focus):
        return sorted((edge["kind"], edge["target"]) for edge in self.get("graph", focus=focus)["edges"])


def jsonl(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)
