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

/** Every line that `storyOf` can give. */
export const STORIES = [
  PICTURE_HINT,
  ANY_PICTURE,
  TO_THE_MIDDLE,
  BRIDGES,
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

/** The lines that tell a child what to do, in English. A maze with no door has no figures, and so no story. */
export function storyOf(maze: Maze): string[] {
  const { picture, silhouette, doorways, doors, theme = 'mouse', grid } = maze;
  if (picture) return [PICTURE_HINT];
  const scene = silhouette && SCENES[silhouette];
  const story = scene ? (doorways && scene.theme === theme ? scene.story : ANY_PICTURE) : themeOf(maze).story;
  return [
    ...(doors.length > 0 ? [story] : []),
    ...(endsInMiddle(maze) ? [TO_THE_MIDDLE] : []),
    ...(grid.bridges?.some(Boolean) ? [BRIDGES] : []),
  ];
}
