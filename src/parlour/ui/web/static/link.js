// The connection to the host. Each frame is the whole state, so a reconnect needs no replay.

import { $, h } from "./dom.js";
import { spoken } from "./cards.js";

const REFUSED = 1008;
const HEARTBEAT = 10000;
const PATIENCE = 6000;
const REFUSAL_SHOWN = 7000;
const KEPT_LINES = 80;

export const log = [];
let socket, render, silence, retry, fading, tables;
let failures = 0;

export function send(type, fields = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  if (type !== "ping") warn("");
  socket.send(JSON.stringify({ type, ...fields }));
  clearTimeout(silence);
  silence = setTimeout(open, PATIENCE);
  return true;
}

export function announce(text) {
  $("live").append(h("p", text));
  while ($("live").children.length > 12) $("live").firstChild.remove();
}

function warn(text, forAWhile = false) {
  clearTimeout(fading);
  $("banner").textContent = text;
  if (forAWhile) fading = setTimeout(() => warn(""), REFUSAL_SHOWN);
}

function open() {
  clearTimeout(retry);
  clearTimeout(silence);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  let first = true;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/ws`);
  silence = setTimeout(open, PATIENCE);
  socket.onmessage = ({ data }) => {
    const frame = { ...JSON.parse(data), first };
    clearTimeout(silence);
    if (first) warn("");
    if (frame.refusal) warn(frame.refusal, true);
    hear(frame.log ?? [], first, frame.tables !== tables);
    [first, failures, tables] = [false, 0, frame.tables];
    render(frame);
  };
  socket.onclose = closed;
}

function hear(lines, again, newTable) {
  log.splice(0, again || newTable ? log.length : log.length + lines.length - KEPT_LINES);
  log.push(...lines);
  if (!again && lines.length) announce(lines.map(spoken).join(" "));
}

async function closed({ code, reason }) {
  clearTimeout(silence);
  if (code === REFUSED) return warn(reason);
  warn(reason || "Reconnecting… Your seat is kept.");
  retry = setTimeout(open, Math.min(3000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (page?.status === 404) location.reload();
}

export function connect(onFrame) {
  render = onFrame;
  open();
  // A phone that has slept may hold a socket that is dead but not closed.
  setInterval(() => send("ping"), HEARTBEAT);
  document.addEventListener("visibilitychange", () => document.hidden || send("ping") || open());
}
