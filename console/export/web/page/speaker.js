// A Speaker plays each tick's sound straight after the last. The sound card's clock never quite
// agrees with the display's, so a tick is stretched by a few samples to keep the queue at one length.
class Speaker {
  static rate = settings.samplesPerTick * settings.tickRate;
  static lead = 0.06 * Speaker.rate; // samples queued, ideally
  static maxStretch = 3;             // samples in a tick: 0.4%, too little to hear

  samples = new Int16Array(settings.samplesPerTick * 2); // left, then right
  muted = false;
  #context = null;
  #next = 0;    // the sample of the card's clock at which the queue ends
  #average = 0; // of the queue's length

  // A browser allows sound only after a gesture.
  constructor() {
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
  }

  wake() {
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // or the silent switch of an iPhone mutes it
    this.#context ??= new AudioContext({ sampleRate: Speaker.rate });
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  get heard() {
    return !this.muted && this.#context?.state === "running";
  }

  play() {
    const { rate, lead, maxStretch } = Speaker, now = this.#context.currentTime * rate;
    if (this.#next <= now) {
      this.#next = Math.round(now + lead);
      this.#average = lead;
    }
    const queued = this.#next - now;
    if (queued > 4 * lead) return;
    this.#average += (queued - this.#average) / 30;
    const stretch = Math.trunc((lead - this.#average) / (lead / 8));
    const buffer = this.#buffer(settings.samplesPerTick + Math.min(Math.max(stretch, -maxStretch), maxStretch));
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#next / rate);
    this.#next += buffer.length;
  }

  #buffer(length) {
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: Speaker.rate });
    const last = settings.samplesPerTick - 1;
    for (const side of [0, 1]) {
      const out = buffer.getChannelData(side);
      for (let i = 0; i < length; i++) {
        const at = i * last / (length - 1), before = Math.floor(at);
        const a = this.samples[2 * before + side], b = this.samples[2 * Math.min(before + 1, last) + side];
        out[i] = (a + (b - a) * (at - before)) / 32768;
      }
    }
    return buffer;
  }
}
