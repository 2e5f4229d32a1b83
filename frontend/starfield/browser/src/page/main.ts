// Joins the vault, the chart and the page's controls.
import { Chart, stillness } from "../chart/chart";
import { watchGestures } from "../chart/gestures";
import { Markers } from "../markers/markers";
import type { Point } from "../sky";
import { Api } from "../vault/api";
import { Source, type VaultStar } from "../vault/source";
import { complain, count, make, messageOf, part, say, toggle } from "./dom";
import { Filters } from "./filters";
import { Finder } from "./finder";
import { Linker } from "./linker";
import { List } from "./list";
import { Panel } from "./panel";

const MANY = 50; // stars to lay out, past which it takes long enough to mention

const root = part("root");
const { base, csrf, worker, name } = root.dataset as Record<string, string>;
const writes = "writes" in root.dataset;
const api = new Api(base, csrf);

const source = new Source(api, worker, writes, {
  changed() {
    const isFirst = root.dataset.state === "loading";
    filters.read();
    chart?.update();
    show();
    if (!sky.hasNode(panel.id) && !panel.isEditing) select(undefined, isFirst);
    panel.reload();
    if (isFirst) (chart?.fit(false), followAddress());
  },
  moved(arrived) {
    chart?.filter();
    const isNewSky = arrived?.length === sky.order;
    if (chart?.fitted) chart.fit(!!arrived && !isNewSky);
    if (panel.id && arrived?.some(({ id }) => id === panel.id)) chart?.approach(panel.id);
    if (isNewSky || !arrived?.length) return;
    chart?.welcome(arrived);
    say(arrived.length === 1 ? `New: ${arrived[0].title}` : count(arrived.length, "new memory", "new memories"));
  },
  placing(stars) {
    root.dataset.state = stars ? "placing" : "settled";
    part("busy").textContent = stars > MANY ? `Arranging ${count(stars, "star")}…` : "";
  },
  failed: (error) => say(error ? messageOf(error) : "", true),
  animates: () => !!chart && !stillness.matches,
});
const { sky } = source;
const filters = new Filters(sky, show);
const shownStars = () => sky.mapNodes((_, star) => star).filter(filters.keep);
const finder = new Finder(api, shownStars, show, choose);
const list = new List(sky, choose);
const linker = new Linker(api, source, () => {
  root.classList.toggle("linking", linker.isOn);
  chart?.mark({
    selected: linker.isOn ? linker.from : panel.id,
    thread: linker.from ? chart.locate(linker.from) : undefined,
  });
});
const panel = new Panel(api, source, { choose, disconnect: writes ? (id) => linker.remove(id) : undefined });
const chart: Chart<VaultStar> | undefined = openChart();

function openChart(): Chart<VaultStar> | undefined {
  try {
    return new Chart<VaultStar>(part("chart"), sky);
  } catch (error) {
    console.warn(error);
    root.classList.add("no-webgl");
    part("fallback").hidden = false;
    return undefined;
  }
}

/** Brings everything up to date with the filters and the search. */
function show(): void {
  finder.read();
  const [stars, { matches }] = [shownStars(), finder];
  chart?.filter(filters.keep);
  chart?.mark({ matches: matches && new Set(matches.map(({ id }) => id)) });
  if (!part("list").hidden) list.show(matches ?? stars.sort((a, b) => b.at - a.at));
  const some = stars.length < sky.order ? `${stars.length.toLocaleString("en")} of ` : "";
  part("count").textContent = `${some}${count(sky.order, "memory", "memories")} · ${count(sky.size, "connection")}`;
  part("empty").hidden = sky.order > 0;
  root.classList.toggle("is-empty", !sky.order);
}

function showList(on: boolean): void {
  part("list").hidden = !toggle(part("as-list"), on);
  part("chart").inert = on;
  root.classList.toggle("listing", on);
}

function select(id: string | undefined, keepAddress = false): boolean {
  if (!panel.open(id)) return false;
  if (!linker.isOn) chart?.mark({ selected: id });
  if (!keepAddress) history.replaceState(null, "", id ? `#${id}` : location.pathname);
  return true;
}

/** From the search, the list, a link or the address. */
function choose(id: string): void {
  if (linker.isOn) return linker.choose(id);
  if (!select(id)) return;
  if (!filters.keep(sky.getNodeAttributes(id))) filters.reset();
  chart?.approach(id);
  part("title").focus();
}

function followAddress(): void {
  const id = location.hash.slice(1);
  if (sky.hasNode(id)) choose(id);
}

function closePanel(): void {
  const { id } = panel;
  if (id && select(undefined) && (part("list").hidden || !list.focus(id))) part("chart").focus();
}

function steer(chart: Chart<VaultStar>): void {
  chart.insets = () => {
    const [all, side] = [root, part("panel")].map((each) => each.getBoundingClientRect());
    const isSheet = side.width > 0.8 * all.width;
    const bottom = all.bottom - (isSheet ? side : part("foot").getBoundingClientRect()).top;
    return { top: part("bar").offsetHeight + 16, right: side.width && !isSheet ? all.right - side.left : 0, bottom };
  };
  const markers = new Markers(part("markers"), chart);
  const stretch = (thread: Point) => linker.from && chart.mark({ thread });
  watchGestures(chart, {
    tap(star, spot) {
      if (!linker.isOn) return select(star?.id) && star && chart.reveal(star.id);
      const line = star || linker.from ? undefined : chart.scene.lineAt(chart.view, spot, 9);
      if (star) linker.choose(star.id);
      else if (line) linker.remove(line);
      else linker.start(undefined);
    },
    point: stretch,
    drag(star, place, spot) {
      if (!linker.isOn) return (source.drag(star, place), chart.filter());
      if (linker.from !== star.id) linker.start(star.id);
      stretch(spot);
    },
    drop(star, onto) {
      if (linker.isOn) linker.choose((onto ?? star).id);
      else source.drop(star).catch(complain);
    },
  });
  const [closer, further] = [() => chart.zoom(1.6), () => chart.zoom(1 / 1.6)];
  part("in").onclick = closer;
  part("out").onclick = further;
  part("fit").onclick = () => chart.fit();
  const keys: Record<string, () => void> = {
    ArrowLeft: () => chart.pan(-120, 0),
    ArrowRight: () => chart.pan(120, 0),
    ArrowUp: () => chart.pan(0, -120),
    ArrowDown: () => chart.pan(0, 120),
    "+": closer,
    "=": closer,
    "-": further,
    "0": () => chart.fit(),
  };
  part("chart").onkeydown = (event) => {
    if (event.key in keys && !event.ctrlKey && !event.metaKey && !event.altKey)
      (event.preventDefault(), keys[event.key]());
  };
  part("download").onclick = async () => {
    const picture = await chart.picture(await markers.drawing());
    if (!picture) return say("The browser could not make the picture.");
    const href = URL.createObjectURL(picture);
    make("a", { href, download: `${name} starfield.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  part("rearrange").onclick = () => {
    if (!confirm("Lay out the starfield again, for every member? Stars that were dragged stay where they are.")) return;
    chart.fitted = true;
    source.release().catch(complain);
  };
}

if (chart) steer(chart);
showList(!chart);
part("as-list").onclick = () => (showList(!!part("list").hidden), show());
part("close").onclick = closePanel;
part("connect").onclick = () => (linker.turn(true, panel.id), part("query").focus());
addEventListener("hashchange", followAddress);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open], :popover-open")) return;
  if (linker.isOn) linker.turn(!!linker.from);
  else closePanel();
});
Object.assign(root, { chart }); // for browser tests, which cannot find a star on a canvas
void source.watch();
