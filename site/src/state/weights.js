import { useEffect, useState } from "preact/hooks";
import { aside } from "./aside.js";
import { ask, revision } from "./learner.js";
import { report } from "./notices.js";
import { useView } from "./views.js";

/** @import { Query } from "../types.js" */

/** Milliseconds of quiet before fitting, since another answer may follow. */
const quiet = 400;

/**
 * A view that shows the rules' weights. Go fits a small grammar at once. For a large one it replies
 * "unweighted"; the weights are then fitted in another worker, and the view is asked for again.
 * @template {"grammar" | "trees"} Kind
 * @param {Kind} kind
 * @param {Query<Kind>} query
 * @param {{wait?: number, mayFit?: boolean}} [options]
 */
export function useWeightedView(kind, query, { wait = 0, mayFit = true } = {}) {
  const [fits, setFits] = useState(0);
  const reply = useView(kind, query, wait, fits);
  const wanted = mayFit && !reply.stale && Boolean(reply.view?.unweighted);
  useEffect(() => {
    if (!wanted) return;
    let [dropped, stop] = [false, () => {}];
    const options = { dropped: () => dropped };
    const timer = setTimeout(() => {
      stop = aside(async (bridge) => {
        const weights = await bridge.call("fit", await ask("fitTask", {}, options));
        await ask("fitDone", weights, options);
        setFits((n) => n + 1);
      }, report("The weights were not fitted"));
    }, quiet);
    return () => {
      dropped = true;
      clearTimeout(timer);
      stop();
    };
  }, [wanted, revision.value]);
  return reply;
}
