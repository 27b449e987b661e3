from dataclasses import dataclass, field


@dataclass
class Wall:
    built: set = field(default_factory=set)

    def stands(self, x, y, a):
        if a:
            return {(x, y - 1, 0), (x + 1, y - 1, 0)} & self.built or {(x - 1, y, 1), (x + 1, y, 1)} <= self.built
        return y == 0 or {(x, y - 1, 0), (x, y, 1), (x - 1, y, 1)} & self.built


wall = Wall()


def build(size, orders):
    for x, y, a, _ in orders:
        wall.built ^= {(x, y, a)}
        near = {(i, j, k) for i in (x - 1, x, x + 1) for j in (y, y + 1) for k in (0, 1)}
        if not all(wall.stands(*piece) for piece in near & wall.built):
            wall.built ^= {(x, y, a)}
    return tuple(sorted(wall.built))


for example in ([[0, 0, 0, 1]], [[3, 0, 0, 1]]):
    print(build(5, example))
