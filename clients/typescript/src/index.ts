import { type CallOptions, segment } from "./calls.js";
import { StarkeepError } from "./errors.js";
import { AccountOperations, type Schemas, VaultOperations } from "./generated/operations.js";
import { type Options, Transport } from "./transport.js";

export { type CallOptions, Page } from "./calls.js";
export * from "./errors.js";
export type { Options, Schemas };

// Under the half minute after which many proxies give up.
const POLL_SECONDS = 25;

export class Starkeep extends AccountOperations {
  constructor(options: Options = {}) {
    super(new Transport(options));
  }

  /** With no id, the token's only vault. With `token`, it acts as someone else. */
  vault(...chosen: [] | [id: string, as?: { token: string }]): Vault {
    // Undefined is refused: a look-up that failed must not lead to some other vault, or to this client's own rights.
    const transport = chosen.length > 1 ? this.transport.withToken(chosen[1]?.token) : this.transport;
    return new Vault(transport, chosen.length ? segment(chosen[0]) : undefined);
  }
}

export class Vault extends VaultOperations {
  #id?: string;

  constructor(transport: Transport, id?: string) {
    super(transport);
    this.#id = id;
  }

  protected override async home(options?: CallOptions): Promise<string> {
    if (!this.#id) {
      const [only, other] = (await new AccountOperations(this.transport).listVaults({ limit: 2 }, options)).results;
      if (!only || other) {
        throw new StarkeepError(`This token reaches ${only ? "several vaults" : "no vault"}. Name one: vault(id).`);
      }
      this.#id = only.id;
    }
    return `vaults/${this.#id}`;
  }

  /** Every event after this `seq`, in order and without end. */
  async *follow(cursor = 0, options?: CallOptions): AsyncGenerator<Schemas["Event"], never> {
    for (;;) {
      for (const event of (await this.listEvents({ cursor, wait: POLL_SECONDS }, options)).results) {
        cursor = event.seq;
        yield event;
      }
    }
  }
}
