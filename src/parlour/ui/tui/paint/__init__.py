"""Scenes as blocks of coloured cells. Nothing here knows of Textual."""
