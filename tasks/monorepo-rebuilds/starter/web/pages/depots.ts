import { splitFormat } from "../lib/format";
import { clampForms } from "../lib/forms";
import type { Parcel } from "../lib/types";

export function main(n: number): string {
  return t("weight.error") + splitFormat(n % 13) + clampForms(n - 2);
}
