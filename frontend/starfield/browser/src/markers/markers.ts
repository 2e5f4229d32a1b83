// The server draws the markers, as SVG. This hangs them in the sky where it is empty, and puts them in pictures.
import type { Chart } from "../chart/chart";
import { type View, project } from "../chart/scene";
import { type Star, clamp } from "../sky";
import { clearings } from "./clearings";

const PAINTS = ["fill", "stroke", "stop-color"];
const STILL_MS = 250;

export class Markers<S extends Star> {
  private figures: SVGSVGElement[];
  /** The view that they were placed in, and the stars that it showed. */
  private placed?: { view: View; sky: string };
  private timer = 0;

  constructor(
    private element: HTMLElement,
    private chart: Chart<S>,
  ) {
    this.figures = [...element.querySelectorAll("svg")];
    if (!this.figures.length) return;
    chart.sigma.on("afterRender", () => {
      this.follow();
      clearTimeout(this.timer);
      if (chart.fitted || !this.placed) this.timer = setTimeout(() => this.place(), STILL_MS);
    });
  }

  /** Draws them as they are on the screen. */
  async drawing(): Promise<(pen: CanvasRenderingContext2D) => void> {
    const images = await Promise.all(this.figures.map(imageOf));
    return (pen) => {
      this.figures.forEach((figure, at) => {
        const { x, y, width, height } = this.areaOf(figure);
        pen.globalAlpha = +this.element.style.opacity * +figure.style.opacity;
        pen.drawImage(images[at], x, y, width, height);
      });
      pen.globalAlpha = 1;
    };
  }

  private place(): void {
    const { view, scene } = this.chart;
    const stars = scene.stars.filter(({ x }) => !Number.isNaN(x)).map((star) => project(view, star));
    const sky = JSON.stringify([view, stars.length]);
    if (sky === this.placed?.sky || !this.element.offsetWidth) return;
    for (const each of [this.element, ...this.figures]) each.style.cssText = "";
    const room = this.areaOf(this.element.firstElementChild!);
    const largestFirst = [...this.figures].sort((a, b) => b.clientHeight - a.clientHeight);
    const homes = largestFirst.map((figure) => this.areaOf(figure));
    clearings(room, stars, homes).forEach(({ x, y, width, covers }, at) => {
      const inset = `${y - room.y}px auto auto ${x - room.x}px`;
      Object.assign(largestFirst[at].style, { inset, width: `${width}px`, opacity: covers ? 0.5 : 1 });
    });
    this.placed = { view, sky };
    this.follow();
  }

  /** They move with the stars, and fade as the camera comes close. */
  private follow(): void {
    if (!this.placed) return;
    const [then, now] = [this.placed.view, this.chart.view];
    const grown = now.scale / then.scale;
    this.element.style.transform = `translate(${now.x - then.x * grown}px, ${now.y - then.y * grown}px) scale(${grown})`;
    this.element.style.opacity = `${clamp(2 - grown / 2, 0, 1)}`;
    this.element.style.visibility = grown < 4 ? "visible" : "hidden";
  }

  private areaOf(part: Element) {
    const [origin, { x, y, width, height }] = [this.chart.element, part].map((each) => each.getBoundingClientRect());
    return { x: x - origin.x, y: y - origin.y, width, height };
  }
}

/** An image has no stylesheet, so each shape takes its colours along. */
async function imageOf(figure: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  figure.querySelectorAll("*").forEach((shape, at) => {
    const style = getComputedStyle(shape);
    for (const name of PAINTS) copies[at].setAttribute(name, style.getPropertyValue(name));
  });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
