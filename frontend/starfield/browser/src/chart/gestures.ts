// What a mouse or a finger does to stars. Sigma itself pans and zooms.
import type { SigmaStageEventPayload } from "sigma/types";
import type { Point, Star } from "../sky";
import type { Chart } from "./chart";

export interface Gestures<S extends Star> {
  /** A click or a tap, on a star or on none. */
  tap(star: S | undefined, spot: Point): void;
  /** Without it, dragging a star pans the sky. */
  drag?(star: S, place: Point, spot: Point): void;
  drop?(star: S, onto: S | undefined): void;
  /** The pointer has moved with no button down. */
  point?(spot: Point): void;
}

export function watchGestures<S extends Star>(chart: Chart<S>, on: Gestures<S>): void {
  const { sigma, scene } = chart;
  let held: { from: Point; star?: S; moved: boolean } | undefined;
  let hovered: S | undefined;
  const isTouch = ({ event }: SigmaStageEventPayload) => "touches" in event.original;
  const fingers = ({ event: { original } }: SigmaStageEventPayload) =>
    "touches" in original ? original.touches.length : 0;
  const under = (payload: SigmaStageEventPayload) => scene.starAt(chart.view, payload.event, isTouch(payload) ? 18 : 7);
  const hover = (star?: S) => {
    if (star === hovered) return;
    chart.element.classList.toggle("over-star", !!(hovered = star));
    chart.mark({ hovered: star?.id });
  };

  const down = (payload: SigmaStageEventPayload) => {
    const { original } = payload.event;
    if (fingers(payload) > 1 || ("button" in original && original.button)) return release(undefined);
    // From afar there is a star under every spot, and a drag is meant for the sky.
    const grips = chart.view.scale > (isTouch(payload) ? 0.7 : 0.3) && on.drag;
    held = { from: payload.event, star: grips ? under(payload) : undefined, moved: false };
  };
  const release = (onto: S | undefined) => {
    if (held?.star && held.moved) on.drop?.(held.star, onto);
    held = undefined;
  };
  const up = (payload: SigmaStageEventPayload) => {
    if (held && !held.moved) on.tap(under(payload), payload.event);
    release(under(payload));
  };
  sigma.on("downStage", down).on("downNode", down).on("upStage", up).on("upNode", up);
  sigma.on("leaveStage", () => hover());
  sigma.on("moveBody", (payload) => {
    const { x, y, original } = payload.event;
    if (!held) {
      if (isTouch(payload) || original.target !== sigma.getMouseLayer()) return;
      hover(under(payload));
      return on.point?.({ x, y });
    }
    held.moved ||= Math.hypot(x - held.from.x, y - held.from.y) > (isTouch(payload) ? 10 : 4);
    if (!held.star) return;
    payload.preventSigmaDefault();
    if (held.moved) on.drag?.(held.star, sigma.viewportToGraph({ x, y }), { x, y });
  });
}
