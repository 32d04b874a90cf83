import type { ComponentChildren } from "preact";

export type Action = readonly [label: string, run: () => unknown];

export const Banner = (props: { actions: readonly Action[]; children: ComponentChildren }) => (
  <div class="banner">
    <div>{props.children}</div>
    <span class="choices">
      {props.actions.map(([label, run]) => (
        <button key={label} type="button" onClick={() => run()}>
          {label}
        </button>
      ))}
    </span>
  </div>
);
