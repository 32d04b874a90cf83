// A club's standings, the example standings, and the view for sharing them.

import {
  Actions,
  copy,
  go,
  link,
  record,
  route,
  say,
  useExampleFile,
  useMemo,
  useOutcome,
  useState,
} from "#page";
import { type Club, filled, omit, pick } from "../state/record.ts";
import { changeClub, newClub } from "./changes.ts";
import { BackupReminder, Frame } from "./Frame.tsx";
import { handOver } from "./Import.tsx";
import { NameCheck } from "./Members.tsx";
import { UNSAVED_OPTIONS } from "./Settings.tsx";
import { downloadClub, useActions, useClubOutcome, viewAddress } from "./session.ts";

const Back = ({ back }: { back: () => void }) => (
  <p class="links">
    <button type="button" class="link" onClick={back}>
      ← {say("Back to everyone")}
    </button>
  </p>
);

export function Standings({ club }: { club: Club }) {
  const args = filled({ player: route.value.params.p });
  const outcome = useClubOutcome("club_standings", club, args);
  const [members, actions] = [useClubOutcome("club_members", club), useActions(club)];
  const request = { question: "club_standings", args, club } as const;
  if (args.player) {
    const below = <Actions outcome={outcome} downloads={{ request, kinds: ["xlsx", "csv"] }} />;
    return (
      <Frame {...{ club, outcome, below }}>
        <Back back={() => go(viewAddress())} />
      </Frame>
    );
  }
  return (
    <Frame
      {...{ club, outcome }}
      problem={actions.problem}
      open={(name) => go(viewAddress("", name))}
    >
      <a class="main" href={viewAddress("add")}>
        {say("Add a result")}
      </a>
      <NameCheck {...{ club, members, actions }} />
      <BackupReminder club={club} />
    </Frame>
  );
}

/** Show the example club, which is imported like any file but never saved. A link's settings apply
 * to it. */
export function Example() {
  const linked = link.value?.state.fields;
  const [player, open] = useState(linked?.player);
  const file = useExampleFile("example.csv");
  const fields = useMemo(() => omit(linked ?? {}, [...UNSAVED_OPTIONS, "player"]), [linked]);
  const empty = useMemo(() => newClub("", fields), [fields]);
  const read = useOutcome({
    request: file && {
      question: "club_import",
      args: pick(fields, ["file_ratings"]),
      club: empty,
      files: [file],
    },
  });
  const change = read.reply?.change;
  const club = useMemo(() => change && changeClub(empty, change), [change]);
  const outcome = useClubOutcome("club_standings", club, {
    ...pick(linked ?? {}, UNSAVED_OPTIONS),
    ...filled({ player }),
  });
  function start() {
    handOver({ fields });
    go(viewAddress("clubs"));
  }
  return (
    <Frame outcome={read.problem ? read : outcome} open={open}>
      <p class="hint">{say("These standings are an invented example.")}</p>
      <button type="button" class="main" onClick={start}>
        {record.value.clubs.length ? say("My clubs") : say("Start your club")}
      </button>
      {player && <Back back={() => open(undefined)} />}
    </Frame>
  );
}

export function Share({ club }: { club: Club }) {
  const outcome = useClubOutcome("club_news", club);
  const chat = outcome.reply?.chat ?? "";
  const request = { question: "club_standings", args: {}, club } as const;
  return (
    <Frame {...{ club, outcome }}>
      <h2 class="sharing">{say("For the club's chat")}</h2>
      <p class="understood chat">{chat}</p>
      <button
        type="button"
        class="main"
        disabled={!chat}
        onClick={() => copy(chat, say("Copied. Paste it in the chat."))}
      >
        {say("Copy for the chat")}
      </button>
      <h2>{say("For the wall, or a web site")}</h2>
      <Actions outcome={outcome} downloads={{ request, kinds: ["zip", "xlsx", "csv"] }} />
      <h2>{say("A backup")}</h2>
      <p class="hint">
        {say("It is a plain sheet, which opens here on another device and in the elo command.")}
      </p>
      <button type="button" onClick={() => downloadClub(club)}>
        {say("Download the club")}
      </button>
    </Frame>
  );
}
