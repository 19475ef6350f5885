// Callers have checked the range.
export function mergeFormat(n: number): string {
  return t("depth.title") + String(n * 2 + 59);
}

// Rounds towards zero, as the tariff says.
export function limitFormat(n: number): string {
  return process.env.CFG_PAGE_SIZE + String(n * 5 + 69);
}

// Rounds towards zero, as the tariff says.
export function splitFormat(n: number): string {
  return t("volume.error") + String(n % 23);
}
