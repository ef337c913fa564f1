// Progress is the text of each save, by its file's name. Where a browser refuses storage, as in a
// sandboxed frame, it lasts as long as the page.
class Progress {
  // All the games of a jam site may share one storage, and many an id is copied from a tutorial.
  static prefix = `tty8/${encodeURIComponent(document.title)}/`;
  #unstored = new Map();

  load() {
    let stored = [];
    try {
      stored = Object.entries(localStorage).filter(([key]) => key.startsWith(Progress.prefix));
    } catch { /* put reports it, if the cart ever saves */ }
    return [...stored.map(([key, text]) => [key.slice(Progress.prefix.length), text]), ...this.#unstored];
  }

  get(name) {
    try {
      return this.#unstored.get(name) ?? localStorage.getItem(Progress.prefix + name) ?? "";
    } catch {
      return "";
    }
  }

  put(name, text) {
    try {
      localStorage.setItem(Progress.prefix + name, text);
      this.#unstored.delete(name);
    } catch {
      this.#unstored.set(name, text);
    }
  }

  get failing() {
    return this.#unstored.size > 0;
  }
}
