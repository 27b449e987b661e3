// A plan of Pillars and Beams. BlocksCase.java has the same members, and a file holds one of the two.
class BlockframeCase {
    static final Class<?>[] PARAMETERS = {int.class, int[][].class};
    // Past this many commands, trying every pair of them takes too many calls.
    static final int FEW_COMMANDS = 14;
    // A piece is the number x * X + y * Y + a, which also sorts as the answer does.
    static final int X = 256, Y = 2;
    // n, then each command as "x,y,ab".
    final String text;
    final int n;
    final int[][] commands;

    BlockframeCase(String text) {
        this.text = text;
        int[] numbers = java.util.Arrays.stream(text.split("[ ,]")).mapToInt(Integer::parseInt).toArray();
        n = numbers[0];
        commands = new int[numbers.length / 3][];
        java.util.Arrays.setAll(commands, i -> new int[] {numbers[3 * i + 1], numbers[3 * i + 2], numbers[3 * i + 3] / 10, numbers[3 * i + 3] % 10});
    }

    Object[] arguments() {
        return new Object[] {n, java.util.Arrays.stream(commands).map(int[]::clone).toArray(int[][]::new)};
    }

    static boolean stands(java.util.Set<Integer> wall, int piece) {
        if (piece % 2 == 0) return piece % X == 0 || wall.contains(piece - Y) || wall.contains(piece + 1) || wall.contains(piece + 1 - X);
        return wall.contains(piece - 1 - Y) || wall.contains(piece - 1 - Y + X) || wall.contains(piece - X) && wall.contains(piece + X);
    }

    // Tells whether the judge could send the command, and if so, applies or refuses it.
    static boolean carryOut(java.util.TreeSet<Integer> wall, int n, int[] command) {
        int x = command[0], y = command[1], a = command[2], piece = x * X + y * Y + a;
        if (x < 0 || x + a > n || y < a || y + 1 - a > n || wall.contains(piece) == (command[3] == 1)) return false;
        if (!wall.remove(piece)) wall.add(piece);
        boolean isSound = wall.subSet(piece - X - 4, piece + X + 4).stream().allMatch(near -> stands(wall, near));
        if (!isSound && !wall.remove(piece)) wall.add(piece);
        return true;
    }

    Object answer() {
        java.util.TreeSet<Integer> wall = new java.util.TreeSet<>();
        for (int[] command : commands) carryOut(wall, n, command);
        return wall.stream().map(piece -> new int[] {piece / X, piece % X / Y, piece % 2}).toArray();
    }

    int commands() {
        return commands.length;
    }

    BlockframeCase prefix(int length) {
        return edited(n, (place, command) -> place < length);
    }

    // As `weight` in src/check/frame/shrink.rs, so that the case that is traced is the one that the page shows.
    int[] weight() {
        int[] numbers = java.util.Arrays.stream(commands).flatMapToInt(java.util.Arrays::stream).toArray();
        int[] sizes = {commands.length, n, java.util.Arrays.stream(numbers).sum()};
        return java.util.stream.IntStream.concat(java.util.Arrays.stream(sizes), java.util.Arrays.stream(numbers)).toArray();
    }

    // `keeps` may also change a command. Those that become illegal go too; if none is left, nothing changes.
    BlockframeCase edited(int size, java.util.function.BiPredicate<Integer, int[]> keeps) {
        int wallSize = Math.max(size, 5);
        java.util.TreeSet<Integer> wall = new java.util.TreeSet<>();
        StringBuilder kept = new StringBuilder();
        for (int place = 0; place < commands.length; place++) {
            int[] c = commands[place].clone();
            if (keeps.test(place, c) && carryOut(wall, wallSize, c)) kept.append(" " + c[0] + "," + c[1] + "," + c[2] + c[3]);
        }
        return kept.length() == 0 ? this : new BlockframeCase(wallSize + kept.toString());
    }

    // The boldest first. Each gives a case that the judge could send.
    java.util.List<java.util.function.Supplier<BlockframeCase>> edits() {
        java.util.List<java.util.function.Supplier<BlockframeCase>> edits = new java.util.ArrayList<>();
        for (int[] cut : BlockframeShrinker.stretches(commands.length, 1)) {
            edits.add(() -> edited(n, (place, c) -> place < cut[0] || place >= cut[1]));
        }
        for (int pair = 0; pair < commands.length * commands.length && commands.length <= FEW_COMMANDS; pair++) {
            int first = pair / commands.length, second = pair % commands.length;
            if (first < second) edits.add(() -> edited(n, (place, c) -> place != first && place != second));
        }
        // Cuts a strip out of the wall, and closes the gap.
        for (int[] cut : BlockframeShrinker.stretches(n + 1, 1)) {
            int width = cut[1] - cut[0];
            for (int axis : new int[] {0, 1}) {
                for (int size : new int[] {n - width, n}) {
                    edits.add(() -> edited(size, (place, c) -> c[axis] < cut[0] || (c[axis] -= width) >= cut[0]));
                }
            }
        }
        return edits;
    }
}
