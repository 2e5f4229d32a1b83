// Ctrl-K goes to any memory or page, and `/` to the page's search box.
import { findMemories, Options } from "./options.js";

const PAGES_AMONG_MEMORIES = 3;
const dialog = document.getElementById("palette");
const field = dialog.querySelector("input");
const options = new Options(field, "Memories and pages", ({ url }) => location.assign(url));
field.parentElement.after(options.list);

const pages = [...document.querySelectorAll("#sidebar > .menu a, #palette a, #sidebar .switcher a")].map((link) => ({
  label: link.textContent.replace(link.querySelector(".count")?.textContent ?? "", "").trim(),
  url: link.href,
  hint: link.closest(".switcher") ? "vault" : "page",
}));

function update() {
  const query = field.value.trim();
  const words = query.toLowerCase().split(/\s+/);
  const named = pages.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const search = { label: `Search for “${query}”`, url: `${dialog.dataset.search}?${new URLSearchParams({ query })}`, hint: "all results" };
  if (!query) options.show(named.slice(0, document.querySelectorAll("#sidebar > .menu a").length));
  else options.offer(async (signal) => [...named.slice(0, PAGES_AMONG_MEMORIES), ...(await findMemories(query, signal)), search]);
}

function open() {
  field.value = "";
  dialog.showModal();
  update();
}

field.addEventListener("input", update);
for (const button of document.querySelectorAll("[data-opens-palette]")) button.addEventListener("click", open);
document.addEventListener("keydown", (event) => {
  const search = document.querySelector('[aria-keyshortcuts="/"]');
  if ((event.ctrlKey || event.metaKey) && event.key === "k") dialog.open ? dialog.close() : open();
  else if (event.key === "/" && search && !event.target.closest("textarea, select, input:not([type=checkbox]), dialog")) search.focus();
  else return;
  event.preventDefault();
});
