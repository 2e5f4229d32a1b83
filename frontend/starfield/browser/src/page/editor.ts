// The panel's form. It sends only the fields that were changed, so another writer's changes to the rest survive.
import type { Api, Memory } from "../vault/api";
import { messageOf, part } from "./dom";

type Values = Record<string, string | boolean>;

export class Editor {
  private form = part<HTMLFormElement>("editor");
  private base?: { memory: Memory; values: Values };

  constructor(
    private api: Api,
    private finished: (saved?: Memory) => void,
  ) {
    this.form.onsubmit = (event) => (event.preventDefault(), void this.save());
    part("cancel").onclick = () => (this.close(), finished());
    addEventListener("beforeunload", (event) => this.isChanged && event.preventDefault());
  }

  get isOpen(): boolean {
    return !!this.base;
  }

  open(memory: Memory): void {
    this.start(memory);
    this.form.hidden = false;
    part("reading").hidden = part("conflict").hidden = part("refusal").hidden = true;
    this.field("content").focus();
  }

  /** Closes it, unless there are changes that the writer wants to keep. */
  leave(): boolean {
    if (this.isChanged && !confirm("Discard your changes to this memory?")) return false;
    this.close();
    return true;
  }

  private close(): void {
    this.base = undefined;
    this.form.hidden = true;
    part("reading").hidden = false;
  }

  private field(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }

  private get values(): Values {
    const texts = ["title", "content", "type", "tags"].map((name) => [name, this.field(name).value]);
    return { ...Object.fromEntries(texts), pinned: this.field("pinned").checked };
  }

  private set values(values: Values) {
    for (const [name, value] of Object.entries(values)) {
      Object.assign(this.field(name), typeof value === "string" ? { value } : { checked: value });
    }
  }

  private get changes(): Values {
    return Object.fromEntries(Object.entries(this.values).filter(([name, value]) => value !== this.base?.values[name]));
  }

  private get isChanged(): boolean {
    return this.isOpen && Object.keys(this.changes).length > 0;
  }

  private start(memory: Memory): void {
    const { content, type, pinned } = memory;
    this.values = { title: memory.titled ? memory.title : "", content, type, tags: memory.tags.join(", "), pinned };
    this.base = { memory, values: this.values }; // read back, as a field changes line breaks
  }

  private async save(): Promise<void> {
    const { base } = this;
    if (!base || this.form.inert) return;
    const { memory } = base;
    this.form.inert = true;
    part("refusal").hidden = true;
    try {
      // A title that is not sent follows the first line, if it was the same as that.
      const changes = { ...(memory.titled && { title: memory.title }), ...this.changes };
      const reply = this.isChanged ? await this.api.edit(memory.id, memory.revision, changes) : undefined;
      if (this.base !== base) return;
      if (!reply?.conflict) return (this.close(), this.finished(reply));
      const mine = this.changes;
      this.start(reply);
      const theirs = Object.entries(this.values).filter(([name, value]) => value !== base.values[name]);
      this.values = mine;
      part("theirs").textContent = theirs
        .map(([name, value]) => (name === "content" ? value : `${name}: ${value}`))
        .join("\n\n");
      part("conflict").hidden = false;
    } catch (error) {
      Object.assign(part("refusal"), { textContent: messageOf(error), hidden: false });
    } finally {
      this.form.inert = false;
    }
    this.form.querySelector<HTMLElement>("[role=alert]:not([hidden])")?.focus();
  }
}
