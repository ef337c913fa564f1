const byId = id => document.getElementById(id);

// A Screen is the canvas, at the largest whole number of the device's pixels to each of its own.
class Screen {
  canvas = byId("screen");
  #context = this.canvas.getContext("2d", { alpha: false });
  #image = new ImageData(settings.width, settings.height);

  constructor() {
    addEventListener("resize", () => this.#fit());
    new ResizeObserver(() => this.#fit()).observe(byId("stage"));
    this.#fit();
  }

  // pixels returns the bytes to fill before show.
  pixels(width, height) {
    if (width !== this.#image.width || height !== this.#image.height) {
      this.#image = new ImageData(this.canvas.width = width, this.canvas.height = height);
      this.#fit();
    }
    return this.#image.data;
  }

  show() {
    this.#context.putImageData(this.#image, 0, 0);
  }

  // pixelAt returns the machine's pixel under a pointer, or the nearest.
  pixelAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const within = (share, size) => Math.min(Math.max(Math.floor(share * size), 0), size - 1);
    return { x: within((clientX - box.left) / box.width, this.canvas.width), y: within((clientY - box.top) / box.height, this.canvas.height) };
  }

  #fit() {
    const { width, height, style } = this.canvas, density = devicePixelRatio, { classList } = document.body;
    const room = (across, down) => Math.min(across / width, down / height) * density + 1e-3;
    const footerHeight = 36, whole = Math.floor(room(innerWidth, innerHeight));
    const footerCosts = whole > room(innerWidth, innerHeight - footerHeight);
    classList.toggle("bare", footerCosts && whole / density <= 4 && !classList.contains("touching"));

    const stage = byId("stage").getBoundingClientRect(), most = room(stage.width, stage.height);
    const scale = (Math.floor(most) || most) / density;
    const centred = (start, spare) => Math.round((start + spare / 2) * density) / density - start;
    style.width = `${width * scale}px`;
    style.height = `${height * scale}px`;
    style.left = `${centred(stage.left, stage.width - width * scale)}px`;
    style.top = `${centred(stage.top, stage.height - height * scale)}px`;
  }
}
