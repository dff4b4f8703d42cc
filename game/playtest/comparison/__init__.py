"""Two versions of a pack, played with the same seeds: what was edited, and what that did to the stories."""
