// What the phone knows about its screen, and Flutter does not ask.

const IOS_USUAL_PX = 17, FLUTTER_USUAL_PX = 16, LARGEST = 2;
const probe = getComputedStyle(document.getElementById("probe"));

// Flutter follows the root's font size. iOS gives its text size only through the probe's system font.
export function followTextSize() {
  function follow() {
    const scale = Math.min(parseFloat(probe.fontSize) / IOS_USUAL_PX, LARGEST);
    document.documentElement.style.fontSize = scale > 1 ? `${FLUTTER_USUAL_PX * scale}px` : "";
  }
  if (!CSS.supports("font", "-apple-system-body")) return;
  document.addEventListener("visibilitychange", follow);
  follow();
}

// The notch and the home bar, as "left top right bottom". Call it once Flutter has put in its own viewport tag.
export function followInsets(onChange) {
  // Without this the insets read as zero, though an installed app is drawn under the home bar.
  document.querySelector("meta[name=viewport]").content += ", viewport-fit=cover";
  let told = "0 0 0 0";
  function follow() {
    const insets = [probe.paddingLeft, probe.paddingTop, probe.paddingRight, probe.paddingBottom].map(parseFloat).join(" ");
    if (insets !== told) onChange(told = insets);
  }
  new ResizeObserver(follow).observe(document.getElementById("probe"), { box: "border-box" });
  addEventListener("resize", follow);
  follow();
}
