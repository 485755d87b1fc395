import { fillIn } from '../../base/i18n.js';
import type { Maze } from '../maze.js';
import type { PictureName } from './pictures.js';
import { SCENES } from './scenes.js';
import { THEMES, type ThemeName, themeOf } from './themes.js';

/** In place of the story, for a maze whose solution draws something. */
export const PICTURE_HINT = 'Colour the way to see a picture!';
/** For a silhouette with another pair than its own, whose story would not fit the picture. */
const ANY_PICTURE = 'Find the way through the picture!';
const TO_THE_MIDDLE = 'Find your way to the middle.';
const BRIDGES = 'Go over or under each bridge.';

const SPELL = 'The letters on the way through spell the answer.';
const SPELL_A_WORD = 'The letters on the way through spell a word. Which?';
const JUMP = 'Jump up, down, left or right, as far as your number says. Land on the prize!';
const COLLECT = 'Pick up all {count} {item} and never cross your own line.';
const COLLECT_TWO = 'Pick up both {item} and never cross your own line.';

/** What a pair gathers, where its second figure is no thing to pick up or has no emoji. */
// biome-ignore format: a table.
const ITEMS: Partial<Record<ThemeName, string>> = {
  mouse: '🧀', rocket: '⭐', bee: '🌼', dog: '🦴', rabbit: '🥕', ship: '💎', penguin: '🐟', hedgehog: '🍎', ghost: '🎃',
  snowman: '❄', frog: '💧', panda: '🍎', horse: '🥕', hen: '🥚', duck: '💧', caterpillar: '🍐', spider: '💧', turtle: '🐚',
  giraffe: '🍎', lion: '💎', camel: '💧', dragon: '💎', unicorn: '⭐', alien: '⭐', train: '📦', tractor: '🌽', bus: '🎒',
  'fire-engine': '💧', key: '💎', letter: '❤',
};

/** The emoji of the things that a maze's seeker collects. */
export function itemOf({ theme = 'mouse' }: Maze): string {
  return ITEMS[theme] ?? [...(THEMES[theme].emoji ?? '')][1];
}

function spellingRule(question: string | undefined): string {
  return question ? SPELL : SPELL_A_WORD;
}

/** The lines above a letter maze. A spelling word has no question. */
export function riddleLines(question: string | undefined, say: (text: string) => string): string[] {
  return [...(question ? [question] : []), say(spellingRule(question))];
}

/** The one line that states a maze's rule. `say` translates it. */
function ruleLine(maze: Maze, say: (text: string) => string): string | undefined {
  const { rule } = maze;
  if (rule?.name !== 'collect') return rule && say(rule.name === 'jump' ? JUMP : spellingRule(rule.riddle));
  const count = rule.items.length;
  return fillIn(say(count === 2 ? COLLECT_TWO : COLLECT), { count, item: itemOf(maze) });
}

/** Every line that `storyOf` translates. */
export const STORIES = [
  PICTURE_HINT,
  ANY_PICTURE,
  TO_THE_MIDDLE,
  BRIDGES,
  SPELL,
  SPELL_A_WORD,
  JUMP,
  COLLECT,
  COLLECT_TWO,
  ...[...Object.values(THEMES), ...Object.values(SCENES)].map(({ story }) => story),
];

/** The pair that a picture's own story is about. With no built-in picture, all of them. */
export function themesFor(picture: unknown): readonly ThemeName[] {
  const isNamed = typeof picture === 'string' && Object.hasOwn(SCENES, picture);
  return isNamed ? [SCENES[picture as PictureName].theme] : (Object.keys(THEMES) as ThemeName[]);
}

/** It has a way in, and its one goal has no way out. */
export function endsInMiddle({ start, goals, doors }: Maze): boolean {
  return goals.length === 1 && doors.length === 1 && doors[0][0] === start;
}

/** The lines that tell a child what to do, which `say` translates. A maze with no door has no figures, and so no story. */
export function storyOf(maze: Maze, say: (text: string) => string): string[] {
  const { picture, silhouette, doorways, doors, theme = 'mouse', grid } = maze;
  const rule = ruleLine(maze, say);
  if (rule) return [rule];
  if (picture) return [say(PICTURE_HINT)];
  const scene = silhouette && SCENES[silhouette];
  const story = scene ? (doorways && scene.theme === theme ? scene.story : ANY_PICTURE) : themeOf(maze).story;
  // The middle of a weave has no room for the prize that the story names.
  const hasStory = doors.length > 0 && !(grid.shape === 'weave' && endsInMiddle(maze));
  return [
    ...(hasStory ? [story] : []),
    ...(endsInMiddle(maze) ? [TO_THE_MIDDLE] : []),
    ...(grid.bridges?.some(Boolean) ? [BRIDGES] : []),
  ].map((line) => say(line));
}
