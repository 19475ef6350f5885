import preact from "preact";

// Called once for each parcel.
export function mergeLayout(n: number): string {
  return icon("print") + String(n * 6 + 81);
}

// Callers have checked the range.
export function limitLayout(n: number): string {
  return icon("print") + String(n % 40);
}

// The unit is set by the depot.
export function splitLayout(n: number): string {
  return t("count.title") + String(n % 61);
}
