import { go } from "../../app/navigation.ts";
import { page, say } from "../../app/page.ts";
import { addressOf, link } from "../../app/route.ts";
import { nameOf, player, prefer, record } from "../../app/session.ts";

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
