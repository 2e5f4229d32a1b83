// Node's part of benchmarks/clients.py: for each line of [way, query], a line of [milliseconds, memories found].
import { createInterface } from "node:readline";
import { Starkeep } from "starkeep-client";

const [url, token, id] = process.argv.slice(2);
const vault = new Starkeep({ url, token }).vault(id);
const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
const ways = {
  sdk: (given) => vault.recall(given),
  async fetch(given) {
    const reply = await fetch(`${url}/api/v1/vaults/${id}/recall`, { method: "POST", headers, body: JSON.stringify(given) });
    return reply.json();
  },
};

for await (const line of createInterface(process.stdin)) {
  const [way, query] = JSON.parse(line);
  const start = performance.now();
  const { memories } = await ways[way]({ query });
  console.log(JSON.stringify([performance.now() - start, memories.length]));
}
