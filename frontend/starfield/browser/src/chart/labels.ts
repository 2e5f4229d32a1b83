// Names for the brightest stars in view that there is room for. The browser sets the type, so every script is shaped.
import { type Point, clamp } from "../sky";
import type { Palette } from "./palette";
import { type Scene, type View, magnification, project } from "./scene";

const PIXELS_EACH = 15_000;
const TRIES = 500;
const HEIGHT = 16;
const graphemes = new Intl.Segmenter();

interface Patch extends Point {
  halfWidth: number;
  halfHeight: number;
}

function shortened(text: string, most: number): string {
  const line = text.replace(/\s+/g, " ");
  if (line.length <= most) return line;
  return `${line.slice(0, graphemes.segment(line).containing(most - 1)!.index).trimEnd()}…`;
}

const overlap = (a: Patch, b: Patch) =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** With `dimmed`, the lit stars come first, then the connections of the one in focus, and then the rest, faintly. */
export function drawLabels(pen: CanvasRenderingContext2D, scene: Scene, view: View, palette: Palette, dimmed: boolean) {
  const grown = magnification(view.scale);
  const focus = scene.stars[scene.focus];
  const taken: Patch[] = [];
  const isFree = (patch: Patch) =>
    Math.abs(patch.x - view.width / 2) + patch.halfWidth < view.width / 2 &&
    !taken.some((other) => overlap(patch, other));
  const measure = (text: string) => ({ halfWidth: pen.measureText(text).width / 2 + 4, halfHeight: HEIGHT / 2 });
  const write = (text: string, patch: Patch, colour: string, alpha: number) => {
    Object.assign(pen, { globalAlpha: 0.7 * alpha, strokeStyle: palette.bg }).strokeText(text, patch.x, patch.y);
    Object.assign(pen, { globalAlpha: alpha, fillStyle: colour }).fillText(text, patch.x, patch.y);
    taken.push(patch);
  };

  function nameStars(isWanted: (at: number) => boolean, alpha: number): void {
    const inView: (Patch & { at: number })[] = [];
    for (let next = -1; next < scene.stars.length && inView.length < TRIES; next++) {
      const at = next < 0 ? scene.focus : next;
      if (!scene.shown[at] || next === scene.focus || !isWanted(at)) continue;
      const { x, y } = project(view, scene.stars[at]);
      if (x < 0 || y < 0 || x > view.width || y > view.height) continue;
      const half = scene.radius[at] * grown * (scene.stars[at].canon ? 1.9 : 1.1) + 2;
      inView.push({ at, x, y, halfWidth: half, halfHeight: half });
    }
    const isSparse = inView.length < 80;
    if (!isSparse && alpha < 1) return;
    taken.push(...inView.slice(0, 30));
    // From afar, few names and well apart: the shape of the sky matters more.
    const pixelsEach = PIXELS_EACH / (isSparse ? 2 : clamp(0.55 * view.scale, 0.2, 1.3));
    const named: Point[] = [];
    for (const star of inView) {
      const { at, x, y, halfWidth: half } = star;
      if (named.length > Math.max(8, (view.width * view.height) / pixelsEach)) break;
      if (!isSparse && named.some((other) => distance(other, star) < 0.35 * Math.sqrt(pixelsEach))) continue;
      const [isFocus, isBright] = [at === scene.focus, scene.radius[at] > 4.4 || !!scene.lit[at]];
      pen.font = `${isFocus ? "600 14px" : isBright ? "520 12.5px" : "420 11.5px"} ${palette.sans}`;
      const text = shortened(scene.stars[at].title, isFocus || view.scale > 2.5 ? 42 : 26);
      const size = measure(text);
      const [dx, dy] = [half + size.halfWidth + 0.5, half + size.halfHeight + 1];
      const sides = [
        [0, dy],
        [dx, 0],
        [-dx, 0],
        [0, -dy],
      ].map(([right, down]) => ({ x: x + right, y: y + down, ...size }));
      if (focus && !isFocus && scene.lit[at]) {
        // Away from its line.
        const centre = project(view, focus);
        const outward = (side: Point) =>
          ((side.x - x) * (x - centre.x) + (side.y - y) * (y - centre.y)) / distance(side, star);
        sides.sort((a, b) => outward(b) - outward(a));
      }
      const free = sides.filter(isFree);
      const mustShow = isBright || inView.length === TRIES;
      const clear = free.find((side) => !inView.some((other) => overlap(side, other)));
      const patch = clear ?? (mustShow ? free[0] : undefined) ?? (isFocus ? sides[0] : undefined);
      if (!patch) continue;
      write(text, patch, palette.text, alpha * (isBright ? 0.96 : 0.8));
      named.push(star);
    }
  }

  function nameLines(): void {
    pen.font = `italic 450 14px ${palette.serif}`;
    for (const edge of scene.sky.edges(focus.id).slice(0, 60)) {
      const text = shortened(scene.sky.getEdgeAttribute(edge, "label"), 28);
      const other = scene.index.get(scene.sky.opposite(focus.id, edge))!;
      if (!text || !scene.shown[other]) continue;
      const [a, b] = [project(view, focus), project(view, scene.stars[other])];
      const along = (part: number) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part, ...measure(text) });
      const patch = [0.55, 0.4, 0.7].map(along).find(isFree);
      if (patch) write(text, patch, palette.accent, 1);
    }
  }

  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 3 });
  nameStars((at) => !dimmed || !!scene.lit[at], 1);
  if (focus) nameLines();
  if (dimmed) nameStars((at) => !scene.lit[at], 0.55);
  pen.globalAlpha = 1;
}
