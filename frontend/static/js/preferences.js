// The reader's theme and time zone. It runs before the first paint, so that the other theme never flashes.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  if (localStorage.starkeepTheme) root.dataset.theme = localStorage.starkeepTheme;

  // Switching back to the system's theme follows the system again.
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-switches-theme]")) return;
    const theme = (root.dataset.theme ?? systemTheme()) === "dark" ? "light" : "dark";
    if (theme === systemTheme()) {
      delete root.dataset.theme;
      delete localStorage.starkeepTheme;
    } else {
      root.dataset.theme = localStorage.starkeepTheme = theme;
    }
  });

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.cookie = `starkeep_zone=${zone}; path=/; max-age=31536000; samesite=lax`;
})();
