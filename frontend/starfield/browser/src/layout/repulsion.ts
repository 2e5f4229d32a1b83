// Barnes-Hut in flat arrays. The tree is walked once for each leaf, not for each star.

const LEAF = 10;
const OPENING = 0.85;
const CHARGE = 46;
const CLEARANCE = 17;

export class Repulsion {
  private order: Uint32Array;
  // Cells are in depth-first order, and `after` is the first that is not inside this one.
  private start: Uint32Array;
  private end: Uint32Array;
  private after: Uint32Array;
  private centreX: Float64Array;
  private centreY: Float64Array;
  private size: Float64Array;
  private cells = 0;

  constructor(
    private x: Float64Array,
    private y: Float64Array,
    private free: Uint8Array,
  ) {
    this.order = Uint32Array.from(x, (_, star) => star);
    [this.start, this.end, this.after] = [0, 0, 0].map(() => new Uint32Array(2 * x.length));
    [this.centreX, this.centreY, this.size] = [0, 0, 0].map(() => new Float64Array(2 * x.length));
  }

  /** Adds repulsion, scaled by `heat`, and collision to the free stars' velocities. */
  push(vx: Float64Array, vy: Float64Array, heat: number): void {
    const { x, free, order, start, end, after, centreX, centreY, size } = this;
    this.cells = 0;
    this.split(0, x.length);
    const { cells } = this;
    const charge = CHARGE * heat;
    for (let leaf = 0; leaf < cells; leaf++) {
      if (after[leaf] !== leaf + 1) continue;
      const first = start[leaf];
      const last = end[leaf];
      let moving = 0;
      for (let at = first; at < last; at++) moving |= free[order[at]];
      if (!moving) continue;
      let farX = 0;
      let farY = 0;
      for (let cell = 0; cell < cells;) {
        const dx = centreX[leaf] - centreX[cell];
        const dy = centreY[leaf] - centreY[cell];
        const squared = dx * dx + dy * dy;
        const reach = (size[cell] + size[leaf]) * OPENING + CLEARANCE;
        if (squared > reach * reach) {
          const force = ((end[cell] - start[cell]) * charge) / squared;
          farX += dx * force;
          farY += dy * force;
          cell = after[cell];
          continue;
        }
        if (after[cell] === cell + 1) this.pushApart(first, last, cell, vx, vy, charge);
        cell++;
      }
      for (let at = first; at < last; at++) {
        vx[order[at]] += farX;
        vy[order[at]] += farY;
      }
    }
  }

  private pushApart(first: number, last: number, cell: number, vx: Float64Array, vy: Float64Array, charge: number) {
    const { x, y, order } = this;
    const from = this.start[cell];
    const to = this.end[cell];
    for (let at = first; at < last; at++) {
      const star = order[at];
      let sumX = 0;
      let sumY = 0;
      for (let other = from; other < to; other++) {
        const dx = x[star] - x[order[other]];
        const dy = y[star] - y[order[other]];
        const squared = dx * dx + dy * dy;
        let force = charge / (squared + 16);
        if (squared < CLEARANCE * CLEARANCE) force += 0.3 * (CLEARANCE / Math.sqrt(squared + 1e-6) - 1);
        sumX += dx * force;
        sumY += dy * force;
      }
      vx[star] += sumX;
      vy[star] += sumY;
    }
  }

  private split(first: number, last: number): void {
    const { x, y, order } = this;
    const cell = this.cells++;
    let sumX = 0;
    let sumY = 0;
    let left = Infinity;
    let right = -Infinity;
    let bottom = Infinity;
    let top = -Infinity;
    for (let at = first; at < last; at++) {
      const px = x[order[at]];
      const py = y[order[at]];
      sumX += px;
      sumY += py;
      if (px < left) left = px;
      if (px > right) right = px;
      if (py < bottom) bottom = py;
      if (py > top) top = py;
    }
    this.start[cell] = first;
    this.end[cell] = last;
    this.centreX[cell] = sumX / (last - first);
    this.centreY[cell] = sumY / (last - first);
    this.size[cell] = Math.max(right - left, top - bottom);
    if (last - first > LEAF) {
      const wide = right - left > top - bottom;
      const along = wide ? x : y;
      const cut = wide ? this.centreX[cell] : this.centreY[cell];
      let middle = first;
      for (let at = first; at < last; at++) {
        const star = order[at];
        if (along[star] < cut) {
          order[at] = order[middle];
          order[middle++] = star;
        }
      }
      if (middle === first || middle === last) middle = (first + last) >> 1; // all in one spot
      this.split(first, middle);
      this.split(middle, last);
    }
    this.after[cell] = this.cells;
  }
}
