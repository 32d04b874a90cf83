import { useState } from "preact/hooks";
import { dateText, say } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { player, record } from "../../app/session.ts";
import type { Reply } from "../../engine/protocol.ts";
import { APART } from "../../parts/frame/Whose.tsx";
import { byRecency, hasGames, type Rate, rateOf } from "../../state/record.ts";
import { titleOf } from "../tournament/parts.tsx";

const AT_FIRST = 5;

export function TournamentList({
  rate,
  summaries,
}: {
  rate: Rate;
  summaries: Reply["tournaments"];
}) {
  const [showsAll, setShowsAll] = useState(false);
  const all = byRecency(player.value.tournaments.filter(({ fields }) => rateOf(fields) === rate));
  const shown = showsAll ? all : all.slice(0, AT_FIRST);
  return (
    <ul class="tournaments">
      {shown.map((each) => {
        const { points, change, tone, list } = summaries?.[each.id] ?? {};
        const about = [
          each.fields.name && dateText(each.fields.date),
          hasGames(each) ? list : say("No games yet"),
        ];
        return (
          <li key={each.id}>
            <a href={addressOf("tournament", { t: each.id })}>
              <span>{titleOf(each)}</span>
              <b class={tone}>{change}</b>
              <small>{about.filter(Boolean).join(" · ")}</small>
              <small>{points}</small>
            </a>
          </li>
        );
      })}
      {shown.length < all.length && (
        <li>
          <button type="button" class="link" onClick={() => setShowsAll(true)}>
            {say("Show all {count}", { count: all.length })}
          </button>
        </li>
      )}
      {record.value.calculations.tournament && (
        <li>
          <a href={addressOf("tournament", { t: APART })}>{say("A calculation saved apart")}</a>
        </li>
      )}
    </ul>
  );
}
