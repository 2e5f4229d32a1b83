// The official TypeScript client, from a bare address to revocation. It prints the page to approve, and then what it saw.
import { once } from "node:events";
import { createServer } from "node:http";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";

const listener = createServer((request, response) => response.end("Done")).listen(0, "127.0.0.1");
await once(listener, "listening");
const redirectUrl = `http://127.0.0.1:${listener.address().port}/callback`;
const saved = { pages: 0 };
const authProvider = {
  redirectUrl,
  clientMetadata: { client_name: "TypeScript client", redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
  clientInformation: () => saved.client,
  saveClientInformation: (client) => void (saved.client = client),
  tokens: () => saved.tokens,
  saveTokens: (tokens) => void (saved.tokens = tokens),
  codeVerifier: () => saved.verifier,
  saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
  discoveryState: () => saved.discovery,
  saveDiscoveryState: (discovery) => void (saved.discovery = discovery),
  invalidateCredentials: () => void (saved.tokens = undefined),
  redirectToAuthorization: (url) => void (saved.pages++ || console.log(url.href)),
};
const transport = () => new StreamableHTTPClientTransport(new URL(process.argv[2]), { authProvider });
const isRefused = (attempt) => attempt.then(() => false, (error) => (error instanceof UnauthorizedError ? true : Promise.reject(error)));
const about = { name: "test", version: "1" };

const first = transport();
const called = once(listener, "request");
const refusedAtFirst = await isRefused(new Client(about).connect(first));
await first.finishAuth(new URL((await called)[0].url, redirectUrl).searchParams);
const client = new Client(about);
await client.connect(transport());
await client.callTool({ name: "create_memory", arguments: { content: "Kelp is brown" } });

// It refreshes when its access token is refused.
const before = saved.tokens.refresh_token;
saved.tokens.access_token = "sko_expired";
const list = () => client.callTool({ name: "list_memories", arguments: {} });
const titles = (await list()).structuredContent.results.map((memory) => memory.title);
const rotated = saved.tokens.refresh_token !== before;

// It has no call of its own for this.
const body = new URLSearchParams({ client_id: saved.client.client_id, token: saved.tokens.refresh_token });
await fetch(saved.discovery.authorizationServerMetadata.revocation_endpoint, { method: "POST", body });
const refusedAtLast = await isRefused(list());

console.log(JSON.stringify({ refusedAtFirst, titles, rotated, refusedAtLast, pages: saved.pages }));
await client.close();
listener.closeAllConnections();
listener.close();
