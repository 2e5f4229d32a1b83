// Completes `[[` in a text, and picks the other end of a connection.
import { findMemories, Options } from "./options.js";

const OPEN_LINK = /\[\[([^[\]|\n]{0,200})$/;
const UNLINKABLE = /[[\]|\n]/;

/** Put the list under the caret's line, which a copy of the text before it measures. */
function placeAtCaret(field, list) {
  const style = getComputedStyle(field);
  const copy = Object.assign(document.createElement("div"), { className: "measure", textContent: field.value.slice(0, field.selectionStart) });
  for (const name of ["fontFamily", "fontSize", "lineHeight", "paddingTop", "paddingLeft", "paddingRight"]) copy.style[name] = style[name];
  copy.style.width = `${field.clientWidth}px`;
  field.after(copy);
  list.style.top = `${field.offsetTop + copy.offsetHeight - field.scrollTop}px`;
  copy.remove();
}

for (const field of document.querySelectorAll("textarea[data-links]")) {
  const typed = () => field.value.slice(0, field.selectionStart).match(OPEN_LINK)?.[1];
  const options = new Options(field, "Memories to link to", ({ title }) => {
    const caret = field.selectionStart;
    if (typed() === undefined) return options.show([]);
    field.setSelectionRange(caret - typed().length, caret + (field.value.startsWith("]]", caret) ? 2 : 0));
    document.execCommand("insertText", false, `${title.replace(/^#{1,6} /, "")}]]`); // unlike setRangeText, Ctrl-Z can undo it
  });
  field.addEventListener("blur", () => options.show([]));
  field.addEventListener("input", () => {
    const query = typed();
    if (query === undefined) return options.show([]);
    placeAtCaret(field, options.list);
    options.offer(async (signal) => (await findMemories(query, signal)).filter(({ title }) => !UNLINKABLE.test(title)));
  });
}

for (const field of document.querySelectorAll("input[data-picks]")) {
  const chosen = field.form.elements[field.dataset.picks];
  const set = (id) => {
    chosen.value = id;
    field.setCustomValidity(id || !field.value ? "" : "Choose a memory from the list.");
  };
  const options = new Options(field, "Memories", ({ id, label }) => {
    set(id);
    field.value = label;
    options.show([]);
  });
  field.addEventListener("blur", () => options.show([]));
  field.addEventListener("input", () => {
    set("");
    options.offer(async (signal) => (await findMemories(field.value, signal)).filter(({ id }) => id !== field.dataset.not));
  });
}
