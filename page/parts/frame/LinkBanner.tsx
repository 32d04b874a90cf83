// Whose figures are on show, where they may not be the user's own.

import { APART, type Desk } from "../../app/calculator.ts";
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

/** Keeping it never takes the place of the user's games without saying so. */
export function KeepBanner({ slot, desk }: { slot: string; desk: Calculation }) {
  const own = record.value.calculations[slot] ?? NO_CALCULATION;
  const [{ fields, tournaments }, count] = [desk, countGames(own)];
  const keep = (kept: Calculation, said: string) => async () => {
    change(inCalculation(slot, () => kept));
    await go(addressOf(page.value.screen, slot === "tournament" ? { t: APART } : {}));
    notify(said, true);
  };
  const replace = keep(
    { fields, tournaments },
    say("It is now yours, in place of what you had here."),
  );
  if (!count) return <LinkBanner actions={[[say("Keep it"), replace]]} />;
  const both = { ...own, tournaments: [...own.tournaments, ...tournaments] };
  const add: Action = [
    say("Add to my games"),
    keep(both, say("Games added: {count}", { count: countGames(desk) })),
  ];
  return (
    <LinkBanner
      actions={[...(countGames(desk) ? [add] : []), [say("Replace my games"), replace]]}
      warning={say("Games that you have here: {count}.", { count })}
    />
  );
}

export const DeskBanner = ({ desk }: { desk: Desk }) =>
  desk.isLink ? <KeepBanner slot={page.value.screen} desk={desk} /> : null;
