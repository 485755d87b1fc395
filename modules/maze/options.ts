import {
  type Difficulty,
  difficultyOption,
  GENERATORS,
  type GeneratorName,
  GOALS,
  type Goal,
  LABELS,
  PICTURES,
  type PictureName,
  phrase,
  RULES,
  type RuleName,
  SHAPES,
  type Shape,
  SILHOUETTES,
  THEMES,
  type ThemeName,
} from 'mazebox';
import type { z as Zod, ZodDefault, ZodNumber, ZodType } from 'zod';

/** Values of `theme` that pick a theme, and do not name one. */
const THEME_RULES = ['any', 'seasons', 'seasons-south'] as const;

export const CELL_RANGE = 'expected 0.75 to 12 mm, which is 6 to 96 dots';

export type Kind = Shape | 'silhouette' | 'reveal' | 'centre' | 'crayon' | RuleName;

export interface MazeOptions {
  difficulty: Difficulty;
  min_cell: number;
  max_cell: number;
  angle: number;
  /** Only mazes for under-fives, whatever else is set. */
  crayon: boolean;
  /** The way is printed small and upside down at the foot. */
  mini_key: boolean;
  /** How often a press gives each kind of maze. */
  shapes: Record<Kind, number>;
  shape?: Shape;
  algorithm?: GeneratorName;
  /** A built-in silhouette, or a word. */
  mask?: string;
  silhouette?: PictureName;
  /** What the solution draws: a built-in picture, or a word. */
  reveal?: string;
  goal?: Goal;
  rule?: RuleName;
  /** The title of the deck whose cards are the riddles of letter mazes. */
  riddle_deck?: string;
  /** Letter mazes spell the word search's words. */
  spelling_words?: boolean;
  theme: ThemeName | (typeof THEME_RULES)[number];
  /** A line above the label. */
  title?: string;
  /** A scroll's length in millimetres. */
  length?: number;
  /** The maze of the day. */
  daily: boolean;
  code?: string;
  /** A maze file's text. */
  maze?: string;
  solution: boolean;
}

export const MAZE_DEFAULTS = {
  difficulty: [0, 1],
  min_cell: 12,
  max_cell: 48,
  angle: 1,
  crayon: false,
  mini_key: false,
  shapes: {
    square: 3,
    hex: 1,
    triangle: 1,
    circle: 1,
    silhouette: 18,
    weave: 1,
    reveal: 18,
    centre: 1,
    crayon: 24,
    letters: 6,
    collect: 5,
    jump: 3,
  },
  theme: 'any',
  daily: false,
  solution: false,
} satisfies MazeOptions;

export function mazeOptions(z: typeof Zod): ZodType<MazeOptions> {
  const weight = (usual: number, title: string): ZodDefault<ZodNumber> =>
    z.number().min(0).default(usual).meta({ title });
  const { shapes } = MAZE_DEFAULTS;
  const pictures = Object.keys(PICTURES) as PictureName[];
  const cell = z.int().min(6, CELL_RANGE).max(96, CELL_RANGE);
  const rarely = (title: string, description?: string): Record<string, unknown> => ({
    title,
    description,
    advanced: true,
  });
  const picture = (title: string, description?: string): Record<string, unknown> => ({
    title,
    description,
    oneOfSeveral: 'The picture',
  });
  return z
    .strictObject({
      difficulty: difficultyOption(z, LABELS, MAZE_DEFAULTS.difficulty),
      crayon: z
        .boolean()
        .default(false)
        .meta({ title: 'Only crayon mazes', description: 'Round, fat paths for children under five.' }),
      mini_key: z.boolean().default(false).meta({
        title: 'A small answer at the foot',
        description: 'Prints the solution small and upside down, under the maze.',
      }),
      min_cell: cell
        .default(MAZE_DEFAULTS.min_cell)
        .meta({ ...rarely('Narrowest path', 'Path width in the hardest maze, in mm.'), inMm: true }),
      max_cell: cell
        .default(MAZE_DEFAULTS.max_cell)
        .meta({ ...rarely('Widest path', 'Path width in the easiest maze, in mm.'), inMm: true }),
      angle: z
        .number()
        .min(0)
        .max(45)
        .default(MAZE_DEFAULTS.angle)
        .meta(rarely('Tilt in degrees', 'A slight tilt stops some printers from missing horizontal lines.')),
      shapes: z
        .strictObject({
          square: weight(shapes.square, 'Squares'),
          hex: weight(shapes.hex, 'Hexagons'),
          triangle: weight(shapes.triangle, 'Triangles'),
          circle: weight(shapes.circle, 'Circles'),
          silhouette: weight(shapes.silhouette, 'Pictures'),
          weave: weight(shapes.weave, 'Bridges'),
          reveal: weight(shapes.reveal, 'Hidden pictures'),
          centre: weight(shapes.centre, 'Into the middle'),
          crayon: weight(shapes.crayon, 'Crayon mazes'),
          letters: weight(shapes.letters, 'Letters'),
          collect: weight(shapes.collect, 'Collect'),
          jump: weight(shapes.jump, 'Jump'),
        })
        .refine((weights) => Object.values(weights).some(Boolean), {
          params: { phrase: phrase('at least one weight must be above 0') },
        })
        .prefault(shapes)
        .meta({
          title: 'Shapes',
          advanced: true,
          description:
            'A higher number makes a kind of maze come more often, and 0 turns it off. Some kinds suit only some levels.',
        }),
      theme: z
        .enum([...THEME_RULES, ...(Object.keys(THEMES) as ThemeName[])])
        .default(MAZE_DEFAULTS.theme)
        .meta({
          title: 'Who is in the maze',
          description: 'Choose one character, or let them take turns. With seasons, they suit the time of year.',
        }),
      shape: z
        .enum(Object.keys(SHAPES) as Shape[])
        .optional()
        .meta(rarely('Always this shape')),
      rule: z
        .enum(Object.keys(RULES) as RuleName[])
        .optional()
        .meta(rarely('Always this rule')),
      spelling_words: z.boolean().optional().meta({
        title: 'Spelling words in letter mazes',
        description: 'They spell your words from Word search, in place of our riddles.',
        borrows: 'word-search',
      }),
      riddle_deck: z.string().max(80).optional().meta({
        title: 'A deck for letter mazes',
        description: 'Type the title of a deck from Cards. Its short answers take the place of our riddles.',
        plainText: true,
        borrows: 'cards',
      }),
      algorithm: z
        .enum(Object.keys(GENERATORS) as GeneratorName[])
        .optional()
        .meta(rarely('Maze algorithm')),
      mask: z
        .string()
        .max(40)
        .optional()
        .meta({
          ...picture('In the shape of a word', `A short word, or one of: ${Object.keys(SILHOUETTES).join(', ')}.`),
          plainText: true,
        }),
      silhouette: z.enum(pictures).optional().meta(picture('In the shape of a picture')),
      reveal: z
        .string()
        .max(40)
        .optional()
        .meta({
          ...picture('Hidden picture', `A letter, a short word, or one of: ${pictures.join(', ')}.`),
          plainText: true,
        }),
      goal: z.enum(GOALS).optional().meta(rarely('Where the maze ends')),
      title: z.string().max(80).optional().meta({ title: 'A title above the maze', plainText: true }),
      length: z.number().min(50).max(3000).optional().meta(rarely('Extra-long maze: length in mm')),
      daily: z
        .boolean()
        .default(false)
        .meta({ title: 'The maze of the day', description: 'Everyone gets the same one.' }),
      code: z
        .string()
        .max(40)
        .optional()
        .meta({ ...rarely('Always the maze with this code'), plainText: true }),
      maze: z.string().optional(),
      solution: z.boolean().default(false).meta(rarely('Show the way through')),
    })
    .refine((options) => options.min_cell <= options.max_cell, {
      path: ['min_cell'],
      params: { above: 'max_cell' },
    });
}
