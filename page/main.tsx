// Draws the screen that the document names, and then starts the engine.

import { type ComponentType, render } from "preact";
import { isEmbedded } from "./app/embedding.ts";
import { startNavigation } from "./app/navigation.ts";
import { keepOffline } from "./app/offline.ts";
import { page } from "./app/page.ts";
import { route } from "./app/route.ts";
import { player, prefer } from "./app/session.ts";
import { startEngine, wakeEngine } from "./engine/client.ts";
import { FooterTools, Notice, UndoButtons } from "./parts/frame/Tools.tsx";
import { ClubLoader } from "./screens/ClubLoader.tsx";
import { FirstRating } from "./screens/FirstRating.tsx";
import { Game } from "./screens/Game.tsx";
import { MyK } from "./screens/MyK.tsx";
import { Online } from "./screens/Online.tsx";
import { Performance } from "./screens/Performance.tsx";
import { Report } from "./screens/report/Report.tsx";
import { Season } from "./screens/season/Season.tsx";
import { Squad } from "./screens/season/Squad.tsx";
import { Need, Norm } from "./screens/tournament/Goal.tsx";
import { TournamentGames } from "./screens/tournament/TournamentGames.tsx";

const SCREENS: Partial<Record<string, ComponentType>> = {
  game: Game,
  performance: Performance,
  k: MyK,
  first: FirstRating,
  glicko: Online,
  season: Season,
  tournament: TournamentGames,
  need: Need,
  norm: Norm,
  squad: Squad,
  report: Report,
  ladder: ClubLoader,
};

function App() {
  const Screen = SCREENS[page.value.screen] ?? Game;
  return (
    <>
      <Screen key={`${route.value.visit} ${player.value.id}`} />
      <Notice />
    </>
  );
}

// The rest of the document is plain HTML.
const ISLANDS = Object.entries({ app: App, undo: UndoButtons, tools: FooterTools });

function drawAll(isShown: boolean): void {
  for (const [id, Island] of ISLANDS) {
    const root = document.getElementById(id);
    if (root) render(isShown && <Island />, root);
  }
}

function startEmbedded(): void {
  drawAll(true);
  for (const type of ["focusin", "input"]) addEventListener(type, wakeEngine);
}

function startPage(): void {
  // The game screen can answer without the engine, so the engine starts after its first answer.
  const isInstant = page.value.screen === "game";
  if (!isInstant) startEngine();
  startNavigation({ draw: () => drawAll(true), clear: () => drawAll(false) });
  setTimeout(() => {
    if (isInstant) startEngine();
    keepOffline();
    prefer({ screen: page.value.screen });
  }, 30);
}

if (isEmbedded) startEmbedded();
else startPage();
