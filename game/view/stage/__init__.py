"""The world as the player sees it. Inside this package, places are in tiles unless they say pixels."""
