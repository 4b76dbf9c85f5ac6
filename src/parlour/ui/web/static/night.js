// What every page shows of the night itself: the way in, who is here, the log and the ledger.

import { h, named, signed } from "./dom.js";
import { sentence } from "./cards.js";
import { log } from "./link.js";

export const invitation = ({ address }) =>
  h(
    ".invitation",
    h("img", { src: `${location.pathname}/qr.svg`, alt: "A QR code of the address to join at" }),
    h("p", "Scan to join, or open ", h("code", address.replace("http://", ""))),
  );

export const company = ({ people, guests }) =>
  people
    ? h(
        "ul.company",
        people
          .slice(-60)
          .map(({ name, cpu, away }) =>
            h("li", { "is-away": away }, named(name), cpu && h("small", " CPU")),
          ),
      )
    : h("p", `${guests} people are here.`);

export const story = (lines) => h(".log", log.slice(-lines).map(sentence));

export function ledger({ ledger: lines = [], me }) {
  const played = lines.filter((line) => lines.length <= 24 || line.net || line.prizes.length);
  const row = ({ name, net, rebuys, prizes }) =>
    h(
      "tr",
      { "is-me": name === me },
      h(
        "th",
        { scope: "row" },
        named(name),
        h(
          "small",
          [...prizes.map((prize) => `won ${prize}`), rebuys && `rebuys: ${rebuys}`]
            .filter(Boolean)
            .join(", "),
        ),
      ),
      h("td", { "is-up": net > 0, "is-down": net < 0 }, net ? signed(net) : "even"),
    );
  return h("table.ledger", h("caption.unseen", "Who is up and down"), h("tbody", played.map(row)));
}

export const ending = (frame) => h(".panel", h("h2", "That’s the night"), ledger(frame));

/** Why nothing is being asked of this page, or nothing. */
export function standstill(frame) {
  const { paused, finished, in_round: inRound, waiting_for: asked, scene } = frame;
  if (paused && !finished) return "The host has paused the game.";
  if (finished)
    return [log.findLast((line) => line.weight === "result")].filter(Boolean).map(sentence);
  if (!scene || !asked) return "";
  if (asked.length && !inRound) return "Waiting for the next round…";
  if (asked.length) return ["Waiting for ", named(asked.join(", ")), "…"];
  return inRound ? "" : "Waiting for more players…";
}
