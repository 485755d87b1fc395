import { PAGES, type Page, type Sheets } from '../../maze/worksheets/page.js';

/** Pixels to a point: 288 to an inch. */
const SCALE = 4;

export function sheetFont(size: number, heavy: boolean): string {
  return `${heavy ? 800 : 700} ${size}px Nunito, "Noto Emoji", sans-serif`;
}

async function imageOf(page: Page, size: Sheets['page']): Promise<HTMLImageElement> {
  const [width, height] = PAGES[size].map((side) => Math.round(side * SCALE));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, height);
  context.scale(SCALE, SCALE);
  page(context);
  const image = Object.assign(new Image(), { alt: '', src: URL.createObjectURL(await canvas.convertToBlob()) });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  return image;
}

/** Removes the pages. Until then, the browser prints them in place of the screen. */
export function dropPages(): void {
  for (const image of document.querySelectorAll<HTMLImageElement>('.pages img')) URL.revokeObjectURL(image.src);
  document.querySelector('.pages')?.remove();
}

/** Opens the browser's print dialog, which can also save a PDF. `goOn` is called after each page, and can cancel. */
export async function printPages(pages: readonly Page[], size: Sheets['page'], goOn: () => boolean): Promise<void> {
  await Promise.all([false, true].map((heavy) => document.fonts.load(sheetFont(12, heavy))));
  dropPages();
  const holder = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: `pages ${size}` }),
  );
  for (const page of pages) {
    holder.append(await imageOf(page, size));
    if (!goOn()) return;
  }
  print();
}
