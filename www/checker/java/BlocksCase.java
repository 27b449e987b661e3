// A board of Friends 4 Block. FrameCase.java has the same members, and a file holds one of the two.
class BlockframeCase {
    static final Class<?>[] PARAMETERS = {int.class, int.class, String[].class};
    // Past this many cells, changing them one by one takes too many calls.
    static final int FEW_CELLS = 200;
    // The rows, with spaces between them.
    final String text;
    final String[] rows;

    BlockframeCase(String text) {
        this.text = text;
        rows = text.split(" ");
    }

    Object[] arguments() {
        return new Object[] {rows.length, rows[0].length(), rows.clone()};
    }

    Integer answer() {
        // Each column from the floor up, so that deleting a block is also the fall.
        StringBuilder[] columns = new StringBuilder[rows[0].length()];
        for (int x = 0; x < columns.length; x++) {
            columns[x] = new StringBuilder();
            for (String row : rows) columns[x].insert(0, row.charAt(x));
        }
        for (int removed = 0, before; ; ) {
            boolean[][] goes = new boolean[columns.length][rows.length];
            for (int x = 1; x < columns.length; x++) {
                StringBuilder left = columns[x - 1], right = columns[x];
                for (int y = 1; y < left.length() && y < right.length(); y++) {
                    char block = left.charAt(y);
                    if (block != left.charAt(y - 1) || block != right.charAt(y) || block != right.charAt(y - 1)) continue;
                    goes[x][y] = goes[x][y - 1] = goes[x - 1][y] = goes[x - 1][y - 1] = true;
                }
            }
            before = removed;
            for (int x = 0; x < columns.length; x++) {
                for (int y = rows.length - 1; y >= 0; y--) {
                    if (!goes[x][y]) continue;
                    columns[x].deleteCharAt(y);
                    removed++;
                }
            }
            if (removed == before) return removed;
        }
    }

    // A board cannot be cut short.
    int commands() {
        return 0;
    }

    BlockframeCase prefix(int commands) {
        return this;
    }

    // As `weight` in src/check/blocks/shrink.rs, so that the case that is traced is the one that the page shows.
    int[] weight() {
        String cells = text.replace(" ", "");
        int[] sizes = {cells.length(), (int) cells.chars().distinct().count(), answer(), rows.length};
        return java.util.stream.IntStream.concat(java.util.Arrays.stream(sizes), cells.chars()).toArray();
    }

    // The boldest first. Each gives a case that the judge could send.
    java.util.List<java.util.function.Supplier<BlockframeCase>> edits() {
        java.util.List<java.util.function.Supplier<BlockframeCase>> edits = new java.util.ArrayList<>();
        int width = rows[0].length();
        for (int[] cut : BlockframeShrinker.stretches(rows.length, 2)) {
            edits.add(() -> new BlockframeCase(new StringBuilder(text + " ").delete(cut[0] * (width + 1), cut[1] * (width + 1)).toString().trim()));
        }
        for (int[] cut : BlockframeShrinker.stretches(width, 2)) {
            edits.add(() -> new BlockframeCase(text.replaceAll("\\b(\\w{" + cut[0] + "})\\w{" + (cut[1] - cut[0]) + "}", "$1")));
        }
        for (char to : "ABC".toCharArray()) {
            for (int from : text.replace(" ", "").chars().distinct().toArray()) {
                edits.add(() -> new BlockframeCase(text.replace((char) from, to)));
                edits.add(() -> new BlockframeCase(text.replace(to, '?').replace((char) from, to).replace('?', (char) from)));
            }
            for (int place = 0; place < text.length() && rows.length * width <= FEW_CELLS; place++) {
                String changed = text.substring(0, place) + to + text.substring(place + 1);
                if (text.charAt(place) != ' ') edits.add(() -> new BlockframeCase(changed));
            }
        }
        return edits;
    }
}
