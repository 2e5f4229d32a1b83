// What the chart draws and the layout arranges. Neither knows where it comes from.
import type { MultiDirectedGraph } from "graphology";

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are NaN until it has a place. */
export interface Star extends Point {
  id: string;
  title: string;
  /** Its colour is the custom property `--type-<type>`. */
  type: string;
  pinned: boolean;
  canon: boolean;
}

export interface Line {
  label: string;
  dotted?: boolean;
}

/** Each star is the attributes of the node that has its id. */
export type Sky<S extends Star = Star> = MultiDirectedGraph<S, Line>;

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** From 0 to 1, evenly scattered, and the same every time. */
export function scatter(n: number): number {
  n = Math.imul(n ^ (n >>> 16) ^ 0x9e3779b9, 0x21f0aaad);
  n = Math.imul(n ^ (n >>> 15), 0x735a2d97);
  return ((n ^ (n >>> 15)) >>> 0) / 2 ** 32;
}

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function boxAround(points: Point[]): Box {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { x, y } of points.length ? points : [{ x: 0, y: 0 }]) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.bottom = Math.min(box.bottom, y);
    box.top = Math.max(box.top, y);
  }
  return box;
}
