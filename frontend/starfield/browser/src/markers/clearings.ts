// Finds room for figures between stars. All measures are pixels, with y downwards.
import { type Point, clamp } from "../sky";

export interface Area extends Point {
  width: number;
  height: number;
}

const CELL = 12;
const SIZES = [1, 0.8, 0.62];
const LABEL = { x: 64, y: 14 }; // kept clear on each side of a star

/** For each figure in turn, the nearest and largest place that covers no other. `covers` counts the stars near it. */
export function clearings(room: Area, stars: Point[], figures: Area[]): (Area & { covers: number })[] {
  const starsIn = counter(room, stars);
  const placed: (Area & { covers: number })[] = [];
  for (const home of figures) {
    let [best, least] = [{ ...home, covers: 1 }, Infinity];
    for (const size of SIZES) {
      const [width, height] = [home.width * size, home.height * size];
      for (let y = room.y; y + height <= room.y + room.height; y += CELL) {
        for (let x = room.x; x + width <= room.x + room.width; x += CELL) {
          const covers = starsIn(x - LABEL.x, y - LABEL.y, x + width + LABEL.x, y + height + LABEL.y);
          const away = Math.hypot(x + (width - home.width) / 2 - home.x, y + (height - home.height) / 2 - home.y);
          const cost = 3000 * covers + 1200 * (1 - size) + away;
          const area = { x, y, width, height, covers };
          if (cost < least && !placed.some((other) => overlap(area, other))) [best, least] = [area, cost];
        }
      }
    }
    placed.push(best);
  }
  return placed;
}

const overlap = (a: Area, b: Area) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Counts the stars in any box at once, from a table of running sums. */
function counter(room: Area, stars: Point[]) {
  const [columns, rows] = [room.x + room.width, room.y + room.height].map((side) => Math.ceil(side / CELL) + 2);
  const cell = (x: number, y: number) =>
    clamp(Math.round(y / CELL), 0, rows - 1) * columns + clamp(Math.round(x / CELL), 0, columns - 1);
  const sums = new Int32Array(columns * rows);
  for (const { x, y } of stars) sums[cell(x, y)]++;
  for (let at = 0; at < sums.length; at++) if (at % columns) sums[at] += sums[at - 1];
  for (let at = columns; at < sums.length; at++) sums[at] += sums[at - columns];
  return (left: number, top: number, right: number, bottom: number) =>
    sums[cell(right, bottom)] - sums[cell(left, bottom)] - sums[cell(right, top)] + sums[cell(left, top)];
}
