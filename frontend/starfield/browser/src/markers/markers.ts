// The server draws the markers, as SVG over the chart. This keeps them out of the way, and puts them in pictures.
import type { Chart } from "../chart/chart";

const PAINTS = ["fill", "stroke", "stop-color"];

export class Markers {
  constructor(
    private element: HTMLElement,
    private chart: Pick<Chart, "sigma" | "fitted" | "element">,
  ) {
    chart.sigma.on("afterRender", () => element.classList.toggle("away", !chart.fitted));
  }

  /** Draws them as they are on the screen. */
  async drawing(): Promise<(pen: CanvasRenderingContext2D) => void> {
    const origin = this.chart.element.getBoundingClientRect();
    const figures = [...this.element.querySelectorAll("svg")];
    const images = await Promise.all(figures.map(imageOf));
    return (pen) => {
      pen.save();
      pen.globalAlpha = +getComputedStyle(this.element).opacity;
      figures.forEach((figure, at) => {
        const { left, top, width, height } = figure.getBoundingClientRect();
        pen.drawImage(images[at], left - origin.left, top - origin.top, width, height);
      });
      pen.restore();
    };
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
