// The served page's end of companion/ui/platforms/link.py. Flet's client is given a socket that does not close when the phone
// sleeps or the Wi-Fi drops: real sockets come and go beneath it, and each goes on where the last one stopped.

const RealSocket = WebSocket;
const SILENT_SECONDS = 4; // The server speaks every two.
const TOO_BIG = 1009;
const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A reload keeps the tab's token. So does a duplicated tab, which the original then tells to take another.
let tab = sessionStorage.tab ??= newToken();
const takeNewToken = () => tab = sessionStorage.tab = newToken();
const otherTabs = new BroadcastChannel("tabs");
otherTabs.onmessage = ({ data }) => {
  if (data.claims === tab) otherTabs.postMessage({ holds: tab });
  if (data.holds === tab) takeNewToken();
};
otherTabs.postMessage({ claims: tab });

// Fires "lost", "resumed" and "news", besides what Flet expects of a WebSocket.
export class Link extends EventTarget {
  readyState = RealSocket.OPEN;
  #id = newToken();
  #received = null;
  #confirmed = 0;
  #unconfirmed = [];
  #socket = null;
  #heard = 0;
  #heardAt = 0;
  #silence = 0;
  #patience = SILENT_SECONDS;
  #open = new AbortController();

  constructor(address) {
    super();
    this.url = address;
    const { signal } = this.#open, ticking = setInterval(() => this.#tick(), 1000);
    signal.onabort = () => clearInterval(ticking);
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    this.#connect();
  }

  send(frame) {
    this.#unconfirmed.push(frame = frame.slice());
    if (this.#heard) this.#socket.send(frame);
  }

  // Flet answers this by making a new link.
  close() {
    if (this.readyState === RealSocket.CLOSED) return;
    this.readyState = RealSocket.CLOSED;
    this.#open.abort();
    this.#drop();
    this.dispatchEvent(new CloseEvent("close", { code: 1000 }));
  }

  #connect() {
    const socket = this.#socket = new RealSocket(this.url);
    this.#silence = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({
      tab, link: this.#id, received: this.#received, route: location.pathname,
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone, minutes_east: -new Date().getTimezoneOffset(),
    }));
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = ({ code }) => code === TOO_BIG ? this.close() : this.#drop();
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#heard] = [null, 0];
    this.dispatchEvent(new Event("lost"));
  }

  #hear(data) {
    const note = typeof data === "string" ? JSON.parse(data) : null;
    if (note?.refused) {
      if (note.refused === "taken") takeNewToken();
      return this.close();
    }
    [this.#silence, this.#heardAt] = [0, Date.now()];
    if (this.#heard++) this.#patience = SILENT_SECONDS;
    if (note && "received" in note) return this.#answerBeat(note.received);
    this.#received++;
    this.dispatchEvent(new MessageEvent(note ? "news" : "message", { data: note ?? data }));
  }

  #answerBeat(confirmed) {
    this.#unconfirmed.splice(0, confirmed - this.#confirmed);
    this.#confirmed = confirmed;
    this.#socket.send(JSON.stringify({ received: this.#received ??= 0 }));
    if (this.#heard > 1) return;
    for (const frame of this.#unconfirmed) this.#socket.send(frame);
    this.dispatchEvent(new Event("resumed"));
  }

  // Silence is counted in ticks and not by the clock, since a busy page hears nothing either.
  #tick() {
    if (this.#socket && ++this.#silence > this.#patience) {
      // Silence straight after the greeting may be one large frame on slow Wi-Fi.
      if (this.#heard === 1) this.#patience *= 2;
      this.#drop();
    }
    if (!this.#socket) this.#knock();
  }

  #wake() {
    if (document.hidden) return;
    if (this.#socket && Date.now() - this.#heardAt > 1000 * SILENT_SECONDS) this.#drop();
    if (!this.#socket) this.#knock();
  }

  // Browsers hold back a socket for longer after each one that fails, so none is tried until the server answers.
  async #knock() {
    const asking = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(1000 * SILENT_SECONDS) };
    const answer = await fetch("favicon.png", asking).catch(() => null);
    // A key that was revoked meanwhile will never connect, and the server has a page that says so.
    if (answer?.status === 403) location.reload();
    if (answer?.ok && !this.#socket && this.readyState === RealSocket.OPEN) this.#connect();
  }
}
