// Connects the parts of the page, and switches the handheld on.

import { connectBackup } from "./backup";
import { connectControls } from "./controls";
import { byId } from "./dom";
import { draftFiles, nameReleasedDrafts, onDrafts } from "./drafts";
import { python, screen } from "./handheld";
import { connectInstall, prepareInstall } from "./install";
import { connectInvent, prepareInvent } from "./invent";
import { connectKeeping, keepOffline } from "./keeping";
import { explain, report } from "./notices";
import { keepFitted } from "./output";
import { parts } from "./parts";
import { share } from "./share";
import { thisTab } from "./storage";
import { connectTable, describe, followAddress, linkInAddress, restart } from "./table";
import { onView, showView } from "./views";
import { onLanguage, say, speak, translate } from "./words";

function shelveDrafts(): Promise<null> {
  return python.call("shelve", draftFiles());
}

async function start(): Promise<void> {
  try {
    await shelveDrafts();
    await followAddress();
  } catch (error) {
    byId("loading").textContent = say("cannot-start", explain(error));
    return;
  }
  byId<HTMLAnchorElement>("licences").href = URL.createObjectURL((await parts())["licences.txt"]);
  await keepOffline(); // only now, so that its downloads do not compete
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
addEventListener("hashchange", () => {
  showView("play");
  return followAddress();
});

translate();
connectKeeping();
connectTable();
nameReleasedDrafts();
const languages = byId<HTMLSelectElement>("language");
languages.onchange = () => {
  speak(languages.value);
  if (document.body.dataset.view === "play") screen.focus({ preventScroll: true });
  else languages.blur();
  return restart();
};
onLanguage(describe);
onDrafts(shelveDrafts);
byId("share-position").onclick = async () => {
  share("share-position-about", await python.call("positionLink"));
};
keepFitted(screen, byId("glass"));
connectControls();
connectBackup();
connectInvent();
connectInstall();
onView("invent", prepareInvent);
onView("install", prepareInstall);
showView(linkInAddress() ? "play" : (thisTab.get("view") ?? "play"));
Object.assign(window, { tapete: { state: () => python.call("state") } });
start();
