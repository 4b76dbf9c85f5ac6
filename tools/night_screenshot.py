"""Writes docs/screenshots/game-night.png: the TV and a phone, at a real table."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image

from hosting import PHONE, Server, chromium

FILE = Path(__file__).parent.parent / "docs/screenshots/game-night.png"
TV = {"width": 1350, "height": PHONE["height"]}


def shoot(server, browser):
    tv, phone = (browser.new_page(viewport=size, reduced_motion="reduce") for size in (TV, PHONE))
    tv.goto(server.tv)
    phone.goto(server.players)
    phone.get_by_label("Your name").fill("Ann")
    phone.keyboard.press("Enter")
    phone.get_by_text("The host will start").wait_for()
    server.open(server.host).start("holdem", "nolimit")
    while not phone.locator("body:has(.board) .moves").count():
        for button in phone.locator('[data-key="call"]:enabled, [data-key="check"]:enabled').all():
            button.click()
        phone.wait_for_timeout(100)
    phone.wait_for_timeout(500)
    picture = Image.new("RGB", (TV["width"] + 30 + PHONE["width"], TV["height"]), "white")
    for page, left in ((tv, 0), (phone, TV["width"] + 30)):
        picture.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
    picture.save(FILE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PARLOUR_HOME"], chromium() as browser:
        bots = "--bots=caller,cast,cast,caller,cast"
        server = Server(
            "holdem", "--seed=3", bots, "--deck=Ah 9c 2d 7s Jd 5c Kh 8c 6d Td 3s 5d Qh 7h 2s"
        )
        try:
            shoot(server, browser)
        finally:
            server.kill()
