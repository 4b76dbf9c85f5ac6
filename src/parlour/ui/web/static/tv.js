// The shared screen, which is sent only what is public.

import { $, draw, fit, h } from "./dom.js";
import { callAloud, flashboard, hall, voiceButton } from "./bingo.js";
import { connect, log } from "./link.js";
import { company, ending, invitation, standstill, story } from "./night.js";
import { cardTable } from "./table.js";

const welcome = (frame) =>
  h(".panel.welcome", invitation(frame), h("div", h("h2", "Join the table"), company(frame)));

connect((frame) => {
  const { scene, ended } = frame;
  const bingo = Boolean(scene?.flashboard);
  $("title").textContent = frame.title || "Parlour";
  draw($("menu"), bingo, () => bingo && voiceButton());
  if (ended) draw($("felt"), frame.ledger, () => ending(frame));
  else if (!scene) draw($("felt"), frame.people, () => welcome(frame));
  else if (bingo) draw($("felt"), scene, () => hall(scene, { board: flashboard(scene) }));
  else
    draw($("felt"), [scene, frame.waiting_for, Object.keys(frame.clocks)], () => cardTable(frame));
  const why = standstill(frame);
  draw(
    $("controls"),
    [frame.paused, frame.finished, frame.waiting_for, log.at(-1)],
    () => why && h(".status", why),
  );
  draw($("side"), [Boolean(scene), log], () => scene && [story(30), invitation(frame)]);
  fit(0.5);
  callAloud(frame);
});

addEventListener("resize", () => fit(0.5));
