import { roundCharts } from "../lib/charts";
import { clampForms } from "../lib/forms";
import type { Route } from "../lib/types";

export function main(n: number): string {
  return t("load.error") + roundCharts(n - 18) + clampForms(n - 1);
}
