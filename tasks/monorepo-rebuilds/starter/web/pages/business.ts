import { mergeForms } from "../lib/forms";
import { scaleDates } from "../lib/dates";
import type { Parcel } from "../lib/types";

export function main(n: number): string {
  return t("weight.error") + mergeForms(n % 10) + scaleDates(n % 63);
}
