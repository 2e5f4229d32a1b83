// The search box. Titles and tags match at once, and the server adds what matches in the content.
import type { Api } from "../vault/api";
import type { VaultStar } from "../vault/source";
import { complain, count, make, part, starName } from "./dom";

const OFFERED = 8;

export class Finder {
  /** Best first; undefined while nothing is sought. */
  matches?: VaultStar[];
  private input = part<HTMLInputElement>("query");
  private inContent = new Set<string>();
  private active = 0;
  private timer = 0;

  constructor(
    api: Api,
    private stars: () => VaultStar[],
    private changed: () => void,
    private choose: (id: string) => void,
  ) {
    const { input } = this;
    input.oninput = () => {
      const query = input.value.trim();
      const ask = async () => {
        const { ids } = await api.search(query);
        if (query !== input.value.trim()) return;
        this.inContent = new Set(ids);
        changed();
      };
      this.inContent.clear();
      this.active = 0;
      clearTimeout(this.timer);
      if (query.length > 1) this.timer = setTimeout(() => ask().catch(complain), 250);
      changed();
    };
    input.onfocus = input.onblur = () => this.offer();
    input.onkeydown = (event) => {
      const offered = this.matches?.slice(0, OFFERED) ?? [];
      const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
      if (event.isComposing) return;
      if (event.key === "Escape" && input.value) this.clear();
      else if (event.key === "Enter" && offered.length) this.pick(offered[this.active]);
      else if (step !== undefined && offered.length)
        ((this.active = (this.active + step) % offered.length), this.offer());
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
  }

  read(): void {
    const query = this.input.value.trim().toLowerCase();
    const ranks: VaultStar[][] = [[], [], [], []];
    for (const star of query ? this.stars() : []) {
      const title = star.title.toLowerCase();
      const elsewhere = this.inContent.has(star.id) || star.tags.some((tag) => `#${tag}`.includes(query));
      ranks[[title === query, title.startsWith(query), title.includes(query), elsewhere].indexOf(true)]?.push(star);
    }
    this.matches = query ? ranks.flat() : undefined;
    this.offer();
  }

  private clear(): void {
    this.input.value = "";
    this.changed();
  }

  private pick({ id }: VaultStar): void {
    this.clear();
    this.choose(id);
  }

  private offer(): void {
    const { input, matches = [] } = this;
    const offered = matches.slice(0, OFFERED);
    this.active = Math.min(this.active, Math.max(0, offered.length - 1));
    const options = offered.map((star, at) => {
      const onmousedown = (event: Event) => (event.preventDefault(), this.pick(star));
      const ariaSelected = String(at === this.active);
      return make("li", { id: `sky-option-${at}`, role: "option", ariaSelected, onmousedown }, ...starName(star));
    });
    const isOpen = !!this.matches && document.activeElement === input;
    part("options").replaceChildren(...options);
    part("found").textContent = matches.length ? count(matches.length, "match", "matches") : "Nothing matches.";
    part("results").hidden = !isOpen;
    input.ariaExpanded = String(isOpen);
    input.setAttribute("aria-activedescendant", (isOpen && options[this.active]?.id) || "");
  }
}
