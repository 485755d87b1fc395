import type { ZodType, z } from 'zod';
import type { Context2D } from '../base/context-2d.js';
import type { Language } from '../base/i18n.js';
import type { Phrase } from '../base/phrase.js';
import type { Random } from '../base/random.js';

export interface Paper {
  /** The width of the print head in dots. All lengths in a receipt are in dots. */
  width: number;
  dotsPerMm: number;
  /** 2 in draft mode, where the printer makes each dot two wide and two tall. Otherwise 1. */
  grain: number;
}

/** A Canvas 2D context, with the part of the drawing that it shows. Draw in black on white. */
export type Painter = (context: Context2D, shown: { top: number; bottom: number }) => void;

export interface Drawing {
  type: 'drawing';
  width: number;
  height: number;
  /** Comes out in black and white. A drawing over 2,000 dots tall is painted once for each strip. */
  draw?: Painter;
  /** Comes out dithered, under `draw`. */
  shade?: Painter;
  /**
   * Degrees to turn it counterclockwise. It shrinks if it would no longer fit. With no angle, it is sloped a little if
   * its level lines would not come out black.
   */
  angle?: number;
  /** Tilt only the level lines, so that a long drawing keeps its width. */
  shear?: boolean;
}

/** `start` is the left, and the right for a paragraph in Hebrew or Arabic. */
export type Align = 'left' | 'center' | 'right' | 'start';

export interface Text {
  text: string;
  size?: number;
  /** Defaults to the centre. */
  align?: Align;
}

/** Columns are as wide as their text needs, and a long cell wraps. */
export interface Table {
  type: 'table';
  rows: readonly (readonly (string | number)[])[];
  /** One for each column. Defaults to the left. */
  align?: readonly Align[];
  size?: number;
  /** The first row is bold, with a line under it. */
  header?: boolean;
  /** Lines round every cell. */
  lines?: boolean;
}

export type Block =
  | ({ type: 'heading' } & Text)
  | ({ type: 'text' } & Text)
  | { type: 'rule' }
  | Table
  | { type: 'space'; height: number }
  /** With `logo`, it is cropped, and flat art of any colours comes out black on white. */
  | { type: 'picture'; image: string | Uint8Array; width?: number; logo?: boolean }
  | { type: 'qr'; text: string }
  | Drawing;

export interface MazeFacts {
  code: string | null;
  label: string | null;
  difficulty: number | null;
  shape: string;
  rows: number;
  cols: number;
  cell: number;
  solution?: true;
}

export interface Receipt {
  blocks: Block[];
  /** What kind of receipt it is, such as its difficulty. */
  label?: string | null;
  /** What someone can type to get it again. */
  code?: string | null;
  /** The options that make its answer key. The key is made with the same seed. */
  answer?: Record<string, unknown>;
  /** Sentences for whoever set the options, such as that one of them had no effect. */
  warnings?: (string | Phrase)[];
  /**
   * The series that it is part of, which the box counts in `context.series` once it has come out. A table gives the
   * amounts to add to several.
   */
  series?: string | Record<string, number>;
  /** A few facts for the journal. */
  facts?: Record<string, string | number | boolean | null>;
  /** For a receipt with a maze that can be played on the screen. */
  maze?: MazeFacts;
  /** The maze as a file, if it has no code. */
  mazeText?: string;
}

export interface Context<Options> {
  random: Random;
  /** The seed of `random`. Unless one is asked for, it goes up by one with `number`, which `deal` relies on. */
  seed: number;
  /** The seed was asked for, so the receipt must depend on it alone, and not on `number` or `series`. */
  isRepeatable: boolean;
  /** 1 for the module's first receipt, and one more for each that has come out since. Keys and reprints do not count. */
  number: number;
  /** How many receipts of each of the module's series have come out. One with none is missing. */
  series: Readonly<Record<string, number>>;
  /** What this box has, so that the paper says only what is true. Without `knowsDate`, `today` may be far behind. */
  box: { hasButton: boolean; hasScreen: boolean; knowsDate: boolean };
  paper: Paper;
  options: Options;
  /** The date in the owner's time zone, as YYYY-MM-DD. */
  today: string;
  /** The address of the owner's copy of the screen as a web site. */
  site?: string;
  /** The box's language: `en`, `es`, `fr` or `de`. */
  language: Language;
  /** The language of what the owner types, for capitals. */
  locale: string;
  /** What to print in place of an English text: the owner's own word, or else its translation. */
  words?: Readonly<Record<string, string>>;
  /** The children of a list have different levels, so the paper must not say which this is. */
  hidesLabel?: boolean;
  /** A name that the receipt should take the shape of, if the module can do that. */
  shapeName?: string;
  /** The owner's options for other modules, by their ids. An option that is set brings the one that its `borrows` names. */
  borrowed?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** For an answer key, the `facts` of the receipt that it answers. A seed may make another puzzle after an upgrade. */
  keyOf?: Receipt['facts'];
}

/** A choice in the Print dialog. */
export interface Preset {
  title: string;
  options: Record<string, unknown>;
}

export interface Module<Options = Record<string, never>> {
  /** Lower-case letters, digits and dashes. */
  id: string;
  /** Its name on the screen. Defaults to its id. */
  title?: string;
  /** How often a press picks it, unless the owner sets that. Defaults to 1. */
  weight?: number;
  /** A function is called with the owner's options. */
  presets?: readonly Preset[] | ((options: Options) => readonly Preset[]);
  /** The fixed words that it prints, which the owner may translate. */
  words?: readonly string[];
  /** Its words, its title, its presets and its form in other languages, as `{ es: { Hello: 'Hola' } }`. */
  translations?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /**
   * Called for each preset, with the preset's options over the owner's, and then with hers alone. Returning false hides it
   * from the Print dialog.
   */
  offers?(context: Context<Options>, ownersOptions: Options): boolean;
  /** Called at start-up and after a restore. Returns amounts to add to `series`, to convert what an earlier version counted. */
  migrateSeries?(context: Context<Options>): Record<string, number>;
  /** The schema of its options. It is handed zod, so a module need import nothing. */
  options?(zod: typeof z): ZodType<Options>;
  /** The receipt shows the time or the like, so it must not be made before the press. */
  fresh?: boolean;
  /** Its receipts are for the paper alone: the box keeps and shows nothing of them but that they printed. */
  private?: boolean;
  compose(context: Context<Options>): Receipt | Promise<Receipt>;
}
