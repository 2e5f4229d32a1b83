// Keeps a sky in step with a vault, and gives a place to each star that has none.
import { MultiDirectedGraph } from "graphology";
import { arrange } from "../layout/arrange";
import type { Point, Sky, Star } from "../sky";
import type { Api, Changes, Hold, Place, StarRow } from "./api";

const POLL_MS = 2000;
const AT_ONCE = 50_000;

export interface VaultStar extends Star {
  project: string | null;
  tags: string[];
  /** Unix time. */
  at: number;
  hold: Hold | null;
  /** The place that the server had for it when last asked. */
  saved?: string;
  /** Dragged here, and not saved. The server's place must not pull it back. */
  inHand?: boolean;
}

export interface Listener {
  changed(): void;
  /** `arrived` have their first place; it is absent while the layout still runs. */
  moved(arrived?: VaultStar[]): void;
  /** With no error, the last one is over. */
  failed(error?: unknown): void;
  placing(count: number): void;
  animates(): boolean;
}

const sectorOf = (id: string) => parseInt(id.slice(0, 2), 16);
const placeOf = ({ id, x, y, hold }: VaultStar): Place => [id, +x.toFixed(1), +y.toFixed(1), hold!];

function* batches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += AT_ONCE) yield items.slice(start, start + AT_ONCE);
}

export class Source {
  readonly sky: Sky<VaultStar> = new MultiDirectedGraph();
  private last = { pulse: "", checksums: "", embedding: false };
  private fetching: Promise<unknown> = Promise.resolve();
  private isPlacing = false;
  private unsaved: VaultStar[] = [];
  private hasFailed = false;

  /** `saves` is false for a reader, whose layout and drags last only for the visit. */
  constructor(
    private api: Api,
    private worker: string,
    private saves: boolean,
    private on: Listener,
  ) {}

  /** Polls for as long as the page is open and in sight, and more slowly where that is slow. */
  async watch(): Promise<never> {
    for (let failures = 0; ;) {
      const [start, isFirst] = [performance.now(), !this.last.pulse];
      try {
        const isDue = async () => this.hasFailed || (await this.api.pulse()).pulse !== this.last.pulse;
        if (isFirst || (!document.hidden && (await isDue()))) await this.refresh();
      } catch (error) {
        this.fail(error);
      }
      failures = this.hasFailed ? failures + 1 : 0;
      const pause = Math.max(POLL_MS * 2 ** failures, isFirst ? 0 : 4 * (performance.now() - start));
      await new Promise((wake) => setTimeout(wake, Math.min(pause, 30_000)));
    }
  }

  refresh(): Promise<void> {
    const done = this.fetching.then(async () => {
      this.apply(await this.api.changes(this.last.checksums));
      void this.place();
    });
    this.fetching = done.catch(() => {});
    return done;
  }

  drag(star: VaultStar, { x, y }: Point): void {
    Object.assign(star, { x, y, hold: "dragged", inHand: true });
  }

  async drop(star: VaultStar): Promise<void> {
    if (!this.saves) return;
    const place = placeOf(star);
    await this.api.place([place]);
    await this.refresh();
    star.inHand = String(place) !== String(placeOf(star)); // it may have been picked up again
  }

  /** Lays out one star again, or all that nobody dragged, without waiting for any embedding. */
  async release(id?: string): Promise<void> {
    await this.api.release(id);
    this.sky.forEachNode((each, star) => {
      if (id ? each === id : star.hold !== "dragged") star.hold = null;
    });
    await this.refresh();
  }

  private apply({ stars, lines, ...state }: Changes): void {
    const { sky } = this;
    const isFirst = !this.last.pulse;
    const gone = (ids: () => string[], { sectors, rows }: Changes["stars" | "lines"]) => {
      const [sent, kept] = [new Set(sectors), new Set(rows.map(([id]) => id))];
      return sectors.length ? ids().filter((id) => !kept.has(id) && sent.has(sectorOf(id))) : [];
    };
    for (const id of gone(() => sky.edges(), lines)) sky.dropEdge(id);
    for (const id of gone(() => sky.nodes(), stars)) sky.dropNode(id);
    const placedElsewhere = isFirst ? [] : stars.rows.filter((row) => row[9] && !sky.hasNode(row[0]));
    for (const row of stars.rows) this.take(row);
    for (const [id, from, to, label] of lines.rows) {
      if (sky.hasNode(from) && sky.hasNode(to)) sky.mergeEdgeWithKey(id, from, to, { label });
    }
    this.last = state;
    if (isFirst || stars.sectors.length || lines.sectors.length) this.on.changed();
    if (placedElsewhere.length) this.on.moved(placedElsewhere.map(([id]) => sky.getNodeAttributes(id)));
  }

  private take([id, title, type, pinned, project, tags, at, x, y, hold, canon]: StarRow): void {
    const facts = { title, type, pinned, project, tags, at, canon };
    if (!this.sky.hasNode(id)) this.sky.addNode(id, { id, ...facts, x: NaN, y: NaN, hold: null });
    const star = Object.assign(this.sky.getNodeAttributes(id), facts);
    // Only news moves a star: a reader's own layout is not the server's.
    const saved = String([x, y, hold]);
    const isReleased = hold === "provisional" && !star.hold && star.saved;
    if (hold && saved !== star.saved && !star.inHand && !isReleased) Object.assign(star, { x, y, hold });
    star.saved = saved;
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    this.on.failed(error);
  }

  private async place(): Promise<void> {
    if (this.isPlacing) return;
    const isLoose = (star: VaultStar) => !star.hold || (star.hold === "provisional" && !this.last.embedding);
    const loose = this.sky.mapNodes((_, star) => star).filter(isLoose);
    this.on.placing(loose.length);
    if (!loose.length && !this.unsaved.length) {
      if (this.hasFailed) this.on.failed();
      this.hasFailed = false;
      return;
    }
    this.isPlacing = true;
    try {
      if (loose.length) await this.layOut(loose);
      for (const batch of batches(this.unsaved)) await this.api.place(batch.filter((star) => star.hold).map(placeOf));
      this.unsaved = [];
      await this.refresh();
    } catch (error) {
      return this.fail(error);
    } finally {
      this.isPlacing = false;
    }
    await this.place();
  }

  private async layOut(loose: VaultStar[]): Promise<void> {
    const { sky, api, on } = this;
    const replies = await Promise.all([...batches(loose)].map((batch) => api.kin(batch.map(({ id }) => id))));
    const waiting = new Set(replies.flatMap((reply) => reply.waiting));
    const arrived = loose.filter((star) => Number.isNaN(star.x));
    // Someone may drag a star, or save another layout, while this one runs.
    const isOurs = (star: VaultStar) => sky.hasNode(star.id) && (!star.hold || star.hold === "provisional");
    await arrange(sky, {
      worker: this.worker,
      free: new Set(loose),
      kin: Object.assign({}, ...replies.map((reply) => reply.nearest)),
      put: (star, place) => isOurs(star) && Object.assign(star, place),
      shown: on.animates() ? () => on.moved() : undefined,
    });
    const placed = loose.filter(isOurs);
    for (const star of placed) star.hold = waiting.has(star.id) && !sky.degree(star.id) ? "provisional" : "settled";
    if (this.saves) this.unsaved = this.unsaved.concat(placed);
    on.moved(arrived);
  }
}
