/** A layout's problem, by index. A star whose `x` is NaN is free, and the others stay where they are. */
export interface Field {
  x: Float64Array;
  y: Float64Array;
  from: Uint32Array;
  to: Uint32Array;
  weight: Float32Array;
}

export type Tie = [from: number, to: number, weight: number];

export function fieldOf(x: ArrayLike<number>, y: ArrayLike<number>, ties: Tie[]): Field {
  return {
    x: Float64Array.from(x),
    y: Float64Array.from(y),
    from: Uint32Array.from(ties, (tie) => tie[0]),
    to: Uint32Array.from(ties, (tie) => tie[1]),
    weight: Float32Array.from(ties, (tie) => tie[2]),
  };
}

/** Each star's ties, as the other end and the weight. */
export function neighbours({ x, from, to, weight }: Field): [number, number][][] {
  const found = Array.from(x, (): [number, number][] => []);
  weight.forEach((strength, tie) => {
    found[from[tie]].push([to[tie], strength]);
    found[to[tie]].push([from[tie], strength]);
  });
  return found;
}

export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
