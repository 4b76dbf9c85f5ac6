"""The full-screen card room."""
