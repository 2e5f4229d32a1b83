// The side panel: one memory and its connections.
import type { Api, Connection, Memory } from "../vault/api";
import type { Source } from "../vault/source";
import { complain, count, day, make, part, say, starName } from "./dom";
import { Editor } from "./editor";

export interface PanelActions {
  choose(id: string): void;
  /** Absent for a reader. */
  disconnect?(id: string): void;
}

export class Panel {
  id?: string;
  private memory?: Memory;
  private editor: Editor;
  private asked = 0;

  constructor(
    private api: Api,
    private source: Source,
    private on: PanelActions,
  ) {
    this.editor = new Editor(api, (saved) => {
      if (saved?.status === "quarantined") return location.assign(saved.url); // its page says why its star has gone
      if (saved) (this.show(saved), say("Saved."));
      part("edit").focus();
      source.refresh().then(() => this.reload(), complain);
    });
    part("edit").onclick = () => this.memory && this.editor.open(this.memory);
    part("release").onclick = () => source.release(this.id).catch(complain);
    part("body").onclick = (event) => {
      const link = (event.target as Element).closest("a");
      const id = link?.origin === location.origin && link.pathname.split("/").at(-2);
      if (!id || !source.sky.hasNode(id) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      on.choose(id);
    };
  }

  get isEditing(): boolean {
    return this.editor.isOpen;
  }

  /** With no id, it closes. False if the writer would rather go on editing. */
  open(id?: string): boolean {
    if (id === this.id) return true;
    if (!this.editor.leave()) return false;
    this.id = id;
    this.memory = undefined;
    part("panel").hidden = !id;
    if (id) {
      part("title").textContent = this.source.sky.getNodeAttribute(id, "title");
      part("loaded").hidden = true;
      part("about").replaceChildren();
      part("panel").scrollTop = 0;
    }
    this.reload();
    return true;
  }

  reload(): void {
    const asked = ++this.asked;
    if (!this.source.sky.hasNode(this.id)) return;
    this.api.memory(this.id!).then((memory) => asked === this.asked && this.show(memory), complain);
  }

  private show(memory: Memory): void {
    const { sky } = this.source;
    if (!sky.hasNode(memory.id)) return;
    const star = sky.getNodeAttributes(memory.id);
    const before = this.memory;
    this.memory = memory;
    part("loaded").hidden = false;
    part("title").textContent = memory.title;
    const badge = (kind: string, text: string) => make("span", { className: `badge ${kind}` }, text);
    part("about").replaceChildren(
      make("span", { className: `star type-${memory.type}` }),
      make("span", { className: "eyebrow" }, memory.type),
      star.canon ? badge("canon", "Supports canon") : "",
      memory.pinned ? badge("", "Pinned") : "",
      memory.project ? badge("accent", memory.project) : "",
    );
    part("byline").textContent = `${memory.author.name} · ${day(new Date(memory.updated_at))}`;
    part("tags").replaceChildren(...memory.tags.map((tag) => make("span", { className: "tag" }, `#${tag}`)));
    part<HTMLAnchorElement>("open").href = memory.url;
    part("release").hidden = star.hold !== "dragged";
    part("body").hidden = !memory.html.trim() || memory.content.trim() === memory.title;
    // Left alone when they are the same, so that a selection or the keyboard's focus survives.
    if (memory.html !== before?.html) part("body").innerHTML = memory.html;
    const [total, listed] = [sky.degree(memory.id), memory.connections.length];
    part("degree").textContent =
      `${total > listed ? `${listed} of ` : ""}${count(Math.max(total, listed), "connection")}`;
    const rows = memory.connections.flatMap((each) => this.row(each, memory.id));
    const markup = (elements: Iterable<Element>) => Array.from(elements, (each) => each.outerHTML).join();
    if (markup(rows) !== markup(part("connections").children)) part("connections").replaceChildren(...rows);
  }

  private row({ id, source, target, label, basis }: Connection, from: string): HTMLElement[] {
    const { choose, disconnect } = this.on;
    const other = source === from ? target : source;
    if (!this.source.sky.hasNode(other)) return [];
    const star = this.source.sky.getNodeAttributes(other);
    const way = make(
      "span",
      { className: "quiet", role: "img", ariaLabel: source === from ? "to" : "from" },
      source === from ? "→" : "←",
    );
    const open = make("button", { className: "sky-name", onclick: () => choose(other) }, ...starName(star));
    const row = make("li", { id: `sky-line-${id}` }, way, open, make("em", { className: "cut", title: label }, label));
    // One that comes from a link goes when the link is edited out.
    if (disconnect && basis !== "link") {
      const ariaLabel = `Remove the connection with ${star.title}`;
      row.append(
        make("button", { className: "ghost small", ariaLabel, title: "Remove", onclick: () => disconnect(id) }, "×"),
      );
    }
    return [row];
  }
}
