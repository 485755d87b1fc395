import { GENERATORS, type GeneratorName, LABELS, parseDifficulty, SHAPES, type Shape, SILHOUETTES } from 'mazebox';
import type { z as Zod, ZodDefault, ZodNumber, ZodType } from 'zod';

export interface MazeOptions {
  /** One difficulty, or the range to draw it from. */
  difficulty: number | [number, number];
  min_cell: number;
  max_cell: number;
  angle: number;
  /** How often a press gives each kind of maze. */
  shapes: Record<Shape | 'silhouette', number>;
  shape?: Shape;
  algorithm?: GeneratorName;
  /** A built-in silhouette, or a word. */
  mask?: string;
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
  shapes: { square: 16, hex: 1, triangle: 1, circle: 1, silhouette: 1 },
  daily: false,
  solution: false,
} satisfies MazeOptions;

function isDifficulty(value: string | number): boolean {
  try {
    return parseDifficulty(value) >= 0;
  } catch {
    return false;
  }
}

export function mazeOptions(z: typeof Zod): ZodType<MazeOptions> {
  const error = `expected a number from 0 to 1, a label, or a pair of them. The labels are ${LABELS.join(', ')}`;
  const one = z.union([z.number().min(0, error).max(1, error), z.string().meta({ examples: [...LABELS] })]);
  const difficulty = z
    .union([one, z.tuple([one, one], error)], error)
    .refine((value) => [value].flat().every(isDifficulty), error)
    .transform((value): MazeOptions['difficulty'] =>
      Array.isArray(value) ? [parseDifficulty(value[0]), parseDifficulty(value[1])] : parseDifficulty(value),
    )
    .refine((value) => !Array.isArray(value) || value[0] <= value[1], 'the easier end of the range comes first');
  const weight = (kind: keyof MazeOptions['shapes'], title: string): ZodDefault<ZodNumber> =>
    z.number().min(0).default(MAZE_DEFAULTS.shapes[kind]).meta({ title });
  const cell = z.int().min(6).max(96);
  const rarely = (title: string, description?: string): Record<string, unknown> => ({
    title,
    description,
    advanced: true,
  });
  return z
    .strictObject({
      difficulty: difficulty.prefault(MAZE_DEFAULTS.difficulty).meta({ title: 'Difficulty', scale: LABELS }),
      min_cell: cell
        .default(MAZE_DEFAULTS.min_cell)
        .meta(rarely('Narrowest path', 'In the hardest maze. 8 is a millimetre.')),
      max_cell: cell
        .default(MAZE_DEFAULTS.max_cell)
        .meta(rarely('Widest path', 'In the easiest maze. 8 is a millimetre.')),
      angle: z
        .number()
        .min(0)
        .max(45)
        .default(MAZE_DEFAULTS.angle)
        .meta(rarely('Tilt in degrees', 'Cheap printers drop lines that are level.')),
      shapes: z
        .strictObject({
          square: weight('square', 'Squares'),
          hex: weight('hex', 'Hexagons'),
          triangle: weight('triangle', 'Triangles'),
          circle: weight('circle', 'Circles'),
          silhouette: weight('silhouette', 'Pictures'),
        })
        .refine((weights) => Object.values(weights).some(Boolean), 'at least one weight must be above 0')
        .prefault({})
        .meta({ title: 'Shapes', description: 'The higher its number, the more often a shape comes. 0 is never.' }),
      shape: z
        .enum(Object.keys(SHAPES) as Shape[])
        .optional()
        .meta(rarely('Always this shape')),
      algorithm: z
        .enum(Object.keys(GENERATORS) as GeneratorName[])
        .optional()
        .meta(rarely('Always built this way')),
      mask: z
        .string()
        .max(40)
        .optional()
        .meta({
          ...rarely('In the shape of', `A short word, or one of: ${Object.keys(SILHOUETTES).join(', ')}.`),
          plainText: true,
        }),
      length: z.number().min(50).max(3000).optional().meta(rarely('A scroll this long, in millimetres')),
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
      message: 'it is larger than max_cell',
    });
}
