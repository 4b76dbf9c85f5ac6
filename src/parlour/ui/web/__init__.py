"""The browser table. The server sends whole scenes, and the pages hold no rules."""
