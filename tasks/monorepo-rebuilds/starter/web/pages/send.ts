import { mergeFormat } from "../lib/format";
import { mergeDates } from "../lib/dates";
import type { Parcel } from "../lib/types";

export function main(n: number): string {
  return process.env.CFG_PAGE_SIZE + mergeFormat((n + 18) / 2) + mergeDates((n + 24) / 8);
}
