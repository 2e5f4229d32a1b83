// Inside an Ouroboros widget the theme is the host's. Elsewhere there is no bridge, and this does nothing.
(() => {
  let unsubscribe;
  const subscribe = () => {
    unsubscribe ??= window.OuroborosWidget?.onTheme?.((theme) => {
      if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
    });
  };
  const dispose = () => {
    unsubscribe?.();
    unsubscribe = undefined;
  };
  subscribe();
  window.__ouroWidgetOnDispose?.(dispose);
  addEventListener("pagehide", dispose);
  addEventListener("pageshow", ({ persisted }) => persisted && subscribe());
})();
