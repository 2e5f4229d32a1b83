import asyncio

import pytest

from config.handler import Handler
from vault import limits


def status_of(size, **headers):
    """What the server says to an upload of this stated size. 0 if it goes on to read the body."""
    headers |= {"content-type": "multipart/form-data; boundary=x", "content-length": str(size)}
    scope, sent = {"headers": [(name.encode(), value.encode()) for name, value in headers.items()]}, []

    async def hang_up():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    asyncio.run(Handler()(scope, hang_up, send))
    return sent[0]["status"] if sent else 0


@pytest.mark.parametrize(
    ("size", "known", "unknown"), [(100, 0, 0), (2**29, 0, 401), (2 * limits.UPLOAD_BYTES, 413, 401)]
)
def test_a_large_upload_is_read_only_from_someone_who_is_signed_in(owner, size, known, unknown):
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in owner.browser().cookies.items())
    assert status_of(size, authorization=f"Bearer {owner.token}") == status_of(size, cookie=cookies) == known
    assert status_of(size) == status_of(size, authorization="Bearer x", cookie="sessionid=madeupmadeup") == unknown
