// One step is repulsion, collision, springs, and pulls to the middle of a star's group and of the sky.
import { clamp, scatter } from "../sky";
import type { Field } from "./field";
import { Repulsion } from "./repulsion";

const GRAVITY = 0.024;
const FLATTENING = 1.55; // screens are wider than they are high
const FRICTION = 0.6;
const FASTEST = 80;

export class Simulation {
  private vx: Float64Array;
  private vy: Float64Array;
  private repulsion: Repulsion;
  private length: Float32Array;
  private pullFrom: Float32Array;
  private pullTo: Float32Array;
  private gravity: Float32Array;
  private centre: number[];
  private sums: Float64Array;

  /** Every star has a place to start from. */
  constructor(
    private field: Field,
    private free: Uint8Array,
    private group: Uint32Array,
  ) {
    const { x, y, from, to, weight } = field;
    this.vx = new Float64Array(x.length);
    this.vy = new Float64Array(x.length);
    this.sums = new Float64Array(3 * x.length);
    this.repulsion = new Repulsion(x, y, free);
    const load = new Float32Array(x.length);
    weight.forEach((strength, tie) => {
      load[from[tie]] += strength;
      load[to[tie]] += strength;
    });
    // The end that has less to hold it gives way, so that a hub is not shaken by its many springs.
    const pull = (near: Uint32Array, far: Uint32Array) =>
      weight.map((strength, tie) => {
        const [own, other] = [load[near[tie]], load[far[tie]]];
        return ((strength / Math.max(1, Math.min(own, other))) * other) / (own + other);
      });
    this.pullFrom = pull(from, to);
    this.pullTo = pull(to, from);
    // Uneven lengths and weights keep the picture from looking like a lattice inside a ring.
    const room = (tie: number) => 14 + 5 * Math.sqrt(Math.max(load[from[tie]], load[to[tie]]));
    this.length = weight.map((_, tie) => room(tie) * (0.55 + scatter(tie)));
    this.gravity = load.map((held, star) => GRAVITY * (held ? 1 : 1 + Math.min(2, 100 / x.length) * scatter(star) ** 2));
    this.centre = [x, y].map((along) => along.reduce((sum, value) => sum + value, 0) / along.length);
  }

  step(heat: number): void {
    const { vx, vy, free, length, pullFrom, pullTo, gravity, group } = this;
    const { x, y, from, to } = this.field;
    for (let tie = 0; tie < from.length; tie++) {
      const a = from[tie];
      const b = to[tie];
      const dx = x[b] + vx[b] * free[b] - x[a] - vx[a] * free[a];
      const dy = y[b] + vy[b] * free[b] - y[a] - vy[a] * free[a];
      const stretch = heat * (1 - length[tie] / Math.sqrt(dx * dx + dy * dy + 1e-6));
      vx[a] += dx * stretch * pullFrom[tie];
      vy[a] += dy * stretch * pullFrom[tie];
      vx[b] -= dx * stretch * pullTo[tie];
      vy[b] -= dy * stretch * pullTo[tie];
    }
    this.repulsion.push(vx, vy, heat);
    const [centreX, centreY] = this.centre;
    const cohesion = clamp(x.length / 1500, 0.04, 0.13); // a small sky needs the room for its labels
    const sums = this.sums.fill(0);
    for (let star = 0; star < x.length; star++) {
      sums[3 * group[star]] += x[star];
      sums[3 * group[star] + 1] += y[star];
      sums[3 * group[star] + 2]++;
    }
    for (let star = 0; star < x.length; star++) {
      const its = 3 * group[star];
      const inwardX = (sums[its] / sums[its + 2] - x[star]) * cohesion;
      const inwardY = (sums[its + 1] / sums[its + 2] - y[star]) * cohesion;
      const dx = vx[star] + heat * (inwardX + (centreX - x[star]) * gravity[star]);
      const dy = vy[star] + heat * (inwardY + (centreY - y[star]) * gravity[star] * FLATTENING);
      const kept = free[star] * Math.min(FRICTION, FASTEST / Math.sqrt(dx * dx + dy * dy));
      x[star] += vx[star] = dx * kept;
      y[star] += vy[star] = dy * kept;
    }
  }
}
