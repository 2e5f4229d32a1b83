import type { components } from "./generated/schema.js";

type Document = components["schemas"]["Problem"] & Record<string, unknown>;

/** Any failure of a call. */
export class StarkeepError extends Error {
  override name = this.constructor.name;
}

/** No whole reply came. A write may or may not have happened. */
export class Unreachable extends StarkeepError {}

/** The server refused. `code` is stable, and `document` is the whole reply. */
export class Problem extends StarkeepError {
  readonly status: number;
  readonly code: string;
  readonly detail: string;

  constructor(
    readonly document: Document,
    readonly retryAfter?: number,
  ) {
    super(`${document.detail} (${document.status} ${document.code})`);
    this.status = document.status;
    this.code = document.code;
    this.detail = document.detail;
  }
}

export class Invalid extends Problem {
  /** Messages by field. */
  readonly errors = this.document.errors ?? {};
}
/** The token is missing, unknown or revoked. */
export class NotAuthenticated extends Problem {}
/** The token lacks the right. */
export class Forbidden extends Problem {}
/** It does not exist, or is not yours to see. */
export class NotFound extends Problem {}
/** It clashes with what the vault holds. */
export class Conflict extends Problem {}
/** The memory has changed since the revision in `if_match`. */
export class StaleRevision extends Problem {}
/** The request is over a limit of size. */
export class TooLarge extends Problem {}
/** Try again in `retryAfter` seconds. */
export class RateLimited extends Problem {}
/** The server, or a proxy before it, failed. */
export class ServerError extends Problem {}

const BY_STATUS: Record<number, typeof Problem> = {
  400: Invalid,
  401: NotAuthenticated,
  403: Forbidden,
  404: NotFound,
  409: Conflict,
  412: StaleRevision,
  413: TooLarge,
  429: RateLimited,
};

export async function problemOf(response: Response): Promise<Problem> {
  const { status, statusText: title, headers } = response;
  const text = await response.text();
  // Anything else is from a proxy, or from another program at that address.
  const stated = headers.get("Content-Type")?.startsWith("application/problem+json") ? JSON.parse(text) : {};
  const detail = `${response.url} said ${title || status}.`;
  const wait = headers.get("Retry-After") ?? "";
  return new (BY_STATUS[status] ?? (status >= 500 ? ServerError : Problem))(
    { type: "about:blank", title, code: "unexpected_reply", detail, ...stated, status },
    /^\d+$/.test(wait) ? Number(wait) : undefined,
  );
}
