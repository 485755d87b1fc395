import { plain } from '../base/errors.js';
import { decimal } from '../base/i18n.js';
import { counted } from '../base/plural.js';
import { PATH_COLOUR } from '../maze/drawing/sheet.js';
import { writeMaze } from '../maze/formats/index.js';
import { titleOf } from './standings.js';
import type { Course, Result, Standing } from './tournament.js';

const STYLE = `
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.4 system-ui, sans-serif; color: #1b2730 }
table { width: 100%; min-width: 34rem; margin-bottom: 1.5rem; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .4rem; border-bottom: 1px solid #d5d9dc; text-align: right }
th:first-child { width: 3rem }
th:nth-child(2) { width: 22%; text-align: left }
tr { break-inside: avoid }
thead th { border-bottom: 2px solid }
thead th { hyphens: none; overflow-wrap: normal }
thead .name { font-size: .75rem; overflow-wrap: break-word }
a { color: ${PATH_COLOUR} }
.wide { overflow-x: auto }
.runs { display: grid; gap: 1.2rem; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)) }
section { margin-top: 2.5rem }
figure { margin: 0; break-inside: avoid }
h2 { break-after: avoid }
figure svg { width: 100%; max-height: 24rem }
figcaption, h2, .name { overflow-wrap: anywhere }
.trail { fill: none; stroke: ${PATH_COLOUR}; stroke-width: .3; stroke-linecap: round }
.lost { color: #b3261e }
.lost .trail { stroke: #e07b00 }
pre { margin: .4rem 0; padding: .4rem; background: #f3f4f5; color: #1b2730; font-size: .75rem; white-space: pre-wrap }
@media print {
body { margin: 0; padding: 0; font-size: 12px }
table { min-width: 0 }
thead .name { font-size: 9px }
.runs { display: block }
figure { display: inline-block; width: 31%; margin: 0 2% 1rem 0; vertical-align: top }
}`;

/** As many as fit across A4. More mazes go into further tables. */
const MAZES_A_TABLE = 5;

function escaped(text: string): string {
  return plain(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A heading may break after a sign. Only a run of letters that no column could hold is broken elsewhere. */
function breakable(name: string): string {
  return (name.match(/[^_./]{1,20}[_./]*|[_./]+/gu) ?? []).map(escaped).join('<wbr>');
}

/** A maze is in the page once, however many mice ran it. */
function symbol({ maze }: Course, index: number): string {
  return writeMaze(maze, 'svg')
    .replace(/^<svg .*?viewBox/, `<symbol id="maze-${index}" viewBox`)
    .replace(/(<metadata.*)?<\/svg>/s, '</symbol>');
}

function figure(
  { maze, found, cells, turns, score, fault = '', log = [], trail }: Result,
  course: Course,
  index: number,
): string {
  const width = course.maze.grid.width + 1;
  const height = course.maze.grid.height + 1;
  const words = found ? `${counted(cells, 'cell')}, ${counted(turns, 'turn')}, score ${decimal(score, 1)}` : fault;
  return `<figure${found ? '' : ' class="lost"'}>
<svg viewBox="-.5 -.5 ${width} ${height}" role="img" aria-label="Its path in ${escaped(maze)}"><use href="#maze-${index}" x="-.5" y="-.5" width="${width}" height="${height}"/><path class="trail" d="${trail}"/></svg>
<figcaption><b>${escaped(maze)}</b><br>${escaped(words)}${log.length > 0 ? `<pre>${log.map(escaped).join('\n')}</pre>` : ''}</figcaption>
</figure>`;
}

/** The table of the mazes from `first` on. Only the first table has the totals. */
function table(standings: readonly Standing[], courses: readonly Course[], first: number): string {
  const part = <Item>(items: readonly Item[]): Item[] => items.slice(first, first + MAZES_A_TABLE);
  const rows = standings.map((row, index) => {
    const totals = first === 0 ? `<td>${row.found}<td><b>${decimal(row.score, 1)}</b>` : '';
    const scores = part(row.mazes).map(({ found, score }) =>
      found ? `<td>${decimal(score, 1)}` : '<td class="lost">lost',
    );
    return `<tr><td>${row.place}<th scope="row" class="name"><a href="#mouse-${index}">${escaped(titleOf(row))}</a>${totals}${scores.join('')}`;
  });
  const names = part(courses).map(({ name }) => `<th class="name">${breakable(name)}`);
  return `<div class="wide" tabindex="0"><table>
<thead><tr><th>Place<th>Mouse${first === 0 ? '<th>Found<th>Score' : ''}${names.join('')}
<tbody>${rows.join('\n')}
</table></div>`;
}

function notStarted(standings: readonly Standing[]): string {
  const items = standings.map(({ mazes: [{ fault = '', log = [] }], ...row }) => {
    const lines = log.length > 0 ? `<pre>${log.map(escaped).join('\n')}</pre>` : '';
    return `<li><b>${escaped(row.mouse)}</b>: ${escaped([fault, row.choice ?? ''].join(' '))}${lines}`;
  });
  return items.length > 0 ? `<h2>Not started</h2><ul>${items.join('\n')}</ul>` : '';
}

/** One page that needs no other file, and has no script. */
export function* reportPage(all: readonly Standing[], courses: readonly Course[]): Generator<string> {
  const standings = all.filter(({ started }) => started);
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Mouse tournament</title>
<style>${STYLE}</style>
<main>
<h1>Mouse tournament</h1>
<p>The most cheeses found wins, then the lowest score. A lost mouse scores 2,000.</p>
${courses.flatMap((_, i) => (i % MAZES_A_TABLE === 0 ? table(standings, courses, i) : [])).join('\n')}
${notStarted(all.filter(({ started }) => !started))}
<svg width="0" height="0" aria-hidden="true">${courses.map(symbol).join('')}</svg>
`;
  for (const [index, row] of standings.entries()) {
    const figures = row.mazes.map((result, i) => figure(result, courses[i], i));
    yield `<section id="mouse-${index}"><h2>${row.place}. ${escaped(titleOf(row))}</h2>${row.choice ? `<p>${escaped(row.choice)}</p>` : ''}<div class="runs">${figures.join('\n')}</div></section>\n`;
  }
  yield '</main>\n</html>\n';
}
