// What one cell of a list of names says.

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
/** Brackets with more than an initial in them, what follows a dash, and ticks. */
const REMARK = / ?(?:[([<][^)\]>]{3,}[)\]>]?| [-–—] .*|[ ,]*[✓✔✗✘*?]+$)/gu;
/** Schools' codes for a need, an entitlement or a change, as in "Finn Roy EAL". */
const NEED_CODES =
  /(?:[ ,/+]{1,3}(?:SEND?|EAL|EHCP|FSM|PP|LAC|IEP|ELL|ESL|SPED|ADHD|ASD|NEE|NEAE|ACNEAE|TDAH|PAI|PAP|PPS|AESH|ULIS|LRS|DaZ|ADHS|LEFT|ABSENT|TBC))+$/;
/** As in "Finn absent". The small words of a surname, such as "van", do not come last. */
const LAST_SMALL_WORDS = /(?<=^\p{Lu}.*?)(?: [+&])?(?: \p{Ll}+)+$/u;

/** An address, a login or a pupil's number is not. An emoji is. */
export function couldBeName(cell: string | undefined = ''): boolean {
  return /[\p{L}\p{Extended_Pictographic}]/u.test(cell) && !/@|\d{3}|:\/\/|: ?\d/.test(cell);
}

/** `isCapitalised` says that the list writes its names with capitals, so that words without one are no part of them. */
export function withoutRemark(cell: string, isCapitalised: boolean): string {
  const name = cell.replace(REMARK, '').trim().replace(NEED_CODES, '') || cell;
  // A web page's picture of a pupil is copied as her initials.
  const bare = name.replace(/^(\p{Lu})(\p{Lu})(?=\1\p{Ll}.* \2)/u, '');
  return isCapitalised ? bare.replace(LAST_SMALL_WORDS, '') : bare;
}

/** Splits "Last, First". */
export function splitName(cell: string): { name: string; surname?: string } {
  const parts = cell.split(/ ?, ?/).filter((part) => part && !SUFFIX.test(part));
  if (parts.length < 2) return { name: cell.replace(/ ?,$/, '') };
  const [last, first] = parts;
  const isRemark = /^\p{Ll}/u.test(first) && /^\p{Lu}/u.test(last);
  return isRemark || !couldBeName(first) ? { name: last } : { name: first, surname: last };
}
