import { execFileSync } from 'node:child_process';
import sharp from 'sharp';

/** The box round the largest thing on a page, as shares of it. Pieces of ink whose boxes overlap are one thing. */
function largestThing({ data, info: { width, height } }) {
  let boxes = [];
  const union = (a, b) => a.map((edge, i) => (i < 2 ? Math.min : Math.max)(edge, b[i]));
  for (let first = 0; first < data.length; first++) {
    if (data[first] >= 200) continue;
    let box = [width, height, 0, 0];
    for (const stack = [first]; stack.length > 0; ) {
      const at = stack.pop();
      if (!(data[at] < 200)) continue;
      data[at] = 255;
      const spot = [at % width, Math.floor(at / width)];
      box = union(box, [...spot, ...spot]);
      stack.push(at - 1, at + 1, at - width, at + width);
    }
    const touching = boxes.filter((b) => b[0] <= box[2] && box[0] <= b[2] && b[1] <= box[3] && box[1] <= b[3]);
    boxes = [...boxes.filter((each) => !touching.includes(each)), touching.reduce(union, box)];
  }
  return boxes
    .map(([left, top, right, bottom]) => ({ width: (right - left) / width, height: (bottom - top) / height }))
    .sort((a, b) => b.width * b.height - a.width * a.height)[0];
}

/** The pages of a PDF, as poppler reads and draws them. */
export function pagesOf(file) {
  const texts = String(execFileSync('pdftotext', [file, '-']))
    .split('\f')
    .slice(0, -1);
  const sizes = [...String(execFileSync('pdfinfo', ['-l', '9999', file])).matchAll(/size: +([\d.]+) x ([\d.]+)/g)];
  return texts.map((text, i) => ({
    text,
    size: sizes[i].slice(1).map((side) => Math.round(side)),
    codes: text.match(/\b\w{4}-\w{4}-\w{4}\b/g) ?? [],
    async largestInk() {
      const png = execFileSync('pdftoppm', ['-f', `${i + 1}`, '-l', `${i + 1}`, '-r', '50', '-gray', '-png', file]);
      return largestThing(await sharp(png).greyscale().raw().toBuffer({ resolveWithObject: true }));
    },
  }));
}
