// The shapes that cross the bridge. `make lint` generates routes.d.ts from the Go structs.
import type * as Go from "../routes.js";

export type * from "../routes.js";

export type Route = keyof Go.Routes;
export type Query<Kind extends Route> = Go.Routes[Kind]["query"];
export type Reply<Kind extends Route> = Go.Routes[Kind]["reply"];

/** A session as a file or a link has it. */
export type StoredSession = Go.Session;
/** An open session always has its list of steps. */
export type Session = Go.Session & { steps: Go.Step[] };
export type Answer = NonNullable<Go.Step["answer"]>;

/** A sentence with its expression marked. */
export type Split = Pick<Go.Question, "words" | "from" | "to">;
