// The same stars as a table, for keyboards, screen readers, and browsers with no WebGL.
import type { Sky } from "../sky";
import type { VaultStar } from "../vault/source";
import { day, make, part, starName } from "./dom";

const PAGE = 100;

export class List {
  private stars: VaultStar[] = [];
  private length = PAGE;

  constructor(
    private sky: Sky<VaultStar>,
    private choose: (id: string) => void,
  ) {
    part("more").onclick = () => {
      const next = this.stars[this.length];
      this.length += PAGE;
      this.show(this.stars);
      this.focus(next.id);
    };
  }

  show(stars: VaultStar[]): void {
    const focused = document.activeElement?.closest("#sky-rows button")?.getAttribute("value");
    this.stars = stars;
    part("rows").replaceChildren(...stars.slice(0, this.length).map((star) => this.row(star)));
    part("more").hidden = stars.length <= this.length;
    if (focused) this.focus(focused);
  }

  focus(id: string): boolean {
    const button = part("rows").querySelector<HTMLElement>(`[value="${id}"]`);
    button?.focus();
    return !!button;
  }

  private row(star: VaultStar): HTMLElement {
    const open = make(
      "button",
      { className: "sky-name", value: star.id, onclick: () => this.choose(star.id) },
      ...starName(star),
    );
    const marks = [star.canon && "canon", star.pinned && "pinned"].flatMap((mark) =>
      mark ? make("span", { className: `badge ${mark}` }, mark) : [],
    );
    const cells = [star.type, String(this.sky.degree(star.id)), day(new Date(1000 * star.at))];
    return make(
      "tr",
      {},
      make("td", {}, make("div", {}, open, ...marks)),
      ...cells.map((text) => make("td", {}, text)),
    );
  }
}
