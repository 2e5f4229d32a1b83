// Which stars are shown: by type, project, tag and mark, and up to a moment on the time slider.
import { stillness } from "../chart/chart";
import type { Sky } from "../sky";
import type { VaultStar } from "../vault/source";
import { day, make, part, toggle } from "./dom";

const REPLAY_MS = 12_000;
const CHOICES = 300;

export class Filters {
  keep: (star: VaultStar) => boolean = () => true;
  private form = part<HTMLFormElement>("filters");
  private slider = part<HTMLInputElement>("time");
  private types = [...part("types").querySelectorAll("button")];
  /** Oldest first. The slider counts stars, so that a quiet year takes no longer than a busy day. */
  private history: VaultStar[] = [];
  private turn = new Map<VaultStar, number>();
  private frame = 0;

  constructor(
    private sky: Sky<VaultStar>,
    private changed: () => void,
  ) {
    for (const button of this.types) button.onclick = () => (toggle(button), this.apply());
    this.form.oninput = () => this.apply();
    part("reset").onclick = () => this.reset();
    this.slider.oninput = () => (this.play(false), this.apply());
    part("play").onclick = () => this.play(!this.frame);
  }

  /** Call it when the sky has changed. */
  read(): void {
    const { slider } = this;
    const atEnd = slider.value === slider.max;
    this.history = this.sky.mapNodes((_, star) => star).sort((a, b) => a.at - b.at);
    this.turn = new Map(this.history.map((star, at) => [star, at]));
    slider.max = String(Math.max(1, this.history.length));
    if (atEnd) slider.value = slider.max;
    this.offer(
      "project",
      this.history.flatMap((star) => star.project ?? []),
    );
    this.offer(
      "tag",
      this.history.flatMap((star) => star.tags),
    );
    this.compile();
  }

  reset(): void {
    this.form.reset();
    for (const button of this.types) toggle(button, true);
    this.play(false);
    this.slider.value = this.slider.max;
    this.apply();
  }

  private apply(): void {
    this.compile();
    this.changed();
  }

  private compile(): void {
    const { sky, turn, slider } = this;
    const types = new Set(this.types.filter((button) => button.ariaPressed === "true").map((button) => button.value));
    const chosen = Object.fromEntries(new FormData(this.form)) as Record<string, string>;
    const { project, tag, canon, pinned, alone } = chosen;
    const until = slider.value === slider.max ? Infinity : slider.valueAsNumber;
    const moment = until === Infinity ? "Now" : day(new Date(1000 * this.history[until - 1].at));
    part("moment").textContent = slider.ariaValueText = moment;
    part("filter").classList.toggle("in-use", Object.values(chosen).some(Boolean));
    this.keep = (star) =>
      types.has(star.type) &&
      (until === Infinity || turn.get(star)! < until) &&
      (!project || star.project?.toLowerCase() === project) &&
      (!tag || star.tags.includes(tag)) &&
      (!canon || star.canon) &&
      (!pinned || star.pinned) &&
      (!alone || !sky.degree(star.id));
  }

  /** The commonest values, and the one that is chosen. */
  private offer(name: string, values: string[]): void {
    const select = this.form.elements.namedItem(name) as HTMLSelectElement;
    const [chosen, uses] = [select.value, new Map<string, { text: string; times: number }>()];
    for (const text of values)
      uses.set(text.toLowerCase(), { text, times: (uses.get(text.toLowerCase())?.times ?? 0) + 1 });
    const commonest = [...uses].sort((a, b) => b[1].times - a[1].times).slice(0, CHOICES);
    const offered = [...new Set([...commonest.map(([value]) => value), chosen])].filter(Boolean).sort();
    if (String(offered) === String([...select.options].slice(1).map((option) => option.value))) return;
    select.replaceChildren(
      select.options[0],
      ...offered.map((value) => make("option", { value }, uses.get(value)?.text ?? value)),
    );
    select.value = chosen;
  }

  private play(on: boolean): void {
    const { slider } = this;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (!toggle(part("play"), on)) return;
    const [start, from] = [performance.now(), slider.value === slider.max ? 1 : slider.valueAsNumber];
    const step = () => {
      // With reduced motion, a picture a second.
      const [elapsed, total] = [performance.now() - start, +slider.max];
      const played = stillness.matches ? elapsed - (elapsed % 1000) : elapsed;
      const value = String(Math.min(total, Math.floor(from + (total * played) / Math.min(REPLAY_MS, 250 * total))));
      if (value !== slider.value) ((slider.value = value), this.apply());
      if (value === slider.max) this.play(false);
      else this.frame = requestAnimationFrame(step);
    };
    step();
  }
}
