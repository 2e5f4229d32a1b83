// The Atlas's graph: one document and its provable edges, which the page holds as JSON.
import { MultiDirectedGraph } from "graphology";
import { Chart } from "../chart/chart";
import { watchGestures } from "../chart/gestures";
import { arrange } from "../layout/arrange";
import type { Line, Sky, Star } from "../sky";

interface Given {
  focus: string;
  stars: Pick<Star, "id" | "title" | "type" | "canon">[];
  lines: (Line & { from: string; to: string })[];
}

// The starfield packs its stars. These few need room for their names, and for the words on a line.
const SPREAD = 3;

async function draw(element: HTMLElement, { focus, stars, lines }: Given): Promise<void> {
  const sky: Sky = new MultiDirectedGraph();
  for (const star of stars) sky.addNode(star.id, { ...star, pinned: star.id === focus, x: NaN, y: NaN });
  for (const { from, to, ...line } of lines) sky.addEdge(from, to, line);
  await arrange(sky, {
    worker: element.dataset.worker!,
    free: new Set(sky.mapNodes((_, star) => star)),
    put: (star, { x, y }) => Object.assign(star, { x: x * SPREAD, y: y * SPREAD }),
  });
  const chart = new Chart(element, sky);
  chart.insets = () => ({ top: 20, right: 0, bottom: 20 });
  chart.mark({ selected: focus });
  chart.fit(false);
  watchGestures(chart, {
    tap(star) {
      if (star && star.id !== focus) location.assign(`${element.dataset.page}?${new URLSearchParams({ focus: star.id })}`);
    },
  });
}

const element = document.getElementById("chart")!;
draw(element, JSON.parse(document.getElementById("sky")!.textContent!)).then(
  () => (element.dataset.drawn = ""),
  () => {
    const textContent = "This browser cannot draw the graph. Every edge is in the list.";
    element.removeAttribute("role");
    element.replaceChildren(Object.assign(document.createElement("p"), { className: "quiet", textContent }));
  },
);
