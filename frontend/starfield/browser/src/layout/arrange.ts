import type { Point, Sky, Star } from "../sky";
import { type Tie, fieldOf } from "./field";
import type { Job, Progress } from "./worker";

// Meaning gathers the stars that have no connection, and only nudges the others.
const BY_MEANING = { unconnected: 0.9, connected: 0.06 };

export interface Arrangement<S extends Star> {
  /** The address of the worker's script. */
  worker: string;
  free: Set<S>;
  /** The ids that are nearest in meaning to each id, nearest first. */
  kin?: Record<string, string[]>;
  /** Takes each free star's place, at the end and, if there is `shown`, on the way there. */
  put(star: S, place: Point): void;
  shown?(): void;
}

/** Finds places for the free stars, in a worker. No other star moves. */
export function arrange<S extends Star>(sky: Sky<S>, { worker, free, kin = {}, put, shown }: Arrangement<S>) {
  const stars = sky.mapNodes((_, star) => star).filter((star) => free.has(star) || !Number.isNaN(star.x));
  const index = new Map(stars.map((star, at) => [star.id, at]));
  const ties: Tie[] = [];
  const tie = (from: string, to: string, weight: number) => {
    if (index.has(from) && index.has(to)) ties.push([index.get(from)!, index.get(to)!, weight]);
  };
  sky.forEachEdge((_, __, from, to) => tie(from, to, 1));
  for (const [id, nearest] of Object.entries(kin)) {
    const weight = sky.hasNode(id) && sky.degree(id) ? BY_MEANING.connected : BY_MEANING.unconnected;
    nearest.forEach((other, rank) => tie(id, other, weight / (1 + rank / 2)));
  }
  const [x, y] = (["x", "y"] as const).map((axis) => stars.map((star) => (free.has(star) ? NaN : star[axis])));
  const thread = new Worker(worker);
  thread.postMessage({ field: fieldOf(x, y, ties), every: shown ? 30 + stars.length / 30 : Infinity } satisfies Job);
  return new Promise<void>((resolve, reject) => {
    let frame = 0;
    thread.onerror = () => reject(new Error("The stars could not be laid out. Reload the page to try again."));
    thread.onmessage = ({ data: { x, y, done } }: MessageEvent<Progress>) => {
      const take = () => stars.forEach((star, at) => free.has(star) && put(star, { x: x[at], y: y[at] }));
      cancelAnimationFrame(frame); // a slow screen skips pictures
      if (done) resolve(take());
      else frame = requestAnimationFrame(() => (take(), shown?.()));
    };
  }).finally(() => thread.terminate());
}
