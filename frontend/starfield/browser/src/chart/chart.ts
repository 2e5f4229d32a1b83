// Shows a sky in an element. It fetches and stores nothing, so any source of stars can use it.
import { MultiDirectedGraph } from "graphology";
import Sigma from "sigma";
import { extremityArrow, layerPlain, pathLine } from "sigma/rendering";
import { type Point, type Sky, type Star, boxAround, clamp } from "../sky";
import { drawLabels } from "./labels";
import { Painter, type Part } from "./painter";
import { type Palette, paletteOf } from "./palette";
import { Scene, type View, magnification, project } from "./scene";

const UNIT = 1000; // of the sky, across the shorter side of the screen when the camera's ratio is 1
const ARROWS = 150;
const PICTURE_SIDE = 4000;
const RIPPLE_MS = 2200;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Pixels at each edge that the page covers with something else. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
}

/** The constructor throws where there is no WebGL 2. */
export class Chart<S extends Star = Star> {
  readonly scene: Scene<S>;
  readonly sigma: Sigma;
  insets: () => Insets = () => ({ top: 0, right: 0, bottom: 0 });
  /** Whether the camera is where `fit` left it. */
  fitted = true;
  /** The star in focus and its neighbours, whose arrows sigma draws. The painter draws the rest of the sky. */
  private foreground = new MultiDirectedGraph();
  private painter!: Painter;
  private palette: Palette;
  private overlay: CanvasRenderingContext2D;
  private keep: (star: S) => boolean = () => true;
  private marks: { selected?: string; hovered?: string; matches?: Set<string>; thread?: Point } = {};
  private dimming = { from: 0, to: 0, since: 0 };
  private ripples: { star: S; since: number }[] = [];
  private nebulaTimer = 0;

  constructor(
    readonly element: HTMLElement,
    readonly sky: Sky<S>,
  ) {
    this.scene = new Scene(sky);
    this.palette = paletteOf(element);
    this.sigma = new Sigma(this.foreground, element, {
      primitives: {
        edges: {
          paths: [pathLine()],
          extremities: [extremityArrow({ lengthRatio: 9, widthRatio: 7 })],
          layers: [layerPlain()],
        },
      },
      styles: {
        nodes: { size: { attribute: "size" }, opacity: 0, depth: "nodes" },
        edges: { size: 0.8, color: { attribute: "color" }, opacity: 0.65, head: "arrow", depth: "edges" },
      },
      settings: {
        allowInvalidContainer: true,
        enableCameraRotation: false,
        enableCameraMouseRotation: false,
        itemSizesReference: "screen",
        zoomToSizeRatioFunction: (ratio) => 1 / magnification(this.span / ratio),
        minCameraRatio: 0.06,
        maxCameraRatio: 4000,
        minEdgeThickness: 1.2,
        renderLabels: false,
        stagePadding: 0,
        zoomingRatio: 1.45,
      },
    });
    this.sigma.setCustomBBox({ x: [-UNIT / 2, UNIT / 2], y: [-UNIT / 2, UNIT / 2] });
    this.sigma.addCustomLayerProgram("sky", "edges", (gl) => {
      const painter = (this.painter = new Painter(gl, this.scene));
      return {
        render: ({ pixelRatio }) => {
          const { dimmed } = this;
          painter.paint(this.view, pixelRatio, this.palette, dimmed);
          if (dimmed !== this.dimming.to || this.ripples.length) this.sigma.scheduleRender();
        },
        kill() {},
      };
    });
    this.overlay = this.sigma.createCanvas("labels", { style: { pointerEvents: "none" } }).getContext("2d")!;
    this.sigma.resize(true); // which sizes the new canvas
    this.sigma.on("afterRender", () => this.annotate());
    for (const event of ["wheelStage", "wheelNode", "downStage", "downNode"] as const) {
      this.sigma.on(event, () => (this.fitted = false));
    }
    this.followPage();
    this.update();
  }

  /** Call it when stars or lines have come, gone or changed. */
  update(): void {
    this.scene.read();
    this.painter.stale.add("lines");
    this.filter();
  }

  /** Call it with no argument when stars have moved. */
  filter(keep: (star: S) => boolean = this.keep): void {
    this.scene.filter((this.keep = keep));
    this.mark({});
    // The nebula is slow to make, so it trails behind.
    const delay = this.scene.stars.length < 2000 ? 60 : 400;
    this.nebulaTimer ||= setTimeout(() => ((this.nebulaTimer = 0), this.redraw("nebula")), delay);
  }

  /** `thread` is the loose end of a line from the selected star, on the screen. */
  mark(changes: typeof this.marks): void {
    const { scene, sky, foreground } = this;
    const { selected, hovered, matches, thread } = Object.assign(this.marks, changes);
    const isShown = (id?: string) => scene.shown[scene.index.get(id!)!];
    const focus = [hovered, matches ? undefined : selected].find(isShown);
    scene.light(focus, focus ? [focus, ...sky.neighbors(focus)] : (matches ?? []));
    const to = +(!thread && !!(focus ?? matches));
    if (to !== this.dimming.to) this.dimming = { from: this.dimmed, to, since: performance.now() };

    foreground.clear();
    foreground.addNode("", { x: 0, y: 0, size: 1 }); // sigma draws no layer for an empty graph
    const edges = focus ? sky.edges(focus).filter((edge) => sky.extremities(edge).every(isShown)) : [];
    const solid = edges.filter((edge) => !sky.getEdgeAttribute(edge, "dotted"));
    for (const ends of solid.length > ARROWS ? [] : solid.map((edge) => sky.extremities(edge))) {
      for (const at of ends.map((id) => scene.index.get(id)!)) {
        const { id, x, y } = scene.stars[at];
        foreground.mergeNode(id, { x, y, size: scene.radius[at] * 1.8 + 2.5 });
      }
      foreground.addEdge(...ends, { color: this.palette.accent });
    }
    this.redraw("stars");
  }

  /** Draws the eye to stars that are new. */
  welcome(stars: S[]): void {
    if (!stillness.matches)
      this.ripples.push(...stars.slice(0, 30).map((star) => ({ star, since: performance.now() })));
    this.redraw();
  }

  get view(): View {
    const { x, y, ratio } = this.sigma.getCamera();
    const { width, height } = this.sigma.getDimensions();
    const scale = this.span / ratio;
    return { width, height, scale, x: width / 2 - (x - 0.5) * UNIT * scale, y: height / 2 + (y - 0.5) * UNIT * scale };
  }

  /** Where a star is, in pixels from the element's top left. */
  locate(id: string): Point {
    return project(this.view, this.sky.getNodeAttributes(id));
  }

  fit(glide = true): void {
    const { left, right, bottom, top } = boxAround(this.scene.visible);
    const scale = this.scaleFor(right - left, top - bottom);
    this.look({ x: (left + right) / 2, y: (bottom + top) / 2 }, Math.min(scale, 2), glide);
    this.fitted = true;
  }

  /** Brings a star to the middle, near enough to read its neighbours. */
  approach(id: string): void {
    const star = this.sky.getNodeAttributes(id);
    if (Number.isNaN(star.x)) return;
    const reaches = this.sky.mapNeighbors(id, (_, { x, y }) => Math.hypot(x - star.x, y - star.y) || 0);
    const reach = reaches.sort((a, b) => a - b)[Math.floor(reaches.length * 0.7)] ?? 0;
    this.look(star, clamp(this.scaleFor(2 * reach, 2 * reach), 0.6, 3.6), true);
  }

  /** Pans only if the star is out of sight. */
  reveal(id: string): void {
    const [{ x, y }, { width, height, scale }, { top, right, bottom }] = [this.locate(id), this.view, this.insets()];
    if (x < 0 || y < top || x > width - right - 40 || y > height - bottom)
      this.look(this.sky.getNodeAttributes(id), scale, true);
  }

  zoom(factor: number): void {
    this.fitted = false;
    this.move({ ratio: this.sigma.getCamera().ratio / factor }, 200);
  }

  /** By pixels. */
  pan(right: number, down: number): void {
    const [{ x, y }, pixel] = [this.sigma.getCamera(), 1 / this.view.scale / UNIT];
    this.fitted = false;
    this.move({ x: x + right * pixel, y: y - down * pixel }, 120);
  }

  /** What is on the screen, drawn again at up to three times its size. `adorn` draws under the labels, in pixels. */
  picture(adorn?: (pen: CanvasRenderingContext2D) => void): Promise<Blob | null> {
    const { view, palette } = this;
    const ratio = Math.min(3, PICTURE_SIDE / Math.max(view.width, view.height));
    const size = { width: Math.floor(view.width * ratio), height: Math.floor(view.height * ratio) };
    const [stars, whole] = [0, 0].map(() => Object.assign(document.createElement("canvas"), size));
    const gl = stars.getContext("webgl2", { antialias: false, alpha: false })!;
    new Painter(gl, this.scene).paint(view, ratio, palette, this.dimming.to);
    const pen = whole.getContext("2d")!;
    pen.drawImage(stars, 0, 0);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    pen.scale(ratio, ratio);
    adorn?.(pen);
    drawLabels(pen, this.scene, view, palette, !!this.dimming.to);
    return new Promise((resolve) => whole.toBlob(resolve));
  }

  private get span(): number {
    return Math.max(1, Math.min(this.element.offsetWidth, this.element.offsetHeight)) / UNIT;
  }

  private get dimmed(): number {
    const { from, to, since } = this.dimming;
    const part = stillness.matches ? 1 : (performance.now() - since) / 180;
    return part >= 1 ? to : from + (to - from) * part;
  }

  private scaleFor(across: number, up: number): number {
    const [{ width, height }, { top, right, bottom }] = [this.view, this.insets()];
    const margin = Math.min(160, width / 6);
    return Math.min(Math.max(80, width - right - margin) / across, Math.max(80, height - top - bottom - 50) / up);
  }

  private look({ x, y }: Point, scale: number, glide: boolean): void {
    const { top, right, bottom } = this.insets();
    const centre = { x: x + right / 2 / scale, y: y + (top - bottom) / 2 / scale };
    this.fitted = false;
    this.move({ x: 0.5 + centre.x / UNIT, y: 0.5 + centre.y / UNIT, ratio: this.span / scale }, glide ? 600 : 0);
  }

  private move(state: Partial<Point & { ratio: number }>, duration: number): void {
    const camera = this.sigma.getCamera();
    if (duration && !stillness.matches) void camera.animate(state, { duration, easing: "cubicInOut" });
    else camera.cancelAnimation().setState(state);
  }

  private redraw(...parts: Part[]): void {
    for (const part of parts) this.painter.stale.add(part);
    this.sigma.scheduleRender();
  }

  private followPage(): void {
    const restyle = () => {
      this.palette = paletteOf(this.element);
      this.mark({});
      this.redraw("nebula");
    };
    new MutationObserver(restyle).observe(document.documentElement, { attributeFilter: ["data-theme"] });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
    document.fonts.addEventListener("loadingdone", () => this.redraw());
    new ResizeObserver(() => {
      this.sigma.resize().scheduleRender();
      if (this.fitted) this.fit(false);
    }).observe(this.element);
    const pace = () => {
      const ms = stillness.matches ? 1 : 220;
      const inertiaRatio = stillness.matches ? 0 : 3;
      this.sigma.setSettings({ zoomDuration: ms, doubleClickZoomingDuration: ms, inertiaDuration: ms, inertiaRatio });
    };
    stillness.addEventListener("change", pace);
    pace();
  }

  private annotate(): void {
    const { overlay: pen, view, palette, scene, marks } = this;
    pen.canvas.width = view.width * devicePixelRatio;
    pen.canvas.height = view.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawLabels(pen, scene, view, palette, !!this.dimming.to);
    const circle = (star: Point, radius: number, alpha: number) => {
      const { x, y } = project(view, star);
      Object.assign(pen, { strokeStyle: palette.accent, lineWidth: 1.2, globalAlpha: alpha }).beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.stroke();
    };
    const now = performance.now();
    this.ripples = this.ripples.filter(({ since }) => now - since < RIPPLE_MS);
    for (const { star, since } of this.ripples) {
      const age = (now - since) / RIPPLE_MS;
      circle(star, 6 + 46 * Math.sqrt(age), 1 - age);
    }
    const selected = scene.index.get(marks.selected!)!;
    if (marks.thread && scene.shown[selected]) {
      const { x, y } = project(view, scene.stars[selected]);
      circle(scene.stars[selected], scene.radius[selected] * magnification(view.scale) + 7, 1);
      pen.setLineDash([5, 5]);
      pen.stroke(new Path2D(`M${x} ${y}L${marks.thread.x} ${marks.thread.y}`));
    }
  }
}
