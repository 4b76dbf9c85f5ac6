"""The routes. Everything but the scripts and styles lies behind the room's or the host's secret."""

import asyncio
import io
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.core.errors import Unreadable
from parlour.host.party import Party, new_secret
from parlour.ui.web.client import MESSAGES_A_SECOND, Client
from parlour.ui.web.floor import Floor
from parlour.ui.web.frames import catalogue
from parlour.ui.web.messages import Role, read_message

_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PATHS: dict[Role, str] = {"guest": "/r/{secret}", "tv": "/tv/{secret}", "host": "/host/{secret}"}
_COOKIE, _WEEK = "seat", 7 * 24 * 3600
_REFUSED, _TRY_LATER = 1008, 1013


def path_for(role: Role, party: Party) -> str:
    return _PATHS[role].format(secret=party.host if role == "host" else party.room)


def make_app(floor: Floor) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        chores = asyncio.create_task(floor.run())
        chores.add_done_callback(lambda task: task.cancelled() or task.result())  # logs a crash
        yield
        chores.cancel()

    routes: list[Route | WebSocketRoute] = [Route("/static/{name}", _static)]
    for role, path in _PATHS.items():
        routes += [
            Route(path, partial(_page, floor, role)),
            Route(f"{path}/qr.svg", partial(_qr, floor, role)),
            WebSocketRoute(f"{path}/ws", partial(_socket, floor, role)),
        ]
    routes.append(Route(f"{_PATHS['host']}/games.json", partial(_games, floor)))
    return Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: _lost})


def _knows_secret(floor: Floor, role: Role, connection: HTTPConnection) -> bool:
    given = _PATHS[role].format(secret=connection.path_params["secret"].lower())
    return secrets.compare_digest(
        given.encode(errors="replace"), path_for(role, floor.night.party).encode()
    )


def _check(floor: Floor, role: Role, request: Request) -> None:
    if not _knows_secret(floor, role, request):
        raise HTTPException(404)


def _headers(request: Request) -> dict[str, str]:
    host = request.headers.get("host", "")
    # Older Safari does not count a WebSocket as 'self'.
    sockets = (
        f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]{1,100}", host, re.ASCII) else ""
    )
    return {
        "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self';"
        f" img-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; form-action 'none';"
        " frame-ancestors 'none'",
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
        "cache-control": "no-store",
    }


def _seat_secret(connection: HTTPConnection) -> str:
    secret = connection.cookies.get(_COOKIE, "")
    return secret if re.fullmatch("[a-z2-9]{26}", secret) else ""


async def _page(floor: Floor, role: Role, request: Request) -> Response:
    _check(floor, role, request)
    path = path_for(role, floor.night.party)
    if request.url.path != path:  # typed with capitals
        return RedirectResponse(path, headers=_headers(request))
    page = (_STATIC / "page.html").read_text(encoding="utf-8").replace("ROLE", role)
    response = HTMLResponse(page, headers=_headers(request))
    if role == "guest":
        # Given before the name is, so that joining twice, or from two tabs, is joining once.
        secret, secure = _seat_secret(request) or new_secret(), request.url.scheme == "https"
        response.set_cookie(_COOKIE, secret, _WEEK, path=path, httponly=True, secure=secure)
    return response


async def _qr(floor: Floor, role: Role, request: Request) -> Response:
    _check(floor, role, request)
    picture = io.BytesIO()
    segno.make_qr(floor.address).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type=_TYPES[".svg"], headers=_headers(request))


async def _games(floor: Floor, request: Request) -> Response:
    _check(floor, "host", request)
    return JSONResponse(catalogue(), headers=_headers(request))


async def _static(request: Request) -> Response:
    for file in _STATIC.iterdir():
        if file.name == request.path_params["name"] and file.suffix in _TYPES:
            return Response(file.read_bytes(), 200, _headers(request), _TYPES[file.suffix])
    raise HTTPException(404)


async def _lost(request: Request, error: Exception) -> Response:
    page = (_STATIC / "lost.html").read_text(encoding="utf-8")
    return HTMLResponse(page, getattr(error, "status_code", 404), _headers(request))


def _same_origin(socket: WebSocket) -> bool:
    try:
        return urlsplit(socket.headers.get("origin", "")).netloc == socket.headers.get("host")
    except ValueError:
        return False


async def _socket(floor: Floor, role: Role, socket: WebSocket) -> None:
    if not (_same_origin(socket) and _knows_secret(floor, role, socket)):
        return await socket.close(_REFUSED)
    await socket.accept()
    client = Client(role, _seat_secret(socket) if role == "guest" else "")
    if role == "guest" and not client.secret:
        return await socket.close(_REFUSED, "Allow cookies for this page, and reload it.")
    if not floor.admit(client):
        return await socket.close(_TRY_LATER, "The room has too many connections.")
    work = (client.feed(socket, floor.frame), _listen(floor, client, socket))
    tasks = list(map(asyncio.create_task, work))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        floor.leave(client)
        for task in tasks:
            task.cancel()
    with suppress(WebSocketDisconnect, RuntimeError):  # it has closed already
        for task in done:
            task.result()
        await socket.close(_REFUSED, client.dismissed)
    return None


async def _listen(floor: Floor, client: Client, socket: WebSocket) -> None:
    while (received := await socket.receive())["type"] == "websocket.receive":
        if not client.within_rate():
            return client.dismiss(f"That was over {MESSAGES_A_SECOND} messages a second. Reload.")
        try:
            message = read_message(client.role, received.get("text") or "")
        except Unreadable as error:
            client.refusal = str(error)
            client.refresh()
        else:
            floor.hear(client, message)
        await asyncio.sleep(0)  # a flood takes its turn with everyone else
    return None
