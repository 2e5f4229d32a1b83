// What happens around htmx's requests.

const status = document.getElementById("announcer");

// A redirect means that the session has ended. A page with unsaved text asks before it reloads.
document.addEventListener("htmx:before:swap", (event) => {
  if (!event.detail.ctx.response?.raw.redirected) return;
  event.preventDefault();
  location.reload();
});

// Keep empty filters out of the address.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "GET") return;
  for (const [name, value] of [...ctx.request.body]) if (value === "") ctx.request.body.delete(name);
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const dialog = ctx.target.closest("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  if ("announces" in ctx.target.dataset) status.textContent = `${ctx.target.querySelectorAll("article").length} results`;
});
