import { clampForms } from "../lib/forms";
import { mergeLayout } from "../lib/layout";
import type { Route } from "../lib/types";

export function main(n: number): string {
  return t("slot.error") + clampForms(n - 25) + mergeLayout(n * 5 + 11);
}
