import type { ReceiptRecord } from '../api/public.js';
import { decimal } from '../base/i18n.js';
import { VERSION } from '../base/paths.js';
import type { ConfigFlags } from '../config/load.js';
import type { Config } from '../config/schema.js';
import type { PrinterReport } from '../printer/printer.js';
import { type CommandBox, openBox } from './command-box.js';
import { say } from './stdout.js';

function reportText(
  printer: CommandBox['printer'],
  { found, transcript, profile }: PrinterReport,
  page: ReceiptRecord,
): string {
  const seconds = decimal((Date.now() - Date.parse(page.at)) / 1000, 1);
  const pairs = (values: object): string[] =>
    Object.entries(values).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  const sections = {
    'Printer report': [
      `mazebox ${VERSION}, Node ${process.version}`,
      `link: ${printer.uri}`,
      `state: ${printer.state}`,
    ],
    'What it said of itself': pairs(found),
    'Questions and answers': transcript,
    [`The profile in force (${printer.profile}, ${printer.basis})`]: pairs(profile),
    'The test page': [
      `${page.state}: ${page.bytes} bytes and ${page.mm} mm in ${seconds} s. ${page.reason ?? ''}`.trim(),
    ],
    'Send all of this, with a photo of these': [
      'the label under the printer',
      'the test page, whole, beside a ruler: it shows the width, the feed and the cut',
      "the printer's own page, with its firmware and buffer: hold the feed button while switching on",
    ],
  };
  return Object.entries(sections)
    .map(
      ([title, lines]) =>
        `\n${title}\n${(lines.length > 0 ? lines : ['nothing']).map((line) => `  ${line}`).join('\n')}`,
    )
    .join('\n');
}

export async function printTestPage(config: Config, flags: ConfigFlags, withReport: boolean): Promise<void> {
  const box = await openBox(config, flags);
  try {
    const { record: page } = await box.print({ module: 'test-page' });
    if (withReport) say(reportText(box.printer, await box.printerReport(), page));
    if (page.reason) throw new Error(page.reason);
    say(
      `\nThe test page went to ${box.printer.uri}. If it is all stray letters, the baud rate is wrong, or the printer needs images = "column". If nothing came out, try another dialect.`,
    );
  } finally {
    await box.close();
  }
}
