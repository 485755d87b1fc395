"""A mouse that numbers each cell with its distance from the centre, by the walls it has met, and walks downhill."""

from collections import deque

Cell = tuple[int, int]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south and west.


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def flood(width: int, height: int, walls: set[tuple[Cell, int]]) -> dict[Cell, int]:
    distance = {(x, y): 0 for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
    waiting = deque(distance)
    while waiting:
        cell = waiting.popleft()
        for side in range(4):
            x, y = beside(cell, side)
            if (cell, side) not in walls and 0 <= x < width and 0 <= y < height and (x, y) not in distance:
                distance[x, y] = distance[cell] + 1
                waiting.append((x, y))
    return distance


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    here, facing = (0, 0), 0
    walls: set[tuple[Cell, int]] = set()
    while True:
        print("setColor", *here, "y")
        for turn, name in enumerate(["Front", "Right", "Back", "Left"]):
            side = (facing + turn) % 4
            if ask("wall" + name) == "true":
                walls |= {(here, side), (beside(here, side), (side + 2) % 4)}
                print("setWall", *here, "nesw"[side])
        distance = flood(width, height, walls)
        if not distance.get(here):
            return
        for cell, steps in distance.items():
            print("setText", *cell, steps)
        for turn in (0, 1, 3, 2):
            side = (facing + turn) % 4
            if (here, side) not in walls and distance.get(beside(here, side)) == distance[here] - 1:
                break
        for command in ["turnLeft"] if turn == 3 else ["turnRight"] * turn:
            ask(command)
        ask("moveForward")
        here, facing = beside(here, side), side


main()
