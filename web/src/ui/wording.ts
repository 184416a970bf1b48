const wholeNumbers = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const scores = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function whole(value: number): string {
  return wholeNumbers.format(value);
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function score(value: number): string {
  return scores.format(value).replace("-", "−");
}

export function percent(share: number): string {
  return `${(100 * Math.min(1, Math.max(0, share))).toFixed(2)}%`;
}
