/**
 * The GPIO numbers that the owner's page offers, each with its place on the Pi's header. The rest belong to a HAT's
 * memory, a clock battery, the main button, SPI and the serial port.
 */
export const SAFE_PINS: ReadonlyMap<number, number> = new Map([
  [17, 11],
  [22, 15],
  [27, 13],
  [23, 16],
  [24, 18],
  [25, 22],
  [5, 29],
  [6, 31],
  [13, 33],
  [19, 35],
  [26, 37],
  [12, 32],
  [16, 36],
  [20, 38],
  [21, 40],
  [18, 12],
]);

export const GROUND_PLACES = [6, 9, 14, 20, 25, 30, 34, 39];

export function placeOnHeader(pin: number): number | undefined {
  return pin === 4 ? 7 : SAFE_PINS.get(pin);
}
