// A list of choices under a text field, as Ctrl-K, `[[` and the connection box show it.

const DELAY = 90;
let serial = 0;

/** Memories whose title or text matches, from the server. */
export async function findMemories(query, signal) {
  const address = document.getElementById("palette").dataset.find;
  const reply = await fetch(`${address}?${new URLSearchParams({ query })}`, { signal });
  return reply.ok && !reply.redirected ? (await reply.json()).results : [];
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export class Options {
  #choices = [];
  #active = 0;
  #pending = null;
  #chooseOnArrival = false;

  /** A choice has a `label`, and may have a memory's `type` and a `hint`. */
  constructor(field, name, choose) {
    this.field = field;
    this.choose = choose;
    this.list = Object.assign(element("ul", "options bare"), { id: `options-${++serial}`, role: "listbox", ariaLabel: name, hidden: true });
    field.after(this.list);
    field.setAttribute("aria-controls", this.list.id);
    field.ariaAutoComplete = "list";
    if (field.matches("input")) Object.assign(field, { role: "combobox", ariaExpanded: "false" });
    field.addEventListener("keydown", (event) => this.#key(event));
    this.list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  }

  /** Show what `load` gives, once typing has paused. A later call replaces this one. */
  async offer(load) {
    this.#pending?.abort();
    const { signal } = (this.#pending = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, DELAY));
    const choices = signal.aborted ? [] : await load(signal).catch(() => []);
    if (signal.aborted) return;
    const chooses = this.#chooseOnArrival;
    this.show(choices);
    if (chooses && choices.length) this.choose(choices[0]);
  }

  show(choices) {
    this.#pending?.abort();
    this.#pending = null;
    this.#chooseOnArrival = false;
    this.#choices = choices;
    this.list.replaceChildren(...choices.map((choice, place) => this.#row(choice, place)));
    this.list.hidden = !choices.length;
    if (this.field.role) this.field.ariaExpanded = String(!this.list.hidden);
    this.#activate(0);
  }

  #row(choice, place) {
    const row = Object.assign(element("li", `type-${choice.type ?? "none"}`), { id: `${this.list.id}-${place}`, role: "option" });
    row.append(element("span", "star"), element("span", "cut", choice.label), element("span", "quiet", choice.hint ?? choice.type));
    row.addEventListener("click", () => this.choose(choice));
    row.addEventListener("mousemove", () => this.#activate(place));
    return row;
  }

  #activate(place) {
    this.#active = place;
    [...this.list.children].forEach((row, each) => (row.ariaSelected = String(each === place)));
    const row = this.list.children[place];
    if (row) this.field.setAttribute("aria-activedescendant", row.id);
    else this.field.removeAttribute("aria-activedescendant");
    row?.scrollIntoView({ block: "nearest" });
  }

  #key(event) {
    const count = this.#choices.length;
    if (event.isComposing || event.ctrlKey || event.metaKey || !(count || this.#pending)) return;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (step !== undefined && count) this.#activate((this.#active + step) % count);
    // What is on show answers an earlier query, so Enter waits for the one that was typed.
    else if (event.key === "Enter" && this.#pending) this.#chooseOnArrival = true;
    else if (event.key === "Enter") this.choose(this.#choices[this.#active]);
    else if (event.key === "Escape" && !this.field.closest("dialog")) this.show([]);
    else return;
    event.preventDefault();
  }
}
