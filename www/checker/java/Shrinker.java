// Greedy shrinking: keep any simpler case that fails in the same way, until none does.
class BlockframeShrinker {
    // Stretches of 0..length to leave out, as {from, to}: halves, quarters and so on, then every pair and every one.
    static java.util.List<int[]> stretches(int length, int fewestLeft) {
        java.util.List<int[]> stretches = new java.util.ArrayList<>();
        for (int size = Math.max(length / 2, 2); size > 0; size = size > 2 ? Math.max(size / 2, 2) : size - 1) {
            for (int to = length; to >= size && length - size >= fewestLeft; to -= size > 2 ? size : 1) stretches.add(new int[] {to - size, to});
        }
        return stretches;
    }

    static int compare(int[] one, int[] other) {
        return java.nio.IntBuffer.wrap(one).compareTo(java.nio.IntBuffer.wrap(other));
    }

    // Too much, too little, or as much in another order or place: each may come from a mistake of its own.
    static String symptom(BlockframeCall call) {
        if (call.end != BlockframeCall.End.WRONG) return call.end.name();
        return String.valueOf(Integer.signum(amount(call.answer) - amount(call.input.answer())));
    }

    static int amount(Object answer) {
        return answer instanceof Integer ? (Integer) answer : answer instanceof Object[] ? ((Object[]) answer).length : 0;
    }

    // Cuts a failing plan back to a command before which the answer is right.
    static BlockframeCall bisect(BlockframeCall failing) throws InterruptedException {
        for (int right = 0; failing.end != BlockframeCall.End.SLOW && failing.input.commands() - right > 1; ) {
            BlockframeCall middle = new BlockframeCall(failing.input.prefix((right + failing.input.commands()) / 2), null);
            middle.index = failing.index;
            if (middle.end == BlockframeCall.End.RIGHT) right = middle.input.commands();
            else failing = middle;
        }
        return failing;
    }

    // It keeps clear of cases whose right answer is `avoided`, as JSON.
    static BlockframeCall shrink(BlockframeCall best, String avoided, long deadline) throws InterruptedException {
        String symptom = symptom(best);
        java.util.Set<String> tried = new java.util.HashSet<>();
        java.util.List<java.util.function.Supplier<BlockframeCase>> edits = best.input.edits();
        int[] weight = best.input.weight();
        // It carries on after a success, since the edits that just failed would mostly fail again.
        for (int next = 0, misses = 0; misses < edits.size() && BlockframeHarness.mayGoOn(deadline); ) {
            BlockframeCase edited = edits.get(next %= edits.size()).get();
            boolean isSimpler = tried.add(edited.text) && compare(edited.weight(), weight) < 0;
            BlockframeCall call = isSimpler && !BlockframeCall.json(edited.answer()).equals(avoided) ? new BlockframeCall(edited, null) : null;
            if (call != null && symptom(call).equals(symptom)) {
                best = call;
                edits = edited.edits();
                weight = edited.weight();
                misses = 0;
            } else {
                misses++;
                next++;
            }
        }
        return best;
    }
}
