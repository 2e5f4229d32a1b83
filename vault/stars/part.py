from vault.parts import Part
from vault.stars.models import Position


class Stars(Part):
    archived = wordless = (Position,)
