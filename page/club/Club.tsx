// The Club place: the club on show, in the view that the address names.

import { go, link, prefer, route, useDrop, useEffect } from "#page";
import { Clubs } from "./Clubs.tsx";
import { AddResult } from "./Entry.tsx";
import { handOver, Import } from "./Import.tsx";
import { Member, Members } from "./Members.tsx";
import { Correction, Results } from "./Results.tsx";
import { Settings } from "./Settings.tsx";
import { Example, Share, Standings } from "./Standings.tsx";
import { shownClub, viewAddress } from "./session.ts";
import { Tonight } from "./Tonight.tsx";

const VIEWS = {
  add: AddResult,
  tonight: Tonight,
  results: Results,
  result: Correction,
  import: Import,
  members: Members,
  member: Member,
  share: Share,
  settings: Settings,
};

export function Club() {
  const club = shownClub();
  const { c = club?.id, view: requested = "" } = route.value.params;
  const view = c === club?.id || ["clubs", "new"].includes(requested) ? requested : "";
  useEffect(() => {
    if (!club || link.value) return;
    prefer({ club: club.id });
    if (!route.value.params.c)
      window.history.replaceState(null, "", viewAddress(view, route.value.params.p));
  }, [club?.id]);
  useDrop((files) => {
    handOver({ files });
    go(viewAddress(club && !link.value && !["clubs", "new"].includes(view) ? "import" : "new"));
  });
  if (view === "clubs") return <Clubs />;
  if (view === "new") return <Import />;
  if (!club || link.value) return <Example />;
  // A paste migrated from version 2 is imported first, so that no standings or download lack it.
  const hasPendingPaste = club.fields.text && !["settings", "member"].includes(view);
  const RequestedView = Object.hasOwn(VIEWS, view) ? VIEWS[view as keyof typeof VIEWS] : Standings;
  const View = hasPendingPaste ? Import : RequestedView;
  return <View key={club.id} club={club} />;
}
