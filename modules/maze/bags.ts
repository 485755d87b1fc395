import {
  type Difficulty,
  deal,
  LABELS,
  levelOf,
  type MazeSpec,
  PICTURES,
  type PictureName,
  RULES,
  THEMES,
  type ThemeName,
  themesFor,
  themesInSeason,
} from 'mazebox';
import type { Kind, MazeOptions } from './options.js';

// Deals a maze's label, kind, picture and theme from shuffled bags, by the seed alone. A bag that only some mazes draw
// from, such as that of the silhouettes, is dealt by the count of those mazes, so that it skips nothing.

/** The lowest and highest level that a kind can be relied on for, on 58 mm paper. */
const REACH: Partial<Record<Kind, readonly number[]>> = {
  letters: RULES.letters.levels,
  collect: RULES.collect.levels,
  jump: RULES.jump.levels,
  crayon: [0, 0],
  silhouette: [1, 6],
  reveal: [5, 8],
  circle: [0, 6],
  hex: [0, 9],
  triangle: [0, 9],
  weave: [0, 9],
};
/** The first level of each run of levels that share a bag of kinds. Each level with hidden pictures has its own. */
const BANDS = [0, 1, 2, 5, 6, 7, 8, 9, 10];
const KIND_SLOTS = 12;
/** The hidden pictures, by a level that they measure in cells that a pencil fits. */
const HIDDEN: Record<number, PictureName[]> = {
  5: ['fish', 'balloon', 'apple', 'mushroom', 'bell', 'boot'],
  6: ['castle', 'turtle', 'butterfly', 'ice-cream', 'shirt', 'crown'],
  7: ['heart', 'star', 'pumpkin', 'robot', 'cactus', 'house'],
  8: ['cat', 'tree', 'rocket', 'ghost', 'snowman', 'dinosaur'],
};
/** These silhouettes hold too few such cells for a level above this one. */
const SMALL = { pictures: ['heart', 'star'], level: 5 };

interface Dealt<Item> {
  item: Item;
  /** The seed for a bag that is dealt only when an item of some sort comes. */
  seedAmong(isOfSort: (item: Item) => boolean): number;
}

function dealFrom<Item>(
  seed: number,
  name: string,
  items: Item[],
  size: number,
  weightOf = (_: Item): number => 1,
): Dealt<Item> {
  const itemAt = (at: number): Item => deal({ seed: at }, items, { name, size, weightOf });
  const weightOfAll = (some: Item[]): number => some.reduce((sum, item) => sum + weightOf(item), 0);
  return {
    item: itemAt(seed),
    seedAmong(isOfSort): number {
      const round = Math.floor(seed / size);
      const mostInRound = Math.ceil((size * weightOfAll(items.filter(isOfSort))) / weightOfAll(items) - 1e-9);
      const earlier = Array.from({ length: seed - round * size }, (_, turn) => itemAt(round * size + turn));
      return round * mostInRound + earlier.filter(isOfSort).length;
    },
  };
}

/** A bag of few items has each of them three times, or they would simply take turns. */
function slotsFor({ length }: readonly unknown[]): number {
  return length < 4 ? 3 * length : length;
}

export function dealLevel(seed: number, difficulty: Difficulty): Dealt<number> {
  const ends = [difficulty].flat().map(levelOf);
  const levels = [...LABELS.keys()].filter((level) => level >= ends[0] && level <= ends[ends.length - 1]);
  return dealFrom(seed, 'label', levels, slotsFor(levels));
}

export function isThemeName(theme: string): theme is ThemeName {
  return Object.hasOwn(THEMES, theme);
}

/** The themes that the owner allows today. With no date there is no season, and no feast day. */
export function allowedThemes(theme: MazeOptions['theme'], today: string | undefined): ThemeName[] {
  if (isThemeName(theme)) return [theme];
  if (theme === 'any') return Object.keys(THEMES) as ThemeName[];
  if (!today) return (Object.keys(THEMES) as ThemeName[]).filter((name) => !THEMES[name].dated);
  return themesInSeason(Number(today.slice(5, 7)), theme === 'seasons-south');
}

/** A silhouette has the pair of its own story, unless the owner has named one. */
export function dealTheme(seed: number, allowed: ThemeName[], silhouette: PictureName | undefined): ThemeName {
  if (silhouette && allowed.length > 1) return themesFor(silhouette)[0];
  return deal({ seed }, allowed, { name: 'theme', size: slotsFor(allowed) });
}

/** A picture whose pair is out of season is left out. */
function dealPicture(seed: number, name: string, pictures: PictureName[], allowed: ThemeName[]): PictureName {
  const suits = (theme: ThemeName): boolean => allowed.includes(theme) || !THEMES[theme].months;
  return deal(
    { seed },
    pictures.filter((picture) => themesFor(picture).some(suits)),
    { name },
  );
}

/** The kinds to try for a maze, by the owner's weights: the one that is dealt, and then those that may stand in for it. */
export function dealKinds(
  level: Dealt<number>,
  shapes: MazeOptions['shapes'],
  themes: ThemeName[],
  riddleAt: (turn: number) => MazeSpec['riddle'],
): Partial<MazeSpec>[] {
  const bandOf = (each: number): number => BANDS.findLast((first) => first <= each) as number;
  const band = bandOf(level.item);
  const hers = (Object.keys(shapes) as Kind[]).filter((kind) => shapes[kind] > 0);
  const kindsIn = (first: number): Kind[] => {
    const able = hers.filter((kind) => first >= (REACH[kind]?.[0] ?? 0) && first <= (REACH[kind]?.[1] ?? first));
    return able.length > 0 ? able : hers;
  };
  const dealtIn = (first: number): Dealt<Kind> =>
    dealFrom(
      level.seedAmong((each) => bandOf(each) === first),
      `kind ${first}`,
      kindsIn(first),
      KIND_SLOTS,
      (kind) => shapes[kind],
    );
  const turnIn = (first: number, kind: Kind): number => dealtIn(first).seedAmong((each) => each === kind);
  // Silhouettes and riddles each come from one bag at all levels, so they are counted over every band.
  const turnOverall = (kind: Kind): number => BANDS.reduce((sum, first) => sum + turnIn(first, kind), 0);
  const kinds = kindsIn(band);
  const dealt = dealtIn(band);
  const specOf = (kind: Kind, attempt: number): Partial<MazeSpec> => {
    const turn = turnIn(band, kind);
    if (kind === 'letters') return { rule: kind, riddle: riddleAt(turnOverall(kind)) };
    if (kind === 'collect' || kind === 'jump') return { rule: kind };
    if (kind === 'crayon') return { crayon: true };
    // The goal is hard to find among the small hexagons of a hard maze.
    if (kind === 'centre')
      return { shape: band < 7 ? deal({ seed: turn }, ['square', 'hex'] as const) : 'square', goal: 'centre' };
    if (kind === 'reveal') return { reveal: dealPicture(turn, kind, HIDDEN[Math.min(8, Math.max(5, band))], themes) };
    if (kind !== 'silhouette') return { shape: kind };
    const pictures = (Object.keys(PICTURES) as PictureName[]).filter(
      (name) => attempt === 0 || band <= SMALL.level || !SMALL.pictures.includes(name),
    );
    return { silhouette: dealPicture(turnOverall(kind), `${kind} ${attempt}`, pictures, themes) };
  };
  const standIns: Kind[] = shapes.square > 0 ? ['square'] : kinds;
  // A silhouette that cannot reach the level gives way to another one first.
  const again: Kind[] = dealt.item === 'silhouette' ? ['silhouette'] : [];
  return [dealt.item, ...again, ...standIns.filter((kind) => kind !== dealt.item)].map(specOf);
}
