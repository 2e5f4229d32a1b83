// What a form asks for with a `data-` attribute.

// data-ctrl-enter: sends the form from a text box.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && "ctrlEnter" in target.dataset) target.form.requestSubmit();
});

// data-guards: asks before leaving with unsaved changes.
for (const form of document.querySelectorAll("form[data-guards]")) {
  form.addEventListener("input", () => (form.dataset.guards = "unsaved"));
  form.addEventListener("submit", () => (form.dataset.guards = ""));
  addEventListener("beforeunload", (event) => form.dataset.guards && event.preventDefault());
}

// data-busy: what its button says while a slow form is on its way.
for (const form of document.querySelectorAll("form[data-busy]")) {
  const button = form.querySelector("button");
  const words = [...button.childNodes];
  form.addEventListener("submit", () => Object.assign(button, { disabled: true, textContent: form.dataset.busy }));
  addEventListener("pageshow", () => Object.assign(button, { disabled: false }).replaceChildren(...words));
}

// data-selection: the form shows while any box of that name is ticked. data-selects: ticks them all.
function countSelected() {
  for (const form of document.querySelectorAll("form[data-selection]")) {
    const boxes = [...document.getElementsByName(form.dataset.selection)];
    const count = boxes.filter((box) => box.checked).length;
    form.classList.toggle("open", count > 0);
    form.querySelector("output").value = `${count} selected`;
    const all = form.querySelector("[data-selects]");
    if (all) Object.assign(all, { checked: count === boxes.length, indeterminate: count < boxes.length });
  }
}
document.addEventListener("change", ({ target }) => {
  if (target.dataset.selects) for (const box of document.getElementsByName(target.dataset.selects)) box.checked = target.checked;
  countSelected();
});
document.addEventListener("htmx:after:swap", countSelected);
addEventListener("pageshow", countSelected);
