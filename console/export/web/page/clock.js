// A Clock says how many ticks are due at each of the display's frames, whatever its rate.
class Clock {
  static maxBehind = 6; // ticks; time lost beyond that is not made up
  #last = null;
  #owed = 0;

  reset() {
    this.#last = null;
    this.#owed = 0;
  }

  due(now) {
    const elapsed = this.#last === null ? 1 : (now - this.#last) * settings.tickRate / 1000;
    this.#last = now;
    this.#owed = Math.min(this.#owed + elapsed, Clock.maxBehind);
    // The slack keeps jitter on a 60 Hz display from giving one frame two ticks and the next none.
    let ticks = Math.floor(elapsed + 0.25);
    if (Math.abs(this.#owed - ticks) > 0.75) ticks = Math.max(Math.round(this.#owed), 0);
    this.#owed -= ticks;
    return ticks;
  }
}
