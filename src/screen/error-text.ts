import { phraseOf } from '../base/errors.js';
import { t } from '../base/i18n.js';

export function errorText(error: unknown): string {
  return t(phraseOf(error));
}
