import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'oxc-parser';
import { findMessages } from '../../scripts/messages.js';

// The screen runs in a made-up language: English in which every translated text is in brackets. The page takes the
// brackets off before a test can see them, and reports what stood outside them.

export const PSEUDO_LOCALE = 'en-XA';

/** Text of ours that is the same in every language: names of formats, units, places, files, printers and keys. */
const UNTRANSLATED = [
  /^(mazebox|PNG|SVG|PDF|JSON|CSV|A4|Letter|mm|ms|abc|English|Español|Français|Deutsch)$/,
  /^(UTC|Asmara|Kolkata|Nuuk|Kathmandu|Kyiv|Yangon|Ho Chi Minh|\w+day)$/,
  /^(ESC\/POS|Star TSP100|StarPRNT|escpos|starprnt|[a-z]+[-.\d][-.\da-z]+)$/,
];

/** Values are left outside the brackets, so one that is English is found too. */
const marked = (message) => `⟦${message.replace(/\{\w+\}/g, '⟧$&⟦')}⟧`;

/** Runs in the page. */
function watchText() {
  const NAMED = ['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder', 'label'];
  const checked = new WeakMap();
  const check = (node) => {
    const text = node.nodeValue;
    if (checked.get(node) === text) return;
    const bare = text.replace(/[⟦⟧]/g, '');
    checked.set(node, bare);
    if (bare !== text) node.nodeValue = bare;
    const element = node.ownerElement ?? node.parentElement;
    if (document.documentElement.lang !== 'en' || element?.closest('[translate=no], script, style, textarea')) return;
    for (const part of text.split(/⟦[^⟦⟧]*⟧/)) if (/\p{L}{2}/u.test(part)) window.reportUnmarked(part.trim());
  };
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) check(node);
    for (const name of NAMED) if (node.hasAttribute?.(name)) check(node.getAttributeNode(name));
  };
  const visitAll = (node) => {
    visit(node);
    node.childNodes.forEach(visitAll);
  };
  let isLoaded = false;
  new MutationObserver((changes) => {
    // The page is English until its language has come, and is then drawn again.
    if (!isLoaded) {
      isLoaded = document.body?.innerHTML.includes('⟦');
      if (isLoaded) visitAll(document.body);
      return;
    }
    for (const { target, addedNodes } of changes) {
      visit(target);
      addedNodes.forEach(visitAll);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: NAMED });
}

/** Every piece of text that our source spells out. */
function textsInSource() {
  const texts = new Set();
  const add = (text) => typeof text === 'string' && texts.add(text.replace(/\s+/g, ' ').trim());
  const visitor = new Visitor({
    Literal: ({ value }) => add(value),
    JSXText: ({ value }) => add(value),
    TemplateElement: ({ value }) => add(value.cooked),
  });
  for (const folder of ['src', 'modules']) {
    for (const name of readdirSync(folder, { recursive: true }).filter((each) => /\.tsx?$/.test(each)))
      visitor.visit(parseSync(name, readFileSync(`${folder}/${name}`, 'utf8')).program);
  }
  return texts;
}

let known = null;

async function load() {
  // Each character of a keyboard's row is a key, so a row cannot be marked.
  const messages = [...(await findMessages())]
    .filter(([id]) => !/^(qwerty|asdfgh|zxcvb)/.test(id))
    .map(([id, { plural }]) => [id, plural ? [marked(id), marked(plural)] : marked(id)]);
  const texts = textsInSource();
  const sentences = [...texts]
    .flatMap((text) => text.split(/\{\w+\}/))
    .filter((text) => /\p{L}+ \p{L}+ \p{L}/u.test(text));
  return { catalogue: JSON.stringify(Object.fromEntries(messages)), texts, sentences };
}

/** Puts a browser context into the made-up language. Returns a function that lists our texts that were shown unmarked. */
export async function usePseudoLanguage(context) {
  known ??= load();
  const { catalogue, texts, sentences } = await known;
  const unmarked = new Set();
  await context.exposeFunction('reportUnmarked', (text) => void unmarked.add(text));
  await context.addInitScript(watchText);
  await context.route(`**/locales/${PSEUDO_LOCALE}.json`, (route) =>
    route.fulfill({ body: catalogue, contentType: 'application/json' }),
  );
  // What a test typed or a file held is not in our source.
  const isOurs = (text) => texts.has(text) || sentences.some((sentence) => text.includes(sentence));
  return () => [...unmarked].filter((text) => isOurs(text) && !UNTRANSLATED.some((pattern) => pattern.test(text)));
}
