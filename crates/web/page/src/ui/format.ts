/** A browser's clock is no finer than a tenth of a millisecond. */
export function duration(micros: number): string {
  if (micros < 100) return "under 0.1 ms";
  return micros < 999_950 ? `${(micros / 1e3).toFixed(1)} ms` : `${(micros / 1e6).toFixed(2)} s`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The commands' messages start in lower case, and have no full stop. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?!]$/.test(message) ? "" : ".");
}
