"""Counts the queries of a few reads. The benchmarks run it in `starkeep shell`."""

from django.test import Client

from tests.pages.reading import counting_queries
from vault.accounts.models import Account


def count(email, token, paths):
    client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    client.force_login(Account.objects.get(email=email))
    for path in paths:
        client.get(path)  # the first visit fills the session and the search sketch
        with counting_queries() as captured:
            assert client.get(path).status_code == 200
        print(len(captured))
