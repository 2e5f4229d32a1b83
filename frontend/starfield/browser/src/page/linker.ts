// Link mode: choose two stars to connect them, or a line to remove it.
import type { Api } from "../vault/api";
import type { Source } from "../vault/source";
import { messageOf, part, say, toggle } from "./dom";

export class Linker {
  isOn = false;
  from?: string;
  private dialog = part<HTMLDialogElement>("dialog");
  private label = part<HTMLInputElement>("label");

  constructor(
    private api: Api,
    private source: Source,
    private changed: () => void,
  ) {
    part("link").onclick = () => this.turn(!this.isOn);
    part("dismiss").onclick = () => this.dialog.close();
    this.dialog.onclose = () => this.start(undefined);
  }

  turn(on: boolean, from?: string): void {
    this.isOn = toggle(part("link"), on);
    this.start(from);
  }

  start(from: string | undefined): void {
    if (!this.source.sky.hasNode(from)) from = undefined;
    this.from = from;
    part("hint").hidden = !this.isOn;
    part("hint").textContent = from
      ? `Choose the star to connect “${this.title(from).slice(0, 40)}” to.`
      : "Choose a star to connect, or a line to remove.";
    this.changed();
  }

  choose(id: string): void {
    const { from } = this;
    if (!from || from === id || !this.source.sky.hasNode(from)) return this.start(from === id ? undefined : id);
    this.ask("Connect", `${this.title(from)} → ${this.title(id)}`, async () => {
      await this.api.connect(from, id, this.label.value);
      say("Connected.");
    });
  }

  remove(id: string): void {
    const { sky } = this.source;
    if (!sky.hasEdge(id)) return;
    const [ends, label] = [sky.extremities(id).map((end) => this.title(end)), sky.getEdgeAttribute(id, "label")];
    this.ask("Remove", ends.join(" → ") + (label && ` (${label})`), async () => {
      await this.api.disconnect(id);
      say("Connection removed.");
    });
  }

  private title(id: string): string {
    return this.source.sky.getNodeAttribute(id, "title");
  }

  private ask(verb: "Connect" | "Remove", ends: string, act: () => Promise<void>): void {
    const { dialog, label } = this;
    part("question").textContent = verb === "Connect" ? "Connect two memories" : "Remove this connection?";
    part("confirm").textContent = verb;
    part("confirm").classList.toggle("danger", verb === "Remove");
    part("ends").textContent = ends;
    part("problem").hidden = true;
    label.value = "";
    label.parentElement!.hidden = verb === "Remove";
    label.form!.onsubmit = async (event) => {
      event.preventDefault();
      try {
        await act();
        dialog.close();
        await this.source.refresh();
      } catch (error) {
        Object.assign(part("problem"), { textContent: messageOf(error), hidden: false });
      }
    };
    dialog.showModal();
  }
}
