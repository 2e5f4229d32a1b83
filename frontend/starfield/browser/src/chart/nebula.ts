// A glow where stars are dense, tinted by their colours: a small picture that is stretched behind them.
import { boxAround, scatter } from "../sky";
import { type Palette, colourOf } from "./palette";
import type { Scene } from "./scene";

export const SIDE = 256;

function clouds(seed: number, coarsest: number, octaves: number): Float32Array {
  const ease = (t: number) => t * t * (3 - 2 * t);
  const cloud = new Float32Array(SIDE * SIDE);
  for (let octave = 0; octave < octaves; octave++) {
    const period = SIDE / coarsest / 1.9 ** octave;
    const corner = (column: number, row: number) => scatter(column + 1009 * row + 1000003 * (seed + octave));
    // Each octave is turned another way, or its grid would show.
    const [cos, sin] = [Math.cos(1 + 2 * octave) / period, Math.sin(1 + 2 * octave) / period];
    for (let at = 0; at < cloud.length; at++) {
      const x = 400 + (at % SIDE) * cos - Math.floor(at / SIDE) * sin;
      const y = 400 + (at % SIDE) * sin + Math.floor(at / SIDE) * cos;
      const u = ease(x % 1);
      const below = corner(x | 0, y | 0) * (1 - u) + corner((x | 0) + 1, y | 0) * u;
      const above = corner(x | 0, (y | 0) + 1) * (1 - u) + corner((x | 0) + 1, (y | 0) + 1) * u;
      cloud[at] += (below + (above - below) * ease(y % 1) - 0.5) * 0.7 ** octave;
    }
  }
  return cloud;
}

const [WISPS, HUES] = [clouds(0, 9, 5), clouds(7, 5, 2)];

/** Box blurs of four channels, each pass turning the picture over its diagonal. */
function blurred(source: Float32Array, radius: number): Float32Array {
  let [from, to] = [source.slice(), new Float32Array(source.length)];
  for (let pass = 0; pass < 4; pass++, [from, to] = [to, from]) {
    for (let line = 0; line < 4 * SIDE; line++) {
      const start = (line >> 2) * 4 * SIDE + (line & 3);
      let sum = 0;
      for (let at = -radius; at < SIDE; at++) {
        if (at + radius < SIDE) sum += from[start + 4 * (at + radius)];
        if (at > radius) sum -= from[start + 4 * (at - radius - 1)];
        if (at >= 0) to[at * 4 * SIDE + line] = sum / (2 * radius + 1);
      }
    }
  }
  return from;
}

/** `frame` is the left, bottom and side of the square that the pixels cover. Their colours are premultiplied. */
export function nebulaOf(scene: Scene, { types }: Palette): { pixels: Uint8Array; frame: number[] } {
  const placed = scene.stars.filter((star) => !Number.isNaN(star.x));
  const { left, right, bottom, top } = boxAround(placed);
  const side = 1.3 * Math.max(right - left, top - bottom) + 420;
  const [x0, y0, cell] = [(left + right - side) / 2, (bottom + top - side) / 2, side / SIDE];
  const light = new Float32Array(4 * SIDE * SIDE);
  for (const star of scene.visible) {
    const at = 4 * (Math.floor((star.y - y0) / cell) * SIDE + Math.floor((star.x - x0) / cell));
    types[colourOf(star.type)].forEach((part, channel) => (light[at + channel] += part));
    light[at + 3]++;
  }
  const radius = Math.max(2, Math.round(30 / cell));
  const [near, far] = [blurred(light, radius), blurred(light, 2 * radius + 5)];
  const [violet, teal, rose] = [types[2], types[3], types[4]];
  const pixels = new Uint8Array(light.length);
  for (let pixel = 0, at = 0; at < light.length; pixel++, at += 4) {
    const mass = near[at + 3] + 1.4 * far[at + 3];
    if (mass < 1e-6) continue;
    const density = (mass * 1000) / cell ** 2;
    const alpha = 1 - Math.exp(-(density ** 0.9) * Math.exp(1.7 * WISPS[pixel]) * 0.75);
    const hue = Math.tanh(3.5 * HUES[pixel]);
    for (let channel = 0; channel < 3; channel++) {
      const own = (near[at + channel] + 1.4 * far[at + channel]) / mass;
      const drift = violet[channel] + ((hue > 0 ? teal : rose)[channel] - violet[channel]) * Math.abs(hue) * 0.85;
      pixels[at + channel] = 255 * alpha * (0.5 * own + 0.5 * drift);
    }
    pixels[at + 3] = 255 * alpha;
  }
  return { pixels, frame: [x0, y0, side] };
}
