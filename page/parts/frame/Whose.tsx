// Whose figures are on show, where they may not be the user's own.

import type { Desk } from "../../app/desk.ts";
import { go } from "../../app/navigation.ts";
import { notify } from "../../app/notices.ts";
import { page, say } from "../../app/page.ts";
import { addressOf, link } from "../../app/route.ts";
import { change, nameOf, player, prefer, record } from "../../app/session.ts";
import { inCalculation } from "../../state/edits.ts";
import type { Calculation } from "../../state/record.ts";
import { type Action, Banner } from "./Banner.tsx";

export function LinkBanner({ keep }: { keep: Action }) {
  const back: Action = [say("Back to mine"), () => go(addressOf(page.value.screen))];
  return (
    <Banner actions={[keep, back]}>
      {say("This came from a link. Your own data is untouched.")}
    </Banner>
  );
}

export function keepAs(slot: string, { fields, tournaments }: Calculation): Action {
  const keep = async () => {
    change(inCalculation(slot, () => ({ fields, tournaments })));
    await go(addressOf(page.value.screen, slot === "tournament" ? { t: APART } : {}));
    notify(say("It is now yours, in place of what you had here."), true);
  };
  return [say("Keep it"), keep];
}

/** In place of a tournament's id: the saved calculation that is in no season. */
export const APART = "apart";

export const DeskBanner = ({ desk }: { desk: Desk }) =>
  desk.isLink ? <LinkBanner keep={keepAs(page.value.screen, desk)} /> : null;

export function PlayerSwitch() {
  const { players } = record.value;
  if (!players[1] || link.value) return null;
  function choose(id: string) {
    prefer({ player: id });
    go(addressOf(page.value.screen), { replace: true });
  }
  return (
    <div class="switch">
      <label for="player">{say("Player")}</label>
      <select id="player" value={player.value.id} onInput={(e) => choose(e.currentTarget.value)}>
        {players.map((each) => (
          <option key={each.id} value={each.id}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </div>
  );
}
