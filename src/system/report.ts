import type { Finding } from '../api/owner.js';
import type { ReceiptRecord } from '../api/public.js';
import { plain } from '../base/errors.js';
import { VERSION } from '../base/paths.js';
import { isTable } from '../base/tables.js';
import type { Config } from '../config/schema.js';
import type { PrinterReport } from '../printer/printer.js';
import type { PrinterFacts, PrinterStatus } from '../printer/status.js';

// The report that goes with a request for help, for the terminal and the owner's page alike.

/** These hold our own words, and not hers. */
const PUBLIC_KEYS = /^(module|cron|difficulty|folder|shape|algorithm|theme|goal|rule|locale)$/;
const OUR_COMMAND = /^"(sudo )?mazebox [a-z]+( --[a-z]+)?"$/;
const SHORTEST_PRIVATE_TEXT = 3;

export function findingLines(finding: Finding): string[] {
  const { level, topic, says } = finding;
  const first = `${(level === 'fail' ? 'FAIL' : level).padEnd(5)} ${topic.padEnd(14)} ${plain(says)}`;
  return level === 'fail' ? [first, `${''.padEnd(20)} Fix: ${finding.fix}`] : [first];
}

export function section(title: string, lines: readonly string[]): string {
  return `\n${title}\n${(lines.length > 0 ? lines : ['nothing']).map((line) => `  ${line}`).join('\n')}`;
}

/** `page` is the latest test page, and `seconds` how long it took, if that is known. */
export function printerReportText(
  printer: Pick<PrinterFacts & PrinterStatus, 'uri' | 'state' | 'profile' | 'basis'>,
  { found, transcript, profile }: PrinterReport,
  page: ReceiptRecord | undefined,
  seconds?: string,
): string {
  const pairs = (values: object): string[] =>
    Object.entries(values).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  const time = seconds ? ` in ${seconds} s` : '';
  return [
    section('Printer report', [
      `mazebox ${VERSION}, Node ${process.version}`,
      `link: ${printer.uri}`,
      `state: ${printer.state}`,
    ]),
    section('What it said of itself', pairs(found)),
    section('Questions and answers', transcript),
    section(`The profile in force (${printer.profile}, ${printer.basis})`, pairs(profile)),
    section(
      'The test page',
      page ? [`${page.state}: ${page.bytes} bytes and ${page.mm} mm${time}. ${page.reason ?? ''}`.trim()] : [],
    ),
    section('Send all of this, with a photo of these', [
      'the label under the printer',
      'the test page, whole, beside a ruler: it shows the width, the feed and the cut',
      "the printer's own page, with its firmware and buffer: hold the feed button while switching on",
    ]),
  ].join('\n');
}

function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (isTable(value))
    return Object.entries(value).flatMap(([key, each]) => (PUBLIC_KEYS.test(key) ? [] : textsIn(each)));
  return typeof value === 'string' ? value.split(/[,\n]/).map((part) => part.trim()) : [];
}

/** Returns a function that blanks, in a line of ours, whatever is quoted, whatever she has typed, and `secrets`. */
export function redactor(
  { receipt, modules, schedule, prizes, buttons, dial }: Config,
  secrets: unknown[],
): (line: string) => string {
  const texts = textsIn([secrets, receipt, modules, schedule, prizes, buttons, dial])
    .filter(({ length }) => length >= SHORTEST_PRIVATE_TEXT && length < 1000)
    .sort((a, b) => b.length - a.length)
    .map((text) => text.toLowerCase());
  const blanked = (line: string, text: string): string =>
    line.toLowerCase().includes(text) ? line.replace(new RegExp(text.replace(/[^\p{L}\d]/gu, '.'), 'giu'), '…') : line;
  return (line) =>
    texts.reduce(
      blanked,
      line.replace(/"[^"]*"|“[^”]*”/g, (quoted) => (OUR_COMMAND.test(quoted) ? quoted : '"…"')),
    );
}

/** Blanks the user's name in a path, and the addresses of her network. */
export function withoutAddresses(text: string): string {
  const printers = new Set(text.match(/(?<=tcp:\/\/|printer at )[a-z][\w.-]*(?=:\d)/gi));
  return [...printers]
    .reduce((rest, host) => rest.replace(new RegExp(`(?<![\\w.-])${host}(?=:\\d|\\)|$)`, 'gm'), '…'), text)
    .replace(/\/(home|Users)\/[^/\s]+/g, '/$1/…')
    .replace(/tcp:\/\/(\[.*?\]|[\w.-]+)/g, 'tcp://…')
    .replace(/\b(?!127\.)\d{1,3}(\.\d{1,3}){3}\b/g, '…');
}
