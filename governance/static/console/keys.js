// A key presses the button, follows the link or enters the box that has it as `data-key`.
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
  if (event.target.closest("dialog")) return;
  const field = event.target.closest("textarea, select, input:not([type=checkbox])");
  if (field) {
    if (event.key === "Escape") field.blur();
    if (event.key === "Enter" && !event.shiftKey && "submits" in field.dataset) {
      event.preventDefault();
      field.form.requestSubmit();
    }
    return;
  }
  const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!target) return;
  event.preventDefault();
  if (target.matches("textarea")) {
    target.focus();
    target.setSelectionRange(target.value.length, target.value.length);
  } else {
    target.click();
  }
});

// The amendment is a form of its own, and takes the reason from the card above it.
document.addEventListener("submit", ({ target }) => {
  const reason = target.querySelector("input[type=hidden][name=reason]");
  if (reason) reason.value = document.querySelector("textarea[name=reason]").value;
});
