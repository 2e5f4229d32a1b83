"""A session or a token that has fallen into other hands must not be a way to guess the password."""

from collections.abc import Iterator
from contextlib import contextmanager

from allauth.core import ratelimit
from django.http import HttpRequest

from vault.accounts.models import Account
from vault.errors import Refusal
from vault.tenancy.access import Caller


class TooManyGuesses(Refusal):
    status = 429
    code = "too_many_attempts"


@contextmanager
def limited_guessing(request: HttpRequest, caller: Caller) -> Iterator[None]:
    """Around an action that checks the password. It shares its count with allauth's own page for that."""
    count = {"action": "reauthenticate", "user": Account(pk=caller.account_id)}
    if caller.agent_id is not None or caller.is_service:  # no password is checked, so the count must not move
        yield
    elif ratelimit.consume(request, **count):
        yield
        ratelimit.clear(request, **count)
    else:
        raise TooManyGuesses("password: Too many attempts. Wait a minute, and try again.")
