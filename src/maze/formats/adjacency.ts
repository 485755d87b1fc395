import { InputError } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { type Maze, openNeighbours } from '../maze.js';
import type { Format } from './format.js';

const MAX_MATRIX_CELLS = 2500;

function writeList(maze: Maze): string {
  const lines: string[] = [];
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (!maze.solid?.[cell]) lines.push([`${cell}:`, ...openNeighbours(maze, cell).sort((a, b) => a - b)].join(' '));
  }
  return `${lines.join('\n')}\n`;
}

/** The ranks head the rows and columns, so the matrix cannot be mistaken for a maze of 0 and 1. */
function writeMatrix(maze: Maze): string {
  const { size } = maze.grid;
  if (size > MAX_MATRIX_CELLS) {
    throw new InputError(
      phrase('An adjacency matrix is limited to {limit} cells, and this maze has {size}. Use adjacency-list.', {
        limit: MAX_MATRIX_CELLS,
        size,
      }),
    );
  }
  const ranks = [...Array(size).keys()];
  const rows = ranks.map((cell) => {
    const row = new Uint8Array(size);
    for (const next of openNeighbours(maze, cell)) row[next] = 1;
    return `${cell},${row}\n`;
  });
  return `rank,${ranks}\n${rows.join('')}`;
}

export const adjacencyList: Format = { title: msg('Adjacency list'), extension: 'txt', write: writeList };
export const adjacencyMatrix: Format = { title: msg('Adjacency matrix'), extension: 'csv', write: writeMatrix };
