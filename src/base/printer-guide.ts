import type { Phrase } from './phrase.js';

/** What can be wrong with a sample. The first three leave nothing else to judge. */
export const SIGHTS = [
  'nothing',
  'garbage',
  'half-size',
  'right-missing',
  'right-blank',
  'pale',
  'dark',
  'end-inside',
  'not-cut',
] as const;
export type Sight = (typeof SIGHTS)[number];

/** The widths that print heads have, in dots. */
export const HEAD_WIDTHS = [384, 416, 432, 512, 576, 640];

/** Heating dots, time and interval, from light to dark. The manuals allow a time of 3 to 255. */
export const HEATS = [
  [11, 60, 40],
  [11, 80, 40],
  [11, 120, 40],
  [7, 160, 40],
  [7, 200, 40],
];

/** One sample of the guide. The box keeps none of this: the page sends it back with her answer. */
export interface GuideStep {
  /** From 1. */
  number: number;
  /** What it was printed with, over the saved [printer] settings. Saving these ends the guide. */
  settings: Record<string, unknown>;
  /** The settings of the last sample that could be read. */
  legible?: Record<string, unknown>;
  /** What has been tried and was no good. */
  ruledOut: string[];
  /** The answers that can apply to it, and the widths that its ruler marks. */
  sights: Sight[];
  widths: number[];
  /** What no setting can mend. */
  advice?: Phrase;
}

export interface GuideAnswer {
  step: Omit<GuideStep, 'sights' | 'widths'>;
  seen: Sight[];
  /** With `right-missing`, the largest width whose arrow is whole. */
  width?: number;
}
