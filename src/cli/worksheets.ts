import { known, UsageError } from '../base/errors.js';
import { paperTranslator } from '../base/messages.js';
import { type ConfigFlags, loadConfig } from '../config/load.js';
import { noFont, problemText } from '../config/problems.js';
import type { Maze } from '../maze/maze.js';
import { worksheetPages } from '../maze/worksheets/index.js';
import { LAYOUTS, MAX_TITLE, PAGES, type Page, type Sheets } from '../maze/worksheets/page.js';
import { canvasWithFont } from '../paper/canvas.js';
import { missingCharacters } from '../paper/missing-characters.js';
import { withScripts } from '../paper/scripts.js';
import { font } from '../paper/text-layout.js';
import { withStoredChanges } from '../store/page-changes.js';

export interface SheetFlags extends ConfigFlags {
  page?: string;
  perPage?: string;
  title?: string;
}

export function sheetsFor(flags: SheetFlags, names?: string[]): Sheets {
  const { page = 'a4', perPage = '1', title } = flags;
  if (!Object.hasOwn(LAYOUTS, perPage))
    throw new UsageError(`--per-page needs one of: ${Object.keys(LAYOUTS).join(', ')}.`);
  if (title && title.length > MAX_TITLE)
    throw new UsageError(`--title can have ${MAX_TITLE} characters, and this has ${title.length}.`);
  for (const [flag, text] of Object.entries({ '--title': title, '--names': names?.join('') })) {
    const characters = missingCharacters(text ?? '');
    if (characters.length > 0) console.error(problemText(noFont([flag], characters)));
  }
  const translator = paperTranslator(withStoredChanges(loadConfig(flags)));
  return {
    page: known(PAGES, page, 'page size'),
    perPage: Number(perPage) as Sheets['perPage'],
    title,
    names,
    font,
    translator,
  };
}

export function pagesToPdf(pages: readonly Page[], sheets: Sheets): Uint8Array {
  const document = new (canvasWithFont().PDFDocument)({ title: sheets.title || 'Mazes', creator: 'mazebox' });
  const [width, height] = PAGES[sheets.page];
  for (const page of pages) {
    page(withScripts(document.beginPage(width, height)));
    document.endPage();
  }
  return document.close();
}

export function worksheetPdf(mazes: readonly Maze[], sheets: Sheets): Uint8Array {
  return pagesToPdf(worksheetPages(mazes, sheets), sheets);
}
