import sys
from itertools import product

input = sys.stdin.readline
sys.setrecursionlimit(10**6)
removed = 0


def solution(m, n, board):
    global removed
    columns = [list(column) for column in zip(*reversed(board))]
    while True:
        doomed = set()
        for c in range(n - 1):
            for h in range(min(len(columns[c]), len(columns[c + 1])) - 1):
                if columns[c][h] == columns[c][h + 1] == columns[c + 1][h] == columns[c + 1][h + 1]:
                    doomed.update(product((c, c + 1), (h, h + 1)))
        if not doomed:
            return removed
        removed += len(doomed)
        print("removed", removed)
        columns = [[x for h, x in enumerate(column) if (c, h) not in doomed] for c, column in enumerate(columns)]


result = solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])
assert result == 14
if __name__ == "__main__":
    print(solution(int(input()), int(input()), input().split()))
