// HTTP to Starkeep: the token, time limits, safe retries and typed errors.
import { Problem, StarkeepError, Unreachable, problemOf } from "./errors.js";

export interface Options {
  /** Default: STARKEEP_URL, or else http://127.0.0.1:7827. */
  url?: string;
  /** Default: STARKEEP_TOKEN. */
  token?: string;
  /** Seconds for each attempt; uploads and downloads have no limit. Default: 60. */
  timeout?: number;
  /** Default: 3. */
  retries?: number;
  fetch?: typeof fetch;
}

export interface Sending {
  method: string;
  /** Under /api/v1/, with its query. */
  path: string;
  headers: Record<string, string>;
  body?: string | FormData;
  /** A repeat does no harm. */
  safe: boolean;
  /** Seconds on top of the time limit. */
  patience: number;
  signal?: AbortSignal;
}

const LONGEST_PAUSE = 60;
// Node says why a request failed. A browser does not, so there only safe requests go again.
const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];
const environment = (globalThis as { process?: { env: Record<string, string | undefined> } }).process?.env ?? {};

export class Transport {
  readonly url: string;
  readonly #options: Options;
  readonly #token: string;

  constructor(options: Options) {
    this.#options = options;
    this.url = (options.url || environment.STARKEEP_URL || "http://127.0.0.1:7827").replace(/\/+$/, "");
    if (!/^https?:\/\//.test(this.url)) {
      throw new StarkeepError(`The address must start with http:// or https://, unlike ${this.url}.`);
    }
    // A missing token is a mistake, and must not turn into the environment's, which may have more rights.
    this.#token = (("token" in options ? options.token : environment.STARKEEP_TOKEN) ?? "").trim();
    if (!this.#token) throw new StarkeepError("Give a token, or set STARKEEP_TOKEN.");
    if (/[^ -~]/.test(this.#token)) {
      throw new StarkeepError("The token holds a line break or a character that no token has.");
    }
  }

  withToken(token: string | undefined): Transport {
    return new Transport({ ...this.#options, url: this.url, token });
  }

  async send<Reply>(request: Sending, read: (response: Response) => Promise<Reply>): Promise<Reply> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#attempt(request, read);
      } catch (error) {
        if (attempt >= (this.#options.retries ?? 3) || !mayRetry(request.safe, error)) throw error;
        await pause((error as Problem).retryAfter ?? Math.random() * Math.min(0.5 * 2 ** attempt, 8), request.signal);
      }
    }
  }

  async #attempt<Reply>(request: Sending, read: (response: Response) => Promise<Reply>): Promise<Reply> {
    const { method, body } = request;
    const seconds = (this.#options.timeout ?? 60) + request.patience;
    const limit = new AbortController();
    const giveUp = () => limit.abort(new Error(`None came in ${seconds} seconds.`));
    const timer = Number.isFinite(seconds) ? setTimeout(giveUp, 1000 * seconds) : undefined;
    const signal = request.signal ? AbortSignal.any([request.signal, limit.signal]) : limit.signal;
    const headers = { ...request.headers, Authorization: `Bearer ${this.#token}` };
    try {
      // A redirect would turn a POST into a GET, and so report a write that never happened.
      const init = { method, headers, body, signal, redirect: "manual" } as const;
      const response = await (this.#options.fetch ?? fetch)(`${this.url}/api/v1/${request.path}`, init);
      if (!response.ok) throw await problemOf(response);
      return await read(response);
    } catch (error) {
      request.signal?.throwIfAborted();
      if (error instanceof Problem) throw error;
      const cause = ((error as Error).cause ?? error) as Error;
      throw new Unreachable(`No reply from Starkeep at ${this.url}: ${cause.message}`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}

/** A request that is not safe to repeat goes again only if it is known to have done nothing. */
function mayRetry(safe: boolean, error: unknown): boolean {
  if (error instanceof Problem) {
    const soon = (error.retryAfter ?? 0) <= LONGEST_PAUSE;
    return soon && (error.status === 429 || (safe && [502, 503, 504].includes(error.status)));
  }
  return error instanceof Unreachable && (safe || NEVER_SENT.includes((error.cause as { code: string }).code));
}

function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      signal?.aborted ? reject(signal.reason) : resolve();
    };
    const timer = setTimeout(end, 1000 * seconds);
    signal?.addEventListener("abort", end);
  });
}
