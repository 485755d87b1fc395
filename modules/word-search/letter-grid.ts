import { RUDE_WORDS } from 'mazebox';

/** A direction, as a step across and a step down. */
export type Direction = readonly [across: number, down: number];

// biome-ignore format: the easiest come first.
export const DIRECTIONS: readonly Direction[] = [[1, 0], [0, 1], [1, 1], [1, -1], [-1, 0], [0, -1], [-1, -1], [-1, 1]];

/** A trie of words. */
interface Tree {
  ends: boolean;
  next: Map<string, Tree>;
}

function treeOf(words: readonly string[]): Tree {
  const root: Tree = { ends: false, next: new Map() };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      const child = node.next.get(letter) ?? { ends: false, next: new Map() };
      node.next.set(letter, child);
      node = child;
    }
    node.ends = true;
  }
  return root;
}

/** Two words may cross, and may not run along each other. */
function overlap(a: readonly number[], b: readonly number[]): boolean {
  return a.filter((cell) => b.includes(cell)).length > 1;
}

/** Strips accents, so that they cannot disguise a word. */
const bare = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

const RUDE_TREE = treeOf(RUDE_WORDS);

/**
 * The letter grid. Each word has a place of its own, and may also lie inside longer ones. It rejects any letter that would
 * spell a listed word anywhere else, or spell a rude one.
 */
export class LetterGrid {
  /** In reading order. A blank is empty. */
  readonly letters: string[];
  /** The cells of each word that has been placed. */
  readonly places: number[][] = [];
  private readonly bared: string[];
  private readonly listed: Tree;

  constructor(
    readonly rows: number,
    readonly cols: number,
    words: readonly string[],
  ) {
    this.letters = Array(rows * cols).fill('');
    this.bared = this.letters.slice();
    this.listed = treeOf(words);
  }

  /** The cell some steps away, or -1. */
  private step(cell: number, [across, down]: Direction, steps: number): number {
    const row = Math.floor(cell / this.cols) + down * steps;
    const col = (cell % this.cols) + across * steps;
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : -1;
  }

  /** The cells of a line, unless it leaves the grid. */
  lineFrom(cell: number, way: Direction, length: number): number[] | undefined {
    return this.step(cell, way, length - 1) < 0 ? undefined : Array.from({ length }, (_, i) => this.step(cell, way, i));
  }

  /** Whether a word of the trie runs through a cell, other than inside a placed word. */
  private spells(tree: Tree, letters: readonly string[], cell: number): boolean {
    return DIRECTIONS.some((way) => {
      for (let back = 0; letters[this.step(cell, way, -back)]; back++) {
        const first = this.step(cell, way, -back);
        let node = tree.next.get(letters[first]);
        for (let more = 0; node; node = node.next.get(letters[this.step(first, way, ++more)])) {
          if (!node.ends || more < back) continue;
          const last = this.step(first, way, more);
          if (!this.places.some((place) => place.includes(first) && place.includes(last))) return true;
        }
      }
      return false;
    });
  }

  private set(cell: number, letter: string): void {
    this.letters[cell] = letter;
    this.bared[cell] = bare(letter);
  }

  /** Writes a word or filler along some cells. Returns false, with nothing changed, if it cannot. */
  write(cells: readonly number[], text: string, isWord = false): boolean {
    if (cells.some((cell, i) => this.letters[cell] && this.letters[cell] !== text[i])) return false;
    if (isWord && this.places.some((place) => overlap(place, cells))) return false;
    const fresh = cells.filter((cell) => !this.letters[cell]);
    for (const [i, cell] of cells.entries()) this.set(cell, text[i]);
    if (isWord) this.places.push([...cells]);
    if (!fresh.some((cell) => this.spells(this.listed, this.letters, cell) || this.spells(RUDE_TREE, this.bared, cell)))
      return true;
    for (const cell of fresh) this.set(cell, '');
    if (isWord) this.places.pop();
    return false;
  }

  /** Turns a finished grid left for right, for words that are read that way. */
  mirror(): this {
    for (let first = 0; first < this.letters.length; first += this.cols)
      this.letters.splice(first, this.cols, ...this.letters.slice(first, first + this.cols).reverse());
    return this;
  }

  /** The cells of each word's own place. A word that lies only inside another, as on older receipts, is found there. */
  findAll(words: readonly string[]): number[][] {
    const found: number[][] = [];
    for (const word of words.toSorted((a, b) => b.length - a.length)) {
      const lines = DIRECTIONS.flatMap((way) =>
        this.letters.map((_, cell) => this.lineFrom(cell, way, word.length) ?? []),
      );
      const spelt = lines.filter((line) => line.map((cell) => this.letters[cell]).join('') === word);
      found.push(spelt.find((line) => !found.some((place) => overlap(place, line))) ?? spelt[0] ?? []);
    }
    return found.filter(({ length }) => length > 0);
  }
}
