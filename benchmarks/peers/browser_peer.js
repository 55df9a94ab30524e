/** The whole sandbox, computed in the page. `POINTS` comes from browser_peer.py. */

const [xs, ys] = POINTS;
const n = xs.length;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / n;

function drawDots(id, heightOf) {
  const pen = document.getElementById(id).getContext("2d");
  pen.clearRect(0, 0, 700, 420);
  for (let i = 0; i < n; i++) pen.fillRect(35 * xs[i] - 2, heightOf(i) - 2, 4, 4);
  return pen;
}

let waiting = null;
let drawnThisFrame = false;

/** Among thousands of points a picture takes longer than the gap between moves, so there is one in each frame. */
// biome-ignore lint/correctness/noUnusedVariables: DRAG_JS in common.py calls it.
function send(at) {
  waiting = drawnThisFrame ? at : null;
  if (drawnThisFrame) return;
  draw(at);
  drawnThisFrame = true;
  requestAnimationFrame(() => {
    drawnThisFrame = false;
    if (waiting) send(waiting);
  });
}

function draw([x, y]) {
  xs[n - 1] = x;
  ys[n - 1] = y;
  const meanX = mean(xs);
  const meanY = mean(ys);
  let sxx = 0;
  let sxy = 0;
  let syy = 0;
  for (let i = 0; i < n; i++) {
    const dx = xs[i] - meanX;
    const dy = ys[i] - meanY;
    sxx += dx * dx;
    sxy += dx * dy;
    syy += dy * dy;
  }
  const slope = sxy / sxx;
  const r = sxy / Math.sqrt(sxx * syy);
  const fitted = (at) => meanY + slope * (at - meanX);

  const pen = drawDots("stage", (i) => 420 - 21 * ys[i]);
  pen.beginPath();
  pen.moveTo(0, 420 - 21 * fitted(0));
  pen.lineTo(700, 420 - 21 * fitted(20));
  pen.stroke();
  drawDots("residuals", (i) => 70 - 5 * (ys[i] - fitted(xs[i])));
  document.getElementById("readout").textContent =
    `slope ${slope.toFixed(8)} r ${r.toFixed(4)} R² ${(r * r).toFixed(4)}`;
}

draw([xs[n - 1], ys[n - 1]]);
