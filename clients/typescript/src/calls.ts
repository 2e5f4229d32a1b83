// What the generated methods stand on: sending a route, and reading its reply as JSON, a page or a file.
import type { Sending, Transport } from "./transport.js";

export interface CallOptions {
  signal?: AbortSignal;
}

interface Route {
  method: string;
  path: string;
  body?: "json" | "form";
  /** What goes in the URL although there is a body. */
  query?: string[];
  /** Whether a repeat does no harm, or the field that makes it so. */
  safe?: boolean | string;
}

type Given = Record<string, unknown>;
type Call = [route: Route, given: Given, ids: (string | number)[], options?: CallOptions];

/** `results` is this page. `for await` goes on through the later ones, and fetches each when it gets there. */
export class Page<Item> implements AsyncIterable<Item> {
  readonly #fetch: (query: Given) => Promise<Page<Item>>;

  constructor(
    readonly results: Item[],
    readonly next: string | null,
    fetch: (query: Given) => Promise<Page<Item>>,
  ) {
    this.#fetch = fetch;
  }

  async nextPage(): Promise<Page<Item> | null> {
    if (!this.next) return null;
    // Only the query is taken, so the token goes to no address but the one that the caller gave.
    const query = new URL(this.next).searchParams;
    return this.#fetch(Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)])));
  }

  async *[Symbol.asyncIterator](): AsyncIterator<Item> {
    for (let page: Page<Item> | null = this; page; page = await page.nextPage()) yield* page.results;
  }
}

export class Calls {
  constructor(protected readonly transport: Transport) {}

  /** The vault's path, or nothing. */
  protected async home(_options?: CallOptions): Promise<string> {
    return "";
  }

  protected async json<Reply>(...call: Call): Promise<Reply> {
    return this.transport.send(await this.#request(...call), (response) => response.json());
  }

  protected async nothing(...call: Call): Promise<void> {
    await this.transport.send(await this.#request(...call), (response) => response.text());
  }

  protected async page<Item>(...[route, given, ...rest]: Call): Promise<Page<Item>> {
    const { results, next } = await this.json<{ results: Item[]; next: string | null }>(route, given, ...rest);
    return new Page(results, next, (query) => this.page(route, query, ...rest));
  }

  protected async file(...call: Call): Promise<Response> {
    return this.transport.send({ ...(await this.#request(...call)), patience: Infinity }, async (response) => response);
  }

  async #request(...[route, { if_match, ...given }, ids, options]: Call): Promise<Sending> {
    // Left out, it would find every user's vault.
    if (!route.body && "external_id" in given) given.external_id ??= "";
    const inUrl = ([name]: [string, unknown]) => !route.body || route.query?.includes(name);
    const fields = Object.entries(given).filter((field) => !inUrl(field));
    const query = String(new URLSearchParams(flat(Object.entries(given).filter(inUrl)) as [string, string][]));
    const segments = ids.map(segment);
    const steps = [await this.home(options), route.path.replaceAll("{}", () => segments.shift()!)];
    const isSafe = typeof route.safe === "string" ? String(given[route.safe] ?? "").trim() : route.safe;
    const request: Sending = {
      method: route.method,
      path: steps.filter(Boolean).join("/") + (query && `?${query}`),
      headers: if_match == null ? {} : { "If-Match": `"${if_match}"` },
      safe: Boolean(isSafe) || route.method === "GET",
      patience: route.body === "form" ? Infinity : Number(given.wait ?? 0),
      signal: options?.signal,
    };
    if (route.body === "json") {
      request.headers["Content-Type"] = "application/json";
      request.body = JSON.stringify(Object.fromEntries(fields));
    } else if (route.body) {
      request.body = new FormData();
      for (const [name, value] of flat(fields)) request.body.append(name, value);
    }
    return request;
  }
}

export function segment(id: unknown): string {
  // It would lead to another route.
  if (id == null || ["", ".", ".."].includes(String(id))) throw new TypeError(`${JSON.stringify(id)} is not an id.`);
  return encodeURIComponent(String(id));
}

/** Fields as a query or a form holds them. */
function flat(fields: [string, unknown][]): [string, string | Blob][] {
  const encoded = (value: unknown) => {
    if (value instanceof Blob) return value;
    if (value instanceof Date) return value.toISOString();
    return typeof value === "object" ? JSON.stringify(value) : String(value);
  };
  return fields.flatMap(([name, values]) =>
    [values ?? []].flat().map((value): [string, string | Blob] => [name, encoded(value)]),
  );
}
