import { mergeFormat } from "../lib/format";
import { roundMaps } from "../lib/maps";
import type { Route } from "../lib/types";

export function main(n: number): string {
  return t("slot.title") + mergeFormat(n * 5 + 17) + roundMaps(n % 51);
}
