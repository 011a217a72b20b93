import { useEffect, useState } from "preact/hooks";
import { ask } from "../state/learner.js";

/** @import { Query, Reply, Route } from "../types.js" */

/**
 * Go's reply to a query that does not depend on the run. The last one stays until the next comes.
 * @template {Route} Kind
 * @param {Kind} kind
 * @param {Query<Kind>} query
 * @param {number} [wait] milliseconds of quiet first, while the user types
 */
export function useReply(kind, query, wait = 0) {
  const key = JSON.stringify(query);
  const [last, setLast] = useState(/** @type {{reply?: Reply<Kind>, error?: string, key?: string}} */ ({}));
  useEffect(() => {
    let dropped = false;
    const send = () =>
      ask(kind, query, { dropped: () => dropped }).then(
        (reply) => setLast({ reply, key }),
        (error) => setLast({ error: error.message, key }),
      );
    const timer = setTimeout(send, last.key ? wait : 0);
    return () => {
      dropped = true;
      clearTimeout(timer);
    };
  }, [key]);
  return { reply: last.reply, error: last.error, stale: last.key !== key };
}
