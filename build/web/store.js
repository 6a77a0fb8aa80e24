// Python's data folder is in memory. This fills it from the database, and keeps the database up to date with it.

import { read, readShared, write } from "./database.js";

const RETRY_MS = 3000;

export class Store {
  #FS; #folder; #on;
  // For each path, the stamp of what the database holds.
  #written = new Map();
  // The paths in a database that opened only after Python had started without them.
  #unloaded = new Set();
  #asideFolder = `set-aside/${Date.now()}`;
  #opened = false; #writing = false; #due = false; #problem = ""; #retry;

  // `on` hears of `problem(name)`, with "" when it is over, of `unsaved(bool)`, and of `openedLate()`.
  constructor(FS, folder, on) {
    [this.#FS, this.#folder, this.#on] = [FS, folder, on];
    FS.mkdir(folder);
  }

  // `reading` is from `readStore`, which need not wait for Python.
  async load(reading) {
    let stored, inherited;
    try {
      [stored, inherited] = await reading;
    } catch (error) {
      console.error(error);
      return this.#report("unopened");
    }
    this.#fill(inherited ?? stored);
    if (!inherited) this.#written = this.#stamps();
    this.#opened = true;
  }

  async flush() {
    this.#due = true;
    if (this.#writing) return;
    this.#writing = true;
    this.#on.unsaved(true);
    clearTimeout(this.#retry);
    // Python may be in the middle of a save.
    await null;
    const late = !this.#opened;
    try {
      if (late) await this.#openLate();
      while (this.#due) {
        this.#due = false;
        await this.#writeChanges().catch(() => this.#writeChanges());
      }
      this.#report("");
      this.#on.unsaved(false);
    } catch (error) {
      this.#report(this.#opened ? error.name : "unopened");
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    }
    this.#writing = false;
    if (late && this.#opened && this.#unloaded.size) this.#on.openedLate();
  }

  #report(problem) {
    if (problem !== this.#problem) this.#on.problem(this.#problem = problem);
  }

  // What was played meanwhile joins what was there, and the next start loads both.
  async #openLate() {
    const [stored, inherited] = await readEverything();
    if (inherited) await write(inherited);
    this.#unloaded = new Set((inherited ?? stored).keys());
    this.#opened = true;
  }

  async #writeChanges() {
    const stamps = this.#stamps(), changes = new Map();
    // Python has never seen the stored file of that name, so its own must not replace it.
    const keyOf = path => this.#unloaded.has(path) ? `${this.#asideFolder}/${path}` : path;
    for (const path of this.#written.keys()) if (!stamps.has(path)) changes.set(keyOf(path), null);
    for (const [path, stamp] of stamps) if (stamp !== this.#written.get(path)) changes.set(keyOf(path), this.#entry(path));
    if (changes.size) await write(changes);
    this.#written = stamps;
  }

  #entry(path) {
    const file = `${this.#folder}/${path}`, { mode, mtime } = this.#FS.stat(file);
    return this.#FS.isDir(mode) ? { timestamp: mtime } : { timestamp: mtime, contents: this.#FS.readFile(file) };
  }

  // The clock alone is too coarse to tell two saves apart.
  #stamps(under = "", stamps = new Map()) {
    for (const name of this.#FS.readdir(`${this.#folder}/${under}`).filter(name => name !== "." && name !== "..")) {
      const { mode, mtime, size, ino } = this.#FS.stat(`${this.#folder}/${under}${name}`);
      stamps.set(under + name, `${+mtime} ${size} ${ino}`);
      if (this.#FS.isDir(mode)) this.#stamps(`${under}${name}/`, stamps);
    }
    return stamps;
  }

  #fill(entries) {
    for (const [path, { contents }] of entries) {
      const file = `${this.#folder}/${path}`;
      this.#FS.mkdirTree(contents ? file.slice(0, file.lastIndexOf("/")) : file);
      if (contents) this.#FS.writeFile(file, contents, { canOwn: true });
    }
    for (const [path, { timestamp }] of entries) this.#FS.utime(`${this.#folder}/${path}`, +timestamp, +timestamp);
  }
}

export const readStore = () => readEverything().catch(readEverything);

// A copy with no saves of its own starts from those that version 0.1.0 left.
async function readEverything() {
  const stored = await read();
  return [stored, stored.size ? null : await readShared()];
}
