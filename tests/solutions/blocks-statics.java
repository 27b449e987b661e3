package kakao;

import java.util.*;

// 같은 블록 네 개를 찾아서 지운다.
public class Solution {
    static int removed = 0;

    public int solution(int m, int n, String[] board) {
        char[][] grid = new char[m][];
        for (int r = 0; r < m; r++) grid[r] = board[r].toCharArray();
        while (true) {
            Set<Integer> marks = new HashSet<>();
            for (int r = 0; r < m - 1; r++)
                for (int c = 0; c < n - 1; c++) {
                    char letter = grid[r][c];
                    if (letter != '.' && letter == grid[r][c + 1] && letter == grid[r + 1][c] && letter == grid[r + 1][c + 1])
                        marks.addAll(Arrays.asList(r * n + c, r * n + c + 1, r * n + n + c, r * n + n + c + 1));
                }
            if (marks.isEmpty()) return removed;
            removed += marks.size();
            System.out.println("removed " + removed);
            for (int mark : marks) grid[mark / n][mark % n] = '.';
            for (int c = 0; c < n; c++)
                for (int r = m - 1, floor = m - 1; r >= 0; r--) {
                    char letter = grid[r][c];
                    grid[r][c] = letter == '.' ? letter : '.';
                    if (letter != '.') grid[floor--][c] = letter;
                }
        }
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solution(2, 2, new String[] {"AA", "AA"}));
    }
}
