"""How a lobby hands the terminal over to a game night."""


class Hosting(Exception):
    def __init__(self, lan: bool) -> None:
        self.lan = lan
