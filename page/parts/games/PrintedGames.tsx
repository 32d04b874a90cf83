import { gamesOf, type Tournament } from "../../state/record.ts";
import { isScore, resultText, scoreText } from "./results.ts";

/** List the games for a printout, which has no form. */
export const PrintedGames = ({ tournaments }: { tournaments: readonly Tournament[] }) => (
  <ol class="printed">
    {tournaments.flatMap(gamesOf).map(({ id, fields }) => {
      const { title, name, federation, opponent, result = "" } = fields;
      const who = [title, name, federation, opponent].filter(Boolean).join(" ");
      const outcome = isScore(result) ? scoreText(result) : resultText(result);
      return <li key={id}>{who ? `${who}: ${outcome}` : outcome}</li>;
    })}
  </ol>
);
