import type { OwnerPage } from '../../api/owner.js';

const NAMES: Record<string, string> = {
  'receipt.heading': 'Heading',
  'receipt.footer': 'Footer',
  'receipt.logo': 'Logo',
  'receipt.words': 'Words',
  'presses.per_hour': 'Receipts an hour',
  'printer.uri': 'The printer',
};
const LISTS: Record<string, string> = {
  schedule: 'Schedule',
  buttons: 'Further button',
  'dial.choices': 'Dial position',
};

/** A sentence of the box's, with the page's names in place of the configuration's keys. */
export function inHerWords(text: string, { modules }: OwnerPage): string {
  const nameOf = (id: string, key: string | undefined): string | undefined => {
    const module = modules.find((each) => each.id === id);
    const field = module?.fields.find((each) => each.key === key);
    return module && (field ? `${module.title}: ${field.title}` : module.title);
  };
  return text
    .replace(/\bmodules\.([\w-]+)(?:\.(\w+))?/g, (key, id, option) => nameOf(id, option) ?? key)
    .replace(/\b(schedule|buttons|dial\.choices)\[(\d+)\]/g, (_, list, number) => `${LISTS[list]} ${number}`)
    .replace(/\b(receipt|presses|printer)\.\w+/g, (key) => NAMES[key] ?? key)
    .replace('expected array to have >=1 items', 'it needs at least one')
    .replace('Every module has weight 0', 'Every share is 0');
}
