"""Client ID metadata documents: the one place where the server fetches an address that a stranger chose.

The library checks the URL, its addresses and the reply, and caches the result.
"""

import asyncio
import io
import ipaddress
import ssl
from contextlib import suppress
from typing import Any

import httpx2
import urllib3
from django.urls import reverse
from oauth2_provider import cimd
from oauth2_provider.settings import oauth2_settings

from mcpbridge.oauth.registration import Metadata
from vault.errors import Invalid
from vault.rest.inputs import validated

# The library takes other IPv6 addresses for public too, such as site-local ones and `::127.0.0.1`.
PUBLIC_IPV6 = (ipaddress.IPv6Network("2000::/3"), cimd.NAT64_PREFIX)


class OnlyForConsent:
    """That page needs a session, so nobody who is not signed in can make the server fetch anything."""

    def has_permission(self, request: Any, client_id: str) -> bool:
        return bool(request.uri.partition("?")[0] == reverse("oauth2_provider:authorize"))


class Fetcher(cimd.SafeMetadataFetcher):  # type: ignore[misc]
    def fetch(self, client_id: str) -> tuple[dict[str, Any], int]:
        try:
            port = cimd._validate_client_id_url(client_id).port or 443
            url = httpx2.URL(client_id)
            addresses = cimd._resolve_and_validate(url.raw_host.decode(), port)
            if not all(map(_is_unicast, addresses)):
                raise cimd.CIMDError("client_id host resolves to a non-public address")
            document, max_age = self._read_document(asyncio.run(_get(url, addresses)))
            return _as_public_client(document), max_age
        except (Invalid, ValueError, RecursionError, OSError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise cimd.CIMDError(repr(error)) from error


def _is_unicast(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    return not ip.is_multicast if ip.version == 4 else any(ip in network for network in PUBLIC_IPV6)


async def _get(url: httpx2.URL, addresses: list[str]) -> urllib3.HTTPResponse:
    """Under one deadline. The library's starts again with each byte, so a slow server could keep a thread for hours."""
    seconds = oauth2_settings.CIMD_FETCH_TIMEOUT_SECONDS
    headers = {"Host": url.netloc.decode(), "Accept": "application/json", "Accept-Encoding": "identity"}
    client = httpx2.AsyncClient(verify=ssl.create_default_context(), trust_env=False, headers=headers, timeout=None)
    async with asyncio.timeout(seconds), client:
        for address in addresses:
            with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                async with client.stream(
                    "GET",
                    url.copy_with(host=address),  # the one that was checked
                    extensions={"sni_hostname": url.raw_host.decode()},
                    timeout=httpx2.Timeout(None, connect=seconds / min(len(addresses), 3)),
                ) as reply:
                    body = b""
                    async for chunk in reply.aiter_raw():
                        if len(body := body + chunk) > oauth2_settings.CIMD_MAX_DOCUMENT_SIZE:
                            break
                    kept = {name: reply.headers.get(name, "") for name in ("Content-Type", "Cache-Control")}
                    return urllib3.HTTPResponse(io.BytesIO(body), kept, reply.status_code, preload_content=False)
    raise cimd.CIMDError("could not connect to the client_id host")


def _as_public_client(document: dict[str, Any]) -> dict[str, Any]:
    """ChatGPT prefers `private_key_jwt`, and lists `none` as well."""
    method = document.get("token_endpoint_auth_method") or "none"
    others = document.get("token_endpoint_auth_methods_supported")
    if isinstance(others, list) and "none" in others:
        method = "none"
    return document | validated(Metadata, document | {"token_endpoint_auth_method": method})
