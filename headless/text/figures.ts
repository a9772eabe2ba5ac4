export function figure(value: number, decimals = 0): string {
  return value.toFixed(decimals).replace(/\B(?=(\d{3})+(\.|$))/g, ",");
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${figure(seconds / 3600, 1)} h`;
}
