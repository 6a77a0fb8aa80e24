// Whether the browser may clear the saves by itself.

// Every browser on iOS is WebKit, which exempts only an installed app from its seven-day rule.
const inWebKitTab = navigator.vendor.startsWith("Apple") && !navigator.standalone && !matchMedia("(display-mode: standalone)").matches;

async function risk(promised) {
  return inWebKitTab ? "week" : await promised?.catch(() => false) ? "" : "space";
}

export const evictionRisk = () => risk(navigator.storage?.persisted?.());

// Firefox puts this to the player, who may never answer. So it is not asked at the start, and nothing waits for it.
export const askToKeepSaves = () => risk(navigator.storage?.persist?.());
