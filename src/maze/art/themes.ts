import type { Context2D } from '../../base/context-2d.js';
import { drawCheese, drawMouse, type FigureStyle } from '../drawing/figures.js';
import { ART_WIDTH, drawArt } from './art.js';
import { CHARACTERS } from './characters.js';
import { drawEmoji } from './emoji.js';
import { EMOJI_PAIRS, type EmojiPair } from './emoji-pairs.js';

/** With no `fill`, it has its own colours. */
export type Figure = (context: Context2D, style: Omit<FigureStyle, 'fill'> & { fill?: string }) => void;

export interface Theme {
  title: string;
  /** A line to read to a small child. */
  story: string;
  /** The figures at the start and at the end. */
  seeker: Figure;
  sought: Figure;
  /** The two figures, if the emoji font draws them. */
  emoji?: string;
  /** The months that it suits north of the equator, from 1. Otherwise it has no season. */
  months?: readonly number[];
  /** It belongs to a date, so its months are the same in the south. */
  dated?: true;
}

const BASKET = '🧺';

function character(name: keyof typeof CHARACTERS): Figure {
  return (context, { cell, x, y, ...style }) =>
    drawArt(context, CHARACTERS[name].flat(), { ...style, cell: cell / ART_WIDTH, x: x - cell / 2, y: y - cell / 2 });
}

function pair(
  seeker: keyof typeof CHARACTERS,
  sought: keyof typeof CHARACTERS,
  story: string,
  ...months: number[]
): Theme {
  return {
    title: `${seeker[0].toUpperCase()}${seeker.slice(1)} and ${sought}`,
    story,
    seeker: character(seeker),
    sought: character(sought),
    ...(months.length > 0 && { months }),
  };
}

function emojiPair(name: string, [seeker, sought, story, ...months]: EmojiPair): Theme {
  return {
    title: name[0].toUpperCase() + name.slice(1).replace('-', ' '),
    story,
    seeker: (context, style) => drawEmoji(context, seeker, style, style.ink),
    sought: (context, style) => drawEmoji(context, sought, style, style.ink),
    emoji: seeker + sought,
    ...(months.length > 0 && { months }),
    ...((name === 'spider' || name === 'reindeer') && { dated: true }),
  };
}

const DRAWN = {
  mouse: {
    title: 'Mouse and cheese',
    story: 'Help the mouse find the cheese!',
    seeker: (context, style) => drawMouse(context, { ...style, fill: style.fill ?? '#cfd8ff' }),
    sought: (context, style) => drawCheese(context, { ...style, fill: style.fill ?? '#ffc83d' }),
  },
  rocket: pair('rocket', 'moon', 'Fly the rocket to the moon!'),
  bee: pair('bee', 'flower', 'Buzz the bee to the flower!', 4, 5, 6, 7),
  dog: pair('dog', 'bone', 'Help the dog sniff out a bone!'),
  rabbit: pair('rabbit', 'carrot', 'Hop the rabbit to the carrot!', 3, 4, 5),
  ship: pair('ship', 'treasure', 'Sail the ship to the treasure!', 6, 7, 8),
  penguin: pair('penguin', 'fish', 'Slide the penguin to the fish!', 12, 1, 2),
  hedgehog: pair('hedgehog', 'apple', 'Help the hedgehog find an apple!', 9, 10, 11),
  ghost: { ...pair('ghost', 'pumpkin', 'Float the ghost to the pumpkin!', 10), dated: true },
  snowman: pair('snowman', 'hat', 'Help the snowman find his hat!', 12, 1, 2),
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof DRAWN | keyof typeof EMOJI_PAIRS;

/** Maze codes store a place in this table, which has room for 64: add at the end only. */
export const THEMES = {
  ...DRAWN,
  ...Object.fromEntries(Object.entries(EMOJI_PAIRS).map(([name, each]) => [name, emojiPair(name, each)])),
} as Readonly<Record<ThemeName, Theme>>;

/** A maze with things to collect ends at a basket, since the pair's own prize could be taken for one of them. */
export function themeOf({ theme = 'mouse', rule }: { theme?: ThemeName; rule?: { name: string } }): Theme {
  if (rule?.name !== 'collect') return THEMES[theme];
  const emoji = `${THEMES[theme].emoji ?? ''}${BASKET}`;
  return { ...THEMES[theme], emoji, sought: (context, style) => drawEmoji(context, BASKET, style, style.ink) };
}

/** The themes that suit a month, counted from 1. */
export function themesInSeason(month: number, south: boolean): ThemeName[] {
  return (Object.keys(THEMES) as ThemeName[]).filter((name) => {
    const { months, dated } = THEMES[name];
    return months?.includes(south && !dated ? ((month + 5) % 12) + 1 : month);
  });
}
