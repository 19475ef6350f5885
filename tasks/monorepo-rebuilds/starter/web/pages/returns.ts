import { limitFormat } from "../lib/format";
import { scaleDates } from "../lib/dates";
import type { Route } from "../lib/types";

export function main(n: number): string {
  return icon("alert") + limitFormat(n * 2 + 25) + scaleDates(n * 8 + 47);
}
