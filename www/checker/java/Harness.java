// Runs the pasted code on a kit of cases, and prints what report.js reads. The verdict is out before tracing begins.
class BlockframeHarness {
    static final String HEADER = "$HEADER";
    // In milliseconds. The judge ends a run after 10 seconds.
    static final long FOR_CASES = 3500, FOR_SHRINKING = 2000, QUICK = BlockframeCall.PATIENCE / 100;
    // The report keeps samples of the failures up to about this many characters, and shrinks this many of each symptom.
    static final int FOR_SAMPLES = 4000, SHRUNK = 3;
    static final java.io.PrintStream CONSOLE = System.out, ERRORS = System.err;
    static boolean hasReported;

    static boolean mayGoOn(long deadline) {
        return !BlockframeCall.hasHung && System.currentTimeMillis() < deadline;
    }

    static BlockframeCase[] casesIn(String lines) {
        return java.util.Arrays.stream(lines.split("\n")).map(BlockframeCase::new).toArray(BlockframeCase[]::new);
    }

    static void print(String marker, String members) throws java.io.IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        try (java.io.OutputStream deflater = new java.util.zip.DeflaterOutputStream(bytes, new java.util.zip.Deflater(9))) {
            deflater.write(("{\"header\":\"" + HEADER + "\"," + members + "}").getBytes("UTF-8"));
        }
        CONSOLE.println("<<<" + marker + "\n" + java.util.Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes.toByteArray()) + "\n" + marker + ">>>");
        CONSOLE.flush();
    }

    // Marks each case: 0 if it fails, 1 if it is right, 2 if it is right and quick. The digest lets the page check the answers that were right.
    static String runKit(BlockframeCase[] kit, java.util.List<BlockframeCall> failures) throws InterruptedException {
        long deadline = System.currentTimeMillis() + FOR_CASES;
        StringBuilder marks = new StringBuilder(), answers = new StringBuilder();
        // Once there is plenty to report, the larger cases would only make the report long.
        for (int index = 0; index < kit.length && mayGoOn(deadline) && (index < $STANDARD || failures.size() < 16); index++) {
            BlockframeCall call = new BlockframeCall(kit[index], null);
            call.index = index;
            marks.append(call.end != BlockframeCall.End.RIGHT ? 0 : call.millis > QUICK ? 1 : 2);
            if (call.end == BlockframeCall.End.RIGHT) answers.append(BlockframeCall.json(call.answer));
            else failures.add(call);
        }
        return "\"marks\":\"" + marks + "\",\"digest\":" + answers.toString().hashCode();
    }

    // The simplest few failures, and a spread of the others as evidence of the mistake. Those that are reported join `shown`.
    static String sample(java.util.List<BlockframeCall> failures, java.util.List<BlockframeCall> shown, long deadline) throws InterruptedException {
        failures.sort(java.util.Comparator.comparing(call -> call.end));
        java.util.StringJoiner samples = new java.util.StringJoiner(",", "[", "]");
        for (int place = 0; place < failures.size() && samples.length() < FOR_SAMPLES; place += place < 6 ? 1 : failures.size() / 12 + 1) {
            if (place > 0 && !mayGoOn(deadline)) break;
            BlockframeCall call = BlockframeShrinker.bisect(failures.get(place));
            shown.add(call);
            samples.add("{\"index\":" + call.index + ",\"commands\":" + call.input.commands() + "," + call.outcome() + "}");
        }
        return "\"samples\":" + samples;
    }

    // Adds what a sample shrinks to; for a plan, with the call on all its commands but the last.
    static void addShrunk(java.util.Map<String, BlockframeCall> shrunk, BlockframeCall sample, String avoided, long deadline) throws InterruptedException {
        BlockframeCall best = BlockframeShrinker.shrink(sample, avoided, deadline);
        shrunk.put(best.input.text, best);
        if (best == sample || best.input.commands() < 2 || BlockframeCall.hasHung) return;
        BlockframeCall before = new BlockframeCall(best.input.prefix(best.input.commands() - 1), null);
        if (before.end != BlockframeCall.End.SLOW) shrunk.put(before.input.text, before);
    }

    static java.util.Collection<BlockframeCall> shrink(java.util.List<BlockframeCall> samples, long deadline) throws InterruptedException {
        java.util.Map<String, BlockframeCall> shrunk = new java.util.TreeMap<>();
        java.util.Map<String, Integer> counts = new java.util.HashMap<>();
        java.util.Collections.sort(samples);
        for (BlockframeCall sample : samples) {
            if (counts.merge(BlockframeShrinker.symptom(sample), 1, Integer::sum) <= SHRUNK) addShrunk(shrunk, sample, "", deadline);
        }
        // They often all come to one case, and the page offers a second.
        if (samples.size() > 1) addShrunk(shrunk, samples.get(samples.size() - 1), BlockframeCall.json(java.util.Collections.min(shrunk.values()).input.answer()), deadline);
        return shrunk.values();
    }

    static String describe(java.util.Collection<BlockframeCall> calls) {
        return calls.stream().map(BlockframeCall::describe).collect(java.util.stream.Collectors.joining(",", "[", "]"));
    }

    static String summarize(BlockframeCall worst) {
        String input = BlockframeCall.json(worst.input.arguments());
        String yours = worst.end == BlockframeCall.End.WRONG ? BlockframeCall.json(worst.answer) : worst.thrown == null ? "(did not finish in time)" : "" + worst.thrown;
        String text = "input:    " + input.substring(1, input.length() - 1) + "\nexpected: " + BlockframeCall.json(worst.input.answer()) + "\nyours:    " + yours;
        return text.replaceAll("(?m)^(.{300}).+$", "$1...");
    }

    static void check() throws Exception {
        BlockframeCall.findMethod(null);
        byte[] packed = java.util.Base64.getDecoder().decode(String.join("", DATA));
        // The kit; the examples and the cases that the page asks for; the probes; the traced copy of the code.
        String[] parts = new String(BlockframeCall.readAll(new java.util.zip.InflaterInputStream(new java.io.ByteArrayInputStream(packed))), "UTF-8").split("\n\n", 4);
        java.util.List<BlockframeCall> failures = new java.util.ArrayList<>(), samples = new java.util.ArrayList<>(), asked = new java.util.ArrayList<>();
        String members = runKit(casesIn(parts[0]), failures);
        long deadline = System.currentTimeMillis() + FOR_SHRINKING;
        members += "," + sample(failures, samples, deadline);
        java.util.Collection<BlockframeCall> shrunk = shrink(samples, deadline);
        BlockframeCase[] wanted = casesIn(parts[1]);
        for (BlockframeCase input : wanted) {
            asked.add(new BlockframeCall(input, null));
            if (asked.get(asked.size() - 1).end == BlockframeCall.End.SLOW) break;
        }
        BlockframeCall worst = shrunk.isEmpty() ? null : java.util.Collections.min(shrunk);
        CONSOLE.println((worst == null ? "No case failed." : summarize(worst)) + "\n\nPaste all these lines into blockframe:");
        print("blockframe", members + ",\"shrunk\":" + describe(shrunk) + ",\"asked\":" + describe(asked) + ",\"unasked\":" + BlockframeCall.json(java.util.Arrays.stream(wanted).skip(asked.size()).map(input -> input.text).toArray()));

        java.util.List<BlockframeCase> traced = new java.util.ArrayList<>(java.util.Arrays.asList(casesIn(parts[2])));
        traced.add(worst == null ? wanted[0] : worst.input);
        if (wanted.length > 2) traced.add(wanted[wanted.length - 1]);
        try {
            print("trace", BlockframeTracer.record(parts[3], traced));
        } catch (LinkageError | RuntimeException error) {
            print("trace", "\"problem\":\"no-compiler\"");
        }
    }

    static void report() {
        if (hasReported) return;
        hasReported = true;
        try {
            // Each call keeps its own prints, since one that hangs may go on printing.
            System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
                @Override public void write(int next) {
                    BlockframeCall call = Thread.currentThread() instanceof BlockframeCall ? (BlockframeCall) Thread.currentThread() : null;
                    if (call != null && call.prints.size() < BlockframeCall.KEPT_PRINTS * (call.traced == null ? 1 : 6)) call.prints.write(next);
                }
            }, false, "UTF-8"));
            System.setErr(System.out);
            check();
        } catch (Exception error) {
            CONSOLE.println("blockframe could not call the code: " + error);
        }
        if (BlockframeCall.hasHung) return;
        System.setOut(CONSOLE);
        System.setErr(ERRORS);
    }

    // For the judge's Run button: the report, and then the pasted code's own answer to the judge's example.
    static Object answerJudge(Object otherwise, Object... arguments) {
        report();
        try {
            java.lang.reflect.Method method = BlockframeCall.findMethod(null);
            Object answer = BlockframeCall.hasHung ? null : method.invoke(BlockframeCall.ownerFor(method), arguments);
            return otherwise.getClass().isInstance(answer) ? answer : otherwise;
        } catch (ReflectiveOperationException error) {
            return otherwise;
        }
    }

    // Deflated, and in pieces, as a constant holds at most 64 KB.
    static final String[] DATA = {
$DATA
    };
}
