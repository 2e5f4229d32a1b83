// The sky as the chart needs it: stars in order of brightness, and which of them are shown and lit.
import { type Point, type Sky, type Star, clamp } from "../sky";

/** In CSS pixels. `x` and `y` are where the sky's origin is, and `scale` is the pixels in one of its units. */
export interface View extends Point {
  width: number;
  height: number;
  scale: number;
}

export const project = (view: View, { x, y }: Point): Point => ({
  x: view.x + x * view.scale,
  y: view.y - y * view.scale,
});

/** Stars grow more slowly than the distances between them. */
export const magnification = (scale: number) => clamp(1.15 * scale ** 0.56, 0.16, 2.1);

export class Scene<S extends Star = Star> {
  stars: S[] = [];
  index = new Map<string, number>();
  radius = new Float32Array();
  lines: { id: string; from: number; to: number; dotted: boolean }[] = [];
  shown = new Uint8Array();
  lit = new Uint8Array();
  /** The star whose connections stand out, or -1. */
  focus = -1;

  constructor(readonly sky: Sky<S>) {}

  read(): void {
    const { sky } = this;
    const sized = sky.mapNodes((id, star) => {
      const radius = Math.min(2.3 + 0.85 * Math.sqrt(sky.degree(id)), 10);
      return { star, radius: radius + 2.4 * +star.pinned + 0.6 * +star.canon };
    });
    sized.sort((a, b) => b.radius - a.radius);
    this.stars = sized.map(({ star }) => star);
    this.radius = Float32Array.from(sized, ({ radius }) => radius);
    const index = (this.index = new Map(this.stars.map((star, at) => [star.id, at])));
    this.lines = sky.mapEdges((id, { dotted = false }, from, to) => {
      return { id, from: index.get(from)!, to: index.get(to)!, dotted };
    });
  }

  filter(keep: (star: S) => boolean): void {
    this.shown = new Uint8Array(this.stars.length);
    this.stars.forEach((star, at) => (this.shown[at] = +(!Number.isNaN(star.x) && keep(star))));
  }

  light(focus: string | undefined, ids: Iterable<string>): void {
    this.focus = this.index.get(focus!) ?? -1;
    this.lit = new Uint8Array(this.stars.length);
    for (const id of ids) if (this.index.has(id)) this.lit[this.index.get(id)!] = 1;
  }

  get visible(): S[] {
    return this.stars.filter((_, at) => this.shown[at]);
  }

  /** The star whose edge is nearest to a spot on the screen, within `reach`. */
  starAt(view: View, spot: Point, reach: number): S | undefined {
    const grown = magnification(view.scale);
    let found;
    this.stars.forEach((star, at) => {
      const [dx, dy] = [view.x + star.x * view.scale - spot.x, view.y - star.y * view.scale - spot.y];
      const gap = Math.sqrt(dx * dx + dy * dy) - this.radius[at] * grown;
      if (this.shown[at] && gap < reach) [found, reach] = [star, gap];
    });
    return found;
  }

  lineAt(view: View, spot: Point, reach: number): string | undefined {
    let found;
    for (const { id, from, to } of this.lines) {
      if (!this.shown[from] || !this.shown[to]) continue;
      const [a, b] = [project(view, this.stars[from]), project(view, this.stars[to])];
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const along = clamp(((spot.x - a.x) * dx + (spot.y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
      const gap = Math.hypot(a.x + along * dx - spot.x, a.y + along * dy - spot.y);
      if (gap < reach) [found, reach] = [id, gap];
    }
    return found;
  }
}
