// Lays out groups first and their members second, which untangles a large sky in few steps.
import { clamp, scatter } from "../sky";
import { type Field, GOLDEN_ANGLE, type Tie, fieldOf, neighbours } from "./field";
import { Simulation } from "./simulation";

const STEPS = 160;
const COLDEST = 0.01;
const SPACING = 30;

/** Moves the free stars, and yields after each step. */
export function* settle(field: Field): Generator<void> {
  const { x, from, to } = field;
  const free = Uint8Array.from(x, (value) => +Number.isNaN(value));
  const { group, count } = groupsOf(field);
  if (count > 1 && count < 0.9 * x.length) {
    seedFromGroups(field, group, count);
  } else {
    const held = free.indexOf(0);
    const [centreX, centreY] = held < 0 ? [0, 0] : [x[held], field.y[held]];
    free.forEach((isFree, star) => isFree && spiral(field, star, star, centreX, centreY, SPACING));
  }
  // The more groups there are, the further they stand apart.
  const between = clamp(1.6 / count, 0.05, 0.4);
  const weight = field.weight.map((own, tie) => (group[from[tie]] === group[to[tie]] ? own : own * between));
  const simulation = new Simulation({ ...field, weight }, free, group);
  for (let step = 0; step < STEPS; step++) {
    simulation.step(COLDEST ** ((step / STEPS) ** 1.5));
    yield;
  }
}

function spiral({ x, y }: Field, star: number, turn: number, centreX: number, centreY: number, spacing: number) {
  const radius = spacing * Math.sqrt(turn + 0.2 + scatter(star));
  x[star] = centreX + radius * Math.cos(turn * GOLDEN_ANGLE + scatter(~star));
  y[star] = centreY + radius * Math.sin(turn * GOLDEN_ANGLE + scatter(~star));
}

/** Each star joins the group that it has most ties to, beyond what that group's size would give by chance. */
export function groupsOf(field: Field): { group: Uint32Array; count: number } {
  const near = neighbours(field);
  const load = Float64Array.from(near, (ties) => ties.reduce((sum, [, weight]) => sum + weight, 0));
  const total = load.reduce((sum, each) => sum + each, 0);
  const group = Uint32Array.from(near, (_, star) => star);
  const groupLoad = load.slice();
  const votes = new Float64Array(near.length);
  for (let round = 0; round < 8; round++) {
    near.forEach((ties, star) => {
      groupLoad[group[star]] -= load[star];
      for (const [other, weight] of ties) votes[group[other]] += weight;
      const gain = (of: number) => votes[of] - (groupLoad[of] * load[star]) / total;
      let best = group[star];
      for (const [other] of ties) if (gain(group[other]) > gain(best)) best = group[other];
      for (const [other] of ties) votes[group[other]] = 0;
      groupLoad[(group[star] = best)] += load[star];
    });
  }
  const numbers = new Map([...new Set(group)].map((name, number) => [name, number]));
  return { group: group.map((name) => numbers.get(name)!), count: numbers.size };
}

function seedFromGroups(field: Field, group: Uint32Array, count: number): void {
  const { x, y, from, to } = field;
  const scale = Math.sqrt(x.length / count);
  const [held, sumX, sumY] = [0, 0, 0].map(() => new Float64Array(count));
  group.forEach((its, star) => {
    if (Number.isNaN(x[star])) return;
    held[its]++;
    sumX[its] += x[star];
    sumY[its] += y[star];
  });
  const between = new Map<number, number>();
  field.weight.forEach((weight, tie) => {
    const [a, b] = [group[from[tie]], group[to[tie]]];
    const pair = Math.min(a, b) * count + Math.max(a, b);
    if (a !== b) between.set(pair, (between.get(pair) ?? 0) + weight);
  });
  const ties = Array.from(between, ([pair, weight]): Tie => [Math.floor(pair / count), pair % count, weight]);
  // A group with no star in place gets 0 / 0, and so is free.
  const [meanX, meanY] = [sumX, sumY].map((sums) => sums.map((sum, its) => sum / held[its] / scale));
  const coarse = fieldOf(meanX, meanY, ties);
  Array.from(settle(coarse));
  group.forEach((its, star) => {
    if (Number.isNaN(x[star])) spiral(field, star, held[its]++, coarse.x[its] * scale, coarse.y[its] * scale, 12);
  });
}
