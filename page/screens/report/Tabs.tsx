import type { ComponentChildren } from "preact";

export interface Tab {
  /** The tab's name in the address, which is empty for the first tab. */
  readonly name: string;
  readonly label: () => string;
}

interface Props<T extends Tab> {
  readonly label: string;
  readonly tabs: readonly T[];
  readonly shown: T;
  readonly counts: Readonly<Partial<Record<string, number>>>;
  readonly turn: (tab: T) => void;
  readonly children?: ComponentChildren;
}

// A new address draws the screen anew, which would take the focus from the button just pressed.
function regainFocus(): void {
  document.querySelector<HTMLElement>(".views [aria-current=true]")?.focus({ preventScroll: true });
}

/** Draw a tab for each view of a file. The children are the current view's controls. */
export function Tabs<T extends Tab>({ label, tabs, shown, counts, turn, children }: Props<T>) {
  return (
    <div class="views">
      <nav aria-label={label}>
        {tabs.map((tab) => (
          <button
            key={tab.name}
            type="button"
            aria-current={tab === shown}
            onClick={() => {
              turn(tab);
              requestAnimationFrame(regainFocus);
            }}
          >
            {tab.label()}
            {Boolean(counts[tab.name]) && <b class={tab.name}> {counts[tab.name]}</b>}
          </button>
        ))}
      </nav>
      <div key={shown.name}>{children}</div>
    </div>
  );
}
