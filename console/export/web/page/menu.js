// A Menu is the panel over the screen. Each item has a label, and press, which takes Button.a;
// or left and right too, if it turns.
class Menu {
  #panel = byId("menu");
  #items = [];
  #chosen = 0;

  get isOpen() {
    return !this.#panel.hidden;
  }

  open({ heading, items, detail = "", isFault = false }) {
    this.#panel.hidden = false;
    this.#panel.classList.toggle("fault", isFault);
    byId("heading").textContent = heading;
    byId("detail").textContent = detail;
    this.#items = items;
    byId("items").replaceChildren(...items.map((item, i) => Object.assign(document.createElement("button"), {
      textContent: item.label,
      tabIndex: -1,
      onpointermove: () => this.#choose(i),
      onclick: () => { this.#choose(i); this.press(Button.a); },
    })));
    this.#choose(Math.min(this.#chosen, items.length - 1));
  }

  close() {
    this.#panel.hidden = true;
    this.#chosen = 0;
  }

  press(button) {
    const count = this.#items.length, item = this.#items[this.#chosen];
    if (!item) return;
    if (button === Button.up) this.#choose((this.#chosen + count - 1) % count);
    else if (button === Button.down) this.#choose((this.#chosen + 1) % count);
    else if (button === Button.a || item.turns && button & (Button.left | Button.right)) item.press(button);
  }

  #choose(chosen) {
    this.#chosen = Math.max(chosen, 0);
    [...byId("items").children].forEach((button, i) => button.classList.toggle("chosen", i === chosen));
  }
}
