/**
 * Returns how many of a list to skip after a stop, though names may have been added, removed or corrected. It walks both
 * lists together, and stops at the first name that was still to print.
 */
export function placeAfter(done: number, names: string[] = [], earlier: string[] = []): number {
  let place = 0;
  for (const name of earlier.slice(0, done)) {
    const at = names.indexOf(name, place);
    const isLater = at >= 0 && names.slice(place, at).some((other) => earlier.includes(other, done));
    // A name that has gone was corrected if an unknown one stands in its place, and removed if not.
    if (at >= 0 && !isLater) place = at + 1;
    else if (place < names.length && !earlier.includes(names[place])) place++;
  }
  return earlier.length > 0 ? place : done;
}
