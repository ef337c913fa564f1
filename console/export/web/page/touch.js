// TouchPad is the pad drawn on a touch screen. A thumb can slide from one button to another.
class TouchPad {
  #fingers = new Map(); // the names of the buttons under each
  #parts = [...document.querySelectorAll("[data-button]")];
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
    const show = () => document.body.classList.add("touching");
    if (matchMedia("(pointer: coarse)").matches) show();
    addEventListener("pointerup", event => event.pointerType === "touch" && show());

    for (const part of this.#parts) part.hidden = !(settings.buttons & Button[part.dataset.button]);
    byId("buttons").classList.toggle("four", Boolean(settings.buttons & Button.x));
    this.#follow(byId("dpad"), event => this.#directions(event));
    this.#follow(byId("buttons"), event => this.#buttons(event));
  }

  #follow(area, under) {
    area.onpointerdown = event => {
      area.setPointerCapture(event.pointerId);
      this.#move(event.pointerId, under(event));
    };
    area.onpointermove = event => this.#fingers.has(event.pointerId) && this.#move(event.pointerId, under(event));
    area.onpointerup = area.onpointercancel = event => this.#move(event.pointerId, null);
    area.oncontextmenu = event => event.preventDefault();
  }

  #move(finger, names) {
    if (names) this.#fingers.set(finger, names);
    else this.#fingers.delete(finger);
    const held = [...this.#fingers.values()].flat();
    for (const { classList, dataset: { button } } of this.#parts) {
      if (held.includes(button) !== classList.contains("down")) this.#onChange(button, classList.toggle("down"));
    }
  }

  // offset is from the middle of an element, in half its widths.
  static #offset(element, event) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [(event.clientX - left) / width * 2 - 1, (event.clientY - top) / height * 2 - 1];
  }

  #directions(event) {
    const [x, y] = TouchPad.#offset(byId("dpad"), event), least = Math.max(0.2, Math.hypot(x, y) / 2);
    return [x < -least && "left", x > least && "right", y < -least && "up", y > least && "down"].filter(Boolean);
  }

  #buttons(event) {
    const reach = 1.3; // so that a thumb between two presses both
    return [...byId("buttons").children]
      .filter(part => !part.hidden && Math.hypot(...TouchPad.#offset(part, event)) < reach)
      .map(part => part.dataset.button);
  }
}
