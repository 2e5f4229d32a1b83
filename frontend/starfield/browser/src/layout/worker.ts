import { settle } from "./constellations";
import type { Field } from "./field";
import { tuck } from "./tuck";

const FEW = 50;

export interface Job {
  field: Field;
  /** Milliseconds between pictures of the work so far. */
  every: number;
}

export interface Progress {
  x: Float64Array;
  y: Float64Array;
  done: boolean;
}

onmessage = ({ data: { field, every } }: MessageEvent<Job>) => {
  const report = (done: boolean) => postMessage({ x: field.x, y: field.y, done } satisfies Progress);
  const free = field.x.filter(Number.isNaN).length;
  if (free <= Math.min(FEW, field.x.length - free)) {
    tuck(field);
  } else {
    let last = performance.now();
    for (const _ of settle(field)) {
      if (performance.now() - last < every) continue;
      report(false);
      last = performance.now();
    }
  }
  report(true);
};
