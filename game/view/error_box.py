"""The system's message box. It needs nothing else of the game, as that may be what has failed."""

from contextlib import suppress

import pygame

_MOST_SHOWN = 1500


def show_error(words: str, title: str) -> None:
    """For when there is no console to print it on. Of a long one, the end says most."""
    with suppress(pygame.error):
        pygame.display.message_box(title, words.strip()[-_MOST_SHOWN:], message_type="error")
