import type { Finding } from '../api/owner.js';
import type { Status } from '../api/public.js';
import { type Log, recentLines } from '../base/log.js';
import type { Config } from '../config/schema.js';
import type { Call, Route } from '../http/route.js';
import type { Printer } from '../printer/printer.js';
import { TEST_PAGE } from '../render/messages.js';
import type { Journal } from '../store/journal.js';
import { findingLines, printerReportText, redactor, section, withoutAddresses } from '../system/report.js';

interface Parts {
  config(): Config;
  status(): Status;
  storage(): Finding[];
  url(): string;
  token(): string | undefined;
  printer: Printer;
  journal: Journal;
  log: Log;
}

/** Check the box, and Save a report. */
export function reportRoutes({ config, status, storage, url, token, printer, journal, log }: Parts): Route[] {
  const check = async (): Promise<Finding[]> => {
    const { checkAll } = await import('../system/checks/index.js');
    return checkAll({ config: config(), daemon: { url: url(), status: status(), storage: storage() } });
  };
  const sendReport = async ({ response }: Call): Promise<void> => {
    const redact = redactor(config(), [token()]);
    const page = journal.list().find(({ module }) => module === TEST_PAGE);
    const parts = [
      ...(await check()).flatMap(findingLines).map(redact),
      printerReportText(status().printer, printer.report, page),
      section('The recent log', recentLines(log).map(redact)),
    ];
    response
      .writeHead(200, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' })
      .end(`${withoutAddresses(parts.join('\n'))}\n`);
  };
  return [
    ['GET', '/api/owner/doctor', 'owner', check],
    ['GET', '/api/owner/report', 'owner', sendReport],
  ];
}
