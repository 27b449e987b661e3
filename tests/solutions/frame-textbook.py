def sound(pieces):
    for x, y, a in pieces:
        if a == 0:
            if y == 0 or [x, y - 1, 0] in pieces or [x, y, 1] in pieces or [x - 1, y, 1] in pieces:
                continue
        elif [x, y - 1, 0] in pieces or [x + 1, y - 1, 0] in pieces:
            continue
        elif [x - 1, y, 1] in pieces and [x + 1, y, 1] in pieces:
            continue
        return False
    return True


def solution(n, build_frame):
    pieces = []
    for x, y, a, b in build_frame:
        if b == 1:
            pieces.append([x, y, a])
            if not sound(pieces):
                pieces.remove([x, y, a])
        else:
            pieces.remove([x, y, a])
            if not sound(pieces):
                pieces.append([x, y, a])
    return sorted(pieces)
