import { decimal } from '../base/i18n.js';
import type { ConfigFlags } from '../config/load.js';
import type { Config } from '../config/schema.js';
import { printerReportText } from '../system/report.js';
import { openBox } from './command-box.js';
import { say } from './stdout.js';

export async function printTestPage(config: Config, flags: ConfigFlags, withReport: boolean): Promise<void> {
  const box = await openBox(config, flags);
  try {
    const { record: page } = await box.print({ module: 'test-page' });
    const seconds = decimal((Date.now() - Date.parse(page.at)) / 1000, 1);
    if (withReport) say(printerReportText(box.printer, await box.printerReport(), page, seconds));
    if (page.reason) throw new Error(page.reason);
    say(
      `\nThe test page went to ${box.printer.uri}. If it is all stray letters, the baud rate is wrong, or the printer needs images = "column". If nothing came out, try another dialect.`,
    );
  } finally {
    await box.close();
  }
}
