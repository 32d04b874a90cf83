// The banners which say that the figures came from a link, and offer to keep them.

import { type Calculator, STANDALONE_ID } from "../../app/calculator.ts";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { page, say } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { change, record } from "../../app/session.ts";
import { inCalculation } from "../../state/edits.ts";
import { type Calculation, countGames, NO_CALCULATION } from "../../state/record.ts";
import { type Action, Banner } from "./Banner.tsx";

export function LinkBanner({ actions, warning }: { actions: readonly Action[]; warning?: string }) {
  const back: Action = [say("Back to mine"), () => go(addressOf(page.value.screen))];
  return (
    <Banner actions={[...actions, back]}>
      {say("This came from a link. Your own data is untouched.")} {warning}
    </Banner>
  );
}

/** Offer to keep a link's calculation, with a warning if it would replace the user's games. */
export function KeepLinkBanner({ slot, calculator }: { slot: string; calculator: Calculation }) {
  const saved = record.value.calculations[slot] ?? NO_CALCULATION;
  const [{ fields, tournaments }, count] = [calculator, countGames(saved)];
  const keep = (kept: Calculation, message: string) => async () => {
    change(inCalculation(slot, () => kept));
    await go(addressOf(page.value.screen, slot === "tournament" ? { t: STANDALONE_ID } : {}));
    notify(message, true);
  };
  const replace = keep(
    { fields, tournaments },
    say("It is now yours, in place of what you had here."),
  );
  if (!count) return <LinkBanner actions={[[say("Keep it"), replace]]} />;
  const both = { ...saved, tournaments: [...saved.tournaments, ...tournaments] };
  const add: Action = [
    say("Add to my games"),
    keep(both, say("Games added: {count}", { count: countGames(calculator) })),
  ];
  return (
    <LinkBanner
      actions={[...(countGames(calculator) ? [add] : []), [say("Replace my games"), replace]]}
      warning={say("Games that you have here: {count}.", { count })}
    />
  );
}

export const CalculatorBanner = ({ calculator }: { calculator: Calculator }) =>
  calculator.isLink ? <KeepLinkBanner slot={page.value.screen} calculator={calculator} /> : null;
