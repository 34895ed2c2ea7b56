// Gives the page, and the browser's own bars and controls, the colours of a theme.

/** `id` is one of theme_ids in src/app/settings/theme.hpp. */
export function showTheme(id: string): void {
  const root = document.documentElement;
  if (root.dataset.theme === id) return;
  root.dataset.theme = id;
  const bars = getComputedStyle(root).getPropertyValue('--chrome');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', bars);
}
