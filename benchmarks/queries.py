"""Counts the ORM's queries for a few reads. `benchmarks.features` runs it in `starkeep shell`."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from vault.accounts.models import Account


def count(email, token, paths):
    client = Client(headers={"Authorization": f"Bearer {token}", "Host": "localhost"})
    client.force_login(Account.objects.get(email=email))
    for path in paths:
        with CaptureQueriesContext(connection) as captured:
            assert client.get(path).status_code == 200
        print(len(captured))
