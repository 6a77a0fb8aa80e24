// WebKit grants a first wake lock only inside a gesture, and the app's own request comes later, from Python.
// So a refused request is made again at each tap, until it is granted or the app lets go of it.

class PostponedWakeLock extends EventTarget {
  released = false;
  #granted = null;
  #waiting = new AbortController();

  constructor(request) {
    super();
    for (const gesture of ["pointerup", "keydown"]) {
      const retry = () => request().then(lock => this.#hold(lock), () => {});
      addEventListener(gesture, retry, { capture: true, signal: this.#waiting.signal });
    }
  }

  #hold(lock) {
    if (this.released || this.#granted) return lock.release();
    this.#waiting.abort();
    this.#granted = lock;
    lock.addEventListener("release", () => this.release());
  }

  async release() {
    if (this.released) return;
    this.released = true;
    this.#waiting.abort();
    this.dispatchEvent(new Event("release"));
    await this.#granted?.release();
  }
}

if (navigator.wakeLock) {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = kind => request(kind).catch(() => new PostponedWakeLock(() => request(kind)));
}
