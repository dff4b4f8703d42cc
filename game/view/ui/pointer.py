"""The system gives the pointer in points, and the game draws in pixels. On a Retina display they differ."""

import pygame

_density = 1.0


def set_density(pixels_per_point: float) -> None:
    global _density
    _density = pixels_per_point


def in_pixels(point: tuple[int, int]) -> tuple[int, int]:
    return round(point[0] * _density), round(point[1] * _density)


def in_points(rect: pygame.Rect) -> pygame.Rect:
    return pygame.Rect([round(length / _density) for length in rect])


def with_pixels(event: pygame.Event) -> pygame.Event:
    return (
        pygame.Event(event.type, event.dict | {"pos": in_pixels(event.pos)}) if "pos" in event.dict else event
    )
