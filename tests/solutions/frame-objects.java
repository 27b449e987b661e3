import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;

public class 기둥과보 {
    enum Kind { PILLAR, BEAM }

    static class Piece implements Comparable<Piece> {
        final int x, y;
        final Kind kind;

        Piece(int x, int y, int a) {
            super();
            this.x = x;
            this.y = y;
            kind = Kind.values()[a];
        }

        @Override public int compareTo(Piece other) {
            return x != other.x ? x - other.x : y != other.y ? y - other.y : kind.compareTo(other.kind);
        }
    }

    private final Set<Piece> 벽 = new TreeSet<>();

    boolean has(int x, int y, int a) { return 벽.contains(new Piece(x, y, a)); }

    boolean stands(Piece p) {
        boolean held;
        switch (p.kind) {
            case PILLAR:
                int below = p.y - 1;
                held = below < 0 || has(p.x, below, 0) || has(p.x, p.y, 1) || has(p.x - 1, p.y, 1);
                break;
            default:
                below = p.y - 1;
                held = has(p.x, below, 0) || has(p.x + 1, below, 0) || has(p.x - 1, p.y, 1) && has(p.x + 1, p.y, 1);
        }
        return held;
    }

    public int[][] solution(int n, int build_frame[][]) {
        int x, y, i = 0;
        commands:
        do {
            x = build_frame[i][0];
            y = build_frame[i][1];
            final Piece piece;
            if (build_frame[i][2] == 0) piece = new Piece(x, y, 0);
            else piece = new Piece(x, y, 1);
            if (build_frame[i][3] == 1) {
                if (stands(piece)) 벽.add(piece);
                continue;
            }
            벽.remove(piece);
            for (Iterator<Piece> near = 벽.stream().filter(p -> { return Math.abs(p.x - piece.x) < 2; }).iterator(); ; ) {
                try {
                    if (!stands(near.next())) break;
                } catch (NoSuchElementException end) {
                    continue commands;
                }
            }
            벽.add(piece);
        } while (++i < build_frame.length);
        Map<Kind, List<List<Piece>>> none = new HashMap<>(), more = none;
        for (List<List<Piece>> lists : more.values()) return null;
        List<int[]> answer = new ArrayList<>();
        벽.forEach(p -> answer.add(new int[] {p.x, p.y, p.kind.ordinal()}));
        answer.sort(new Comparator<int[]>() {
            public int compare(int[] p, int[] q) {
                int x = p[0] - q[0];
                return x;
            }
        });
        while (true) if (i > 0) return answer.toArray(new int[0][]);
    }

    private void expect(int[][] answer, int[][] commands) {
        assertArrayEquals(answer, solution(5, commands));
    }

    @Test
    @DisplayName("기둥 하나")
    void onePillar() {
        expect(new int[][] {{0, 0, 0}}, new int[][] {{0, 0, 0, 1}});
    }

    public static void main(String[] args) {
        Printer.show(new 기둥과보().solution(5, Reader.commands("input.txt")));
    }
}

import org.junit.Before;

public class SolutionTest extends junit.framework.TestCase {
    @Before public void setUp() { assertTrue(true); }
}
