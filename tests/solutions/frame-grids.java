import java.util.ArrayList;

class Solution {
    boolean[][][] wall;

    boolean has(int x, int y, int a) {
        return x >= 0 && y >= 0 && wall[x][y][a];
    }

    boolean stands(int x, int y, int a) {
        if (a == 0) return y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1);
        return has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1));
    }

    public int[][] solution(int n, int[][] build_frame) {
        wall = new boolean[n + 2][n + 2][2];
        for (int[] command : build_frame) {
            int x = command[0], y = command[1], a = command[2];
            wall[x][y][a] = command[3] == 1;
            boolean sound = true;
            for (int i = x - 1; i <= x + 1; i++)
                for (int j = y; j <= y + 1; j++)
                    for (int k = 0; k < 2; k++) sound &= !has(i, j, k) || stands(i, j, k);
            if (!sound) wall[x][y][a] = command[3] == 0;
        }
        ArrayList<int[]> answer = new ArrayList<>();
        for (int x = 0; x <= n; x++)
            for (int y = 0; y <= n; y++)
                for (int a = 0; a < 2; a++) if (wall[x][y][a]) answer.add(new int[] {x, y, a});
        return answer.toArray(new int[0][]);
    }
}
