// Puts a few new stars into the nearest gaps beside their neighbours.
import { type Point, scatter } from "../sky";
import { type Field, GOLDEN_ANGLE, neighbours } from "./field";

const BESIDE = 26;
const ALONE = 75;

export function tuck(field: Field): void {
  const { x, y } = field;
  const near = neighbours(field);
  const cells = new Map<number, number[]>();
  const cellOf = (px: number, py: number) => Math.floor(px / ALONE) * 2 ** 20 + Math.floor(py / ALONE);
  const isPlaced = (star: number) => !Number.isNaN(x[star]);
  const occupy = (star: number) => {
    const cell = cellOf(x[star], y[star]);
    cells.get(cell)?.push(star) ?? cells.set(cell, [star]);
  };
  const distance = (star: number, to: Point) => Math.hypot(x[star] - to.x, y[star] - to.y);
  const isClear = (spot: Point, room: number) =>
    [-ALONE, 0, ALONE].every((dx) =>
      [-ALONE, 0, ALONE].every((dy) =>
        (cells.get(cellOf(spot.x + dx, spot.y + dy)) ?? []).every((star) => distance(star, spot) >= room),
      ),
    );
  const middleOf = (stars: number[]): Point => ({
    x: stars.reduce((sum, star) => sum + x[star], 0) / stars.length,
    y: stars.reduce((sum, star) => sum + y[star], 0) / stars.length,
  });

  const placed = [...x.keys()].filter(isPlaced);
  const waiting = [...x.keys()].filter((star) => !isPlaced(star));
  placed.forEach(occupy);
  while (waiting.length) {
    const next = waiting.findIndex((star) => near[star].some(([other]) => isPlaced(other)));
    const [star] = waiting.splice(Math.max(next, 0), 1);
    const ties = near[star].filter(([other]) => isPlaced(other));
    const strongest = ties.reduce((most, [, weight]) => Math.max(most, weight), 0);
    const closest = ties.filter(([, weight]) => weight === strongest).map(([other]) => other);
    let centre = middleOf(ties.length ? closest : placed);
    // The middle of distant neighbours is near none of them.
    const [anchor] = closest.sort((a, b) => distance(a, centre) - distance(b, centre));
    if (ties.length && distance(anchor, centre) > ALONE) centre = middleOf([anchor]);
    const room = (ties.length ? BESIDE : ALONE) * (0.8 + 0.2 * scatter(star));
    for (let turn = 0; !isPlaced(star); turn++) {
      const [radius, angle] = [0.4 * room * Math.sqrt(turn), turn * GOLDEN_ANGLE + 7 * scatter(~star)];
      const spot = { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
      if (isClear(spot, room)) [x[star], y[star]] = [spot.x, spot.y];
    }
    occupy(star);
  }
}
