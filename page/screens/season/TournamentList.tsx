import { useState } from "preact/hooks";
import { STANDALONE_ID } from "../../app/calculator.ts";
import { notify } from "../../app/notices.ts";
import { dateText, say } from "../../app/page.ts";
import { addressOf } from "../../app/route.ts";
import { changePlayer, player, record } from "../../app/session.ts";
import type { Reply } from "../../engine/protocol.ts";
import { removeTournament } from "../../state/edits.ts";
import { byRecency, hasGames, overTheBoard, type Rate, rateOf } from "../../state/record.ts";
import { titleOf } from "../tournament/parts.tsx";

const AT_FIRST = 5;

export function TournamentList({
  rate,
  summaries,
}: {
  rate: Rate;
  summaries: Reply<"my_season">["tournaments"];
}) {
  const [showsAll, setShowsAll] = useState(false);
  const all = byRecency(overTheBoard(player.value).filter(({ fields }) => rateOf(fields) === rate));
  const shown = showsAll ? all : all.slice(0, AT_FIRST);
  function remove(id: string) {
    changePlayer(removeTournament(id));
    notify(say("Removed."), true);
  }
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
      {player.value.tournaments
        .filter(({ fields }) => fields.series)
        .map(({ id, fields }) => (
          <li key={id}>
            <button type="button" class="link quiet" onClick={() => remove(id)}>
              {say("Remove the games of {series}", {
                series: [fields.series, fields.name].filter(Boolean).join(" · "),
              })}
            </button>
          </li>
        ))}
      {record.value.calculations.tournament && (
        <li>
          <a href={addressOf("tournament", { t: STANDALONE_ID })}>
            {say("A calculation saved apart")}
          </a>
        </li>
      )}
    </ul>
  );
}
