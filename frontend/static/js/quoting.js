// Selecting words in a memory offers to propose them.

const text = document.querySelector("[data-quotable]");
const button = document.querySelector(".quoting");

if (button) {
  const selected = button.form.elements.selected;
  button.addEventListener("mousedown", (event) => event.preventDefault()); // a click would clear the selection
  document.addEventListener("selectionchange", () => {
    const selection = getSelection();
    const range = selection.rangeCount && text.contains(selection.anchorNode) ? selection.getRangeAt(0).cloneRange() : null;
    // A triple click reaches into whatever follows the last paragraph.
    if (range && !text.contains(range.endContainer)) range.setEnd(text, text.childNodes.length);
    if (range && !text.contains(range.startContainer)) range.setStart(text, 0);
    selected.value = range?.toString().trim() ?? "";
    button.hidden = !selected.value;
    if (button.hidden) return;
    const box = range.getBoundingClientRect();
    const frame = button.offsetParent.getBoundingClientRect();
    button.style.top = `${box.bottom - frame.top + 10}px`;
    button.style.left = `${Math.max(0, box.left + box.width / 2 - frame.left - button.offsetWidth / 2)}px`;
  });
}
