/** A set of states, each a few whole numbers, that numbers them in the order they were added. */
export class StateSet {
  count = 0;
  /** The states one after another. */
  words: Int32Array;
  readonly #width: number;
  #slots = new Int32Array(32);

  constructor(width: number) {
    this.#width = width;
    this.words = new Int32Array(16 * width);
  }

  clear(): void {
    this.count = 0;
    this.#slots.fill(0);
  }

  /** The number of the state, which is added if it is new. */
  add(state: Int32Array): number {
    const width = this.#width;
    const mask = this.#slots.length - 1;
    let slot = this.#hash(state, 0) & mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      const base = (this.#slots[slot] - 1) * width;
      let word = 0;
      while (word < width && this.words[base + word] === state[word]) word++;
      if (word === width) return this.#slots[slot] - 1;
    }
    for (let word = 0; word < width; word++) this.words[this.count * width + word] = state[word];
    this.#slots[slot] = ++this.count;
    if (2 * this.count >= this.#slots.length) this.#grow();
    return this.count - 1;
  }

  #hash(words: Int32Array, base: number): number {
    let hash = 0;
    for (let word = 0; word < this.#width; word++) {
      hash = Math.imul(hash ^ words[base + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  #grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.#slots = new Int32Array(2 * this.#slots.length);
    const mask = this.#slots.length - 1;
    for (let state = 0; state < this.count; state++) {
      let slot = this.#hash(words, state * this.#width) & mask;
      while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
      this.#slots[slot] = state + 1;
    }
  }
}
