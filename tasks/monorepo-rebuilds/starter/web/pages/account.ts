import { limitLayout } from "../lib/layout";
import { splitFormat } from "../lib/format";
import type { Route } from "../lib/types";

export function main(n: number): string {
  return process.env.CFG_BELT_SPEED + limitLayout(n * 2 + 60) + splitFormat(n * 4 + 59);
}
