import { type Choices, say } from "../../app/page.ts";

export const titles = (): Choices => [
  ["GM", "GM"],
  ["IM", say("IM")],
  ["FM", say("FM")],
  ...["CM", "WGM", "WIM", "WFM", "WCM"].map((each) => [each, each] as const),
];
