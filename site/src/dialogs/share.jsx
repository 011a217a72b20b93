import { useEffect, useState } from "preact/hooks";
import { encode } from "uqr";
import { fullAddressOf, visit } from "../state/address.js";
import { ask, halted, status } from "../state/learner.js";
import { report } from "../state/notices.js";
import { fileText, session } from "../state/session.js";
import { showDialog } from "../ui/dialog.jsx";
import { chooseFile, download, readFile } from "../ui/files.js";
import { capital, number } from "../ui/format.js";
import "./share.css";

/** @import { Session } from "../types.js" */

// Chat and mail programs cut longer links, and a phone cannot read a denser code from a projector.
const safeLength = 8000;
const scannableLength = 1200;

/** @param {Session} saved */
export async function saveFile(saved) {
  // A learner that is stopped or stuck must not keep anyone from saving.
  const whole = status.value && !halted.value ? await ask("withResult", saved).catch(() => saved) : saved;
  download("emile-session.json", fileText(whole), "application/json");
}

export const openFile = () =>
  chooseFile((file) => readFile("readSession", file).then(visit, report(`${file.name} could not be opened`)));

/** @param {{text: string}} props */
function QrCode({ text }) {
  const { size, data } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}

/** @param {string} text */
const copy = (text) =>
  Promise.resolve(navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => true,
    () => false,
  );

/**
 * Safari lets a page copy only within a click, so the button is needed even if copying was tried before.
 * @param {{label: string, action: string, text: string, onCopy(done: boolean): void}} props
 */
const Copyable = ({ label, action, text, onCopy }) => (
  <div class="copyable">
    <label class="field">
      {label}
      <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
    <button type="button" onClick={() => copy(text).then(onCopy)}>
      {action}
    </button>
  </div>
);

/** @param {{shared: Session, url: string, error?: string}} props */
function Share({ shared, url, error }) {
  const [said, say] = useState("Copy this link.");
  /** @param {string} what */
  const copied = (what) => (/** @type {boolean} */ done) =>
    say(done ? `The ${what} is copied.` : `The browser did not allow copying: select the ${what} and copy it.`);
  useEffect(() => {
    if (url) copy(url).then((done) => done && copied("link")(done));
  }, [url]);
  const frame = `<iframe src="${url.replace("#", "?embed#")}" title="EMILE playground" width="100%" height="700"></iframe>`;
  return (
    <>
      {error && <p class="fault">{capital(error)}.</p>}
      {url && (
        <>
          <p role="status">{said} It holds the whole session; no server stores anything.</p>
          <Copyable label="Link" action="Copy" text={url} onCopy={copied("link")} />
          {url.length > safeLength && (
            <p class="fault">
              This link has {number(url.length)} characters, and chat or mail programs may cut it. Send the file
              instead.
            </p>
          )}
          {shared.exercise && <p class="note">The target grammar is inside the link, and so it is not secret.</p>}
          {url.length <= scannableLength ? <QrCode text={url} /> : <p class="note">It is too long for a QR code.</p>}
          <Copyable label="To embed it in a course page" action="Copy the code" text={frame} onCopy={copied("code")} />
        </>
      )}
      <div class="row">
        <button type="button" onClick={() => saveFile(shared)}>
          Save as a file
        </button>
      </div>
    </>
  );
}

export async function share(shared = session.value, title = "Share this session") {
  const made = await ask("link", shared).then(
    (fragment) => ({ url: fullAddressOf(fragment) }),
    (error) => ({ url: "", error: error.message }),
  );
  showDialog(title, <Share shared={shared} {...made} />);
}
