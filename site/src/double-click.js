// A double click on a button is one action: its second half would land on a question, or a row,
// that nobody has read. A button that people do press in quick runs opts out with data-repeats.

// Systems count clicks up to half a second apart as one run, and those can be meant.
const fastestDeliberateMs = 300;

let last = -Infinity;

addEventListener(
  "click",
  (event) => {
    // The detail is the click's place in its run, and 0 for a key.
    if (event.detail < 2 || event.timeStamp - last > fastestDeliberateMs) {
      last = event.timeStamp;
    } else if (/** @type {Element} */ (event.target).closest("button:not([data-repeats])")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
