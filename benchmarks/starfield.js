// Runs in the page: Starkeep's simulation beside d3-force's, on the sky that is on the screen.
import { forceCenter, forceCollide, forceLink, forceManyBody, forceSimulation } from "d3-force";
import { groupsOf } from "../frontend/starfield/browser/src/layout/constellations";
import { fieldOf } from "../frontend/starfield/browser/src/layout/field";
import { Simulation } from "../frontend/starfield/browser/src/layout/simulation";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Repulsion, links, collision and centre, with d3's own strengths and cooling. */
function d3(nodes, ties) {
  return forceSimulation(nodes)
    .force("charge", forceManyBody())
    .force("link", forceLink(ties.map(([source, target]) => ({ source, target }))))
    .force("collide", forceCollide(8.5))
    .force("centre", forceCenter())
    .stop();
}

function settle(simulation) {
  const steps = [];
  while (simulation.alpha() >= simulation.alphaMin()) steps.push(timed(() => simulation.tick()));
  return steps;
}

window.compare = () => {
  const { stars, lines } = document.getElementById("sky-root").chart.scene;
  const ties = lines.map(({ from, to }) => [from, to, 1]);
  // Both take their steps in turn, from the same places, with every star free.
  const theirs = d3(
    stars.map(({ x, y }) => ({ x, y })),
    ties,
  );
  const field = fieldOf(
    stars.map(({ x }) => x),
    stars.map(({ y }) => y),
    ties,
  );
  const ours = new Simulation(field, new Uint8Array(stars.length).fill(1), groupsOf(field).group);
  const steps = Array.from({ length: 40 }, () => [timed(() => ours.step(theirs.alpha())), timed(() => theirs.tick())]);
  // Strata keeps only the places of dragged stars, so each visit runs the whole simulation.
  const settling = settle(
    d3(
      stars.map(() => ({})),
      ties,
    ),
  );
  return {
    step: median(steps.map(([own]) => own)),
    d3Step: median(steps.map(([, other]) => other)),
    d3Steps: settling.length,
    d3Settled: settling.reduce((sum, ms) => sum + ms),
  };
};
