// The TypeScript client's thin layer, against a real server. tests/live/test_clients.py runs it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import * as sdk from "starkeep-client";

Math.random = () => 0; // no pauses

/** A new vault behind faults: a reply, "refused", or "lost", which comes after the request has had its effect. */
async function fresh() {
  const faults = [];
  const sent = [];
  async function network(url, init) {
    const fault = faults.shift();
    sent.push(url);
    if (fault instanceof Response) return fault;
    if (fault === "refused") throw new TypeError("fetch failed", { cause: { code: "ECONNREFUSED", message: fault } });
    const response = await fetch(url, init);
    if (fault === "lost") throw new TypeError("fetch failed", { cause: { code: "ECONNRESET", message: fault } });
    return response;
  }
  const starkeep = new sdk.Starkeep({ fetch: network });
  const { id } = await starkeep.createVault({ name: "TypeScript" });
  sent.length = 0;
  return { starkeep, id, vault: starkeep.vault(id), faults, sent };
}

async function titles(page) {
  const found = [];
  for await (const memory of await page) found.push(memory.title);
  return found;
}

test("a loop fetches each page when it gets there, with its filters", async () => {
  const { vault, sent } = await fresh();
  const wanted = { tags: ["a", "b"], metadata: { kind: "é & co" } };
  const memories = [...["A", "B", "C"].map((title) => ({ title, ...wanted })), { title: "Other", tags: ["a"] }];
  await vault.createMemories({ memories });
  const page = await vault.listMemories({ limit: 2, since: new Date(0), project: undefined, ...wanted });
  assert.deepEqual([page.results.length, sent.length], [2, 2]);
  assert.deepEqual(await titles(page), ["C", "B", "A"]);
});

test("files go up and come down", async () => {
  const { starkeep, vault } = await fresh();
  await vault.writeBlock("to do", { content: "Terse" });
  const file = new File([await (await vault.exportVault()).blob()], "vault.zip");
  const copy = await starkeep.restoreVault({ file, name: "Copy" });
  assert.equal((await starkeep.vault(copy.id).getBlock("to do")).content, "Terse");
});

test("each refusal has its class", async () => {
  const { starkeep, id, vault } = await fresh();
  const memory = await vault.createMemory({ content: "One", external_id: "a" });
  const { token } = await vault.createAgent({ name: "a" });
  await assert.rejects(starkeep.vault(id, { token: "wrong" }).getVault(), sdk.NotAuthenticated);
  await assert.rejects(starkeep.vault(id, { token }).listMembers(), sdk.Forbidden);
  await assert.rejects(vault.getMemory(id), { name: "NotFound", status: 404, code: "not_found" });
  await assert.rejects(vault.createMemory({ content: "Two", external_id: "a" }), sdk.Conflict);
  await assert.rejects(vault.updateMemory(memory.id, { content: "Two", if_match: 7 }), sdk.StaleRevision);
  assert.equal(await vault.deleteMemory(memory.id), undefined);
});

test("only what is safe, or did nothing, is sent again", async () => {
  const { vault, faults } = await fresh();
  faults.push("lost", new Response("", { status: 503 }));
  await vault.createMemory({ content: "Yes", thread: "t", external_id: "turn 1" });
  faults.push("refused", new Response("", { status: 429, headers: { "Retry-After": "0" } }), "lost");
  await assert.rejects(vault.createMemory({ content: "No", thread: "t" }), sdk.Unreachable);
  faults.push(new Response("<h1>Bad gateway", { status: 502 }));
  await assert.rejects(vault.createAgent({ name: "a" }), sdk.ServerError);
  faults.push(new Response("", { status: 429, headers: { "Retry-After": "3600" } }));
  await assert.rejects(vault.getVault(), { name: "RateLimited", retryAfter: 3600 });
  faults.push(...Array(5).fill("refused"));
  await assert.rejects(vault.getVault(), sdk.Unreachable);
  assert.equal(faults.length, 1);
  assert.deepEqual(await titles(vault.listMemories()), ["No", "Yes"]);
});

test("a server that says nothing runs into the time limit", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  const starkeep = new sdk.Starkeep({ url: `http://127.0.0.1:${silent.address().port}`, timeout: 0.01, retries: 0 });
  await assert.rejects(starkeep.listVaults(), { name: "Unreachable", message: /0.01 seconds/ });
  silent.close().closeAllConnections();
});

test("the feed waits for an event, and ends when it is aborted", async () => {
  const { vault } = await fresh();
  const stop = new AbortController();
  const feed = vault.follow((await vault.getVault()).revision, { signal: stop.signal });
  const first = feed.next();
  const agent = await vault.createAgent({ name: "a" });
  assert.equal((await first).value.object, agent.id);
  const second = feed.next();
  stop.abort();
  await assert.rejects(second, { name: "AbortError" });
});

test("a missing id or token never leads somewhere else", async () => {
  const { starkeep, id, vault, sent } = await fresh();
  assert.throws(() => starkeep.vault(undefined), /is not an id/);
  assert.throws(() => starkeep.vault(id, { token: undefined }), /Give a token/);
  await assert.rejects(vault.revokeAgent(".."), /is not an id/);
  assert.deepEqual(sent, []);
  await assert.rejects(starkeep.listVaults({ external_id: undefined }), sdk.Invalid);
  await assert.rejects(starkeep.vault().getVault(), /several vaults/);
});
