// Several copies of the app can share a site, as on GitHub Pages, so all that one keeps is named after its path.

export const BASE = new URL(".", location.href);
export const NAME = `table-companion ${BASE.pathname}`;

// For what the app can do without. A browser that blocks the site's data throws at any use of these stores.
function notes(store) {
  return {
    get(key) {
      try { return globalThis[store].getItem(`${NAME} ${key}`); } catch { return null; }
    },
    set(key, value) {
      try { globalThis[store].setItem(`${NAME} ${key}`, value); } catch {}
    },
  };
}

export const tabNotes = notes("sessionStorage");
export const lastingNotes = notes("localStorage");
