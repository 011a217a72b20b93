// Each changed rule before and after, with the reason.
import { selects } from "../../state/selection.js";
import { Pager } from "../../ui/diagram/pager.jsx";
import { capital, count } from "../../ui/format.js";
import { RuleText } from "../../ui/symbols.jsx";

/**
 * @import { Rule } from "../../types.js"
 * @import { Change, Restructuring as ChangesView } from "../../types.js"
 */

/** @param {{rule?: Rule, otherwise: string}} props */
const Side = ({ rule, otherwise }) =>
  rule ? (
    <button type="button" class="symbols" {...selects({ type: rule.left.type })}>
      <RuleText of={rule} />
    </button>
  ) : (
    <span class="note">{otherwise}</span>
  );

/** @param {{view: ChangesView, onPage(page: number): void}} props */
export const Changes = ({ view: { changes, changeCount, page, pages }, onPage }) => (
  <>
    <div class="scrolls" key={page}>
      <table class="changes">
        <thead>
          <tr>
            <th>Before</th>
            <th>After</th>
            <th>Reason</th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ step, before, after, reason, because }, i) => (
            <tr key={i}>
              <td>
                <Side rule={before} otherwise="added" />
              </td>
              <td>
                <Side rule={after} otherwise="removed" />
              </td>
              <td>
                <span class="note">
                  {capital(step)}: {reason}
                  {because.length ? ":" : "."}
                </span>
                {because.map((rule, j) => (
                  <div key={j}>
                    <RuleText of={rule} />
                  </div>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
    {pages > 1 && (
      <Pager
        what="changes"
        back={page > 0 ? () => onPage(page - 1) : undefined}
        forward={page < pages - 1 ? () => onPage(page + 1) : undefined}
      >
        Page {page + 1} of {pages}, {count(changeCount, "change")}
      </Pager>
    )}
  </>
);
