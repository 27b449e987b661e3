// Added by blockframe: runs the code above on generated cases, and prints a report to paste back.
// Names are written in full, because the code above may have a class called List or Map.
class BlockframeHarness {
    static final boolean IS_FRAME = $IS_FRAME;
    static final boolean HAS_STATIC_FIELDS = $HAS_STATIC_FIELDS;
    static final String CLASS = "$CLASS", METHOD = "$METHOD", HEADER = "$HEADER";
    // In milliseconds. The judge ends a run after 10 seconds.
    static final long PATIENCE = 3000, BUDGET = 5000;
    static final int KEPT_PRINTS = 1000;

    static final java.io.PrintStream CONSOLE = System.out;
    static final java.util.Map<String, byte[]> BYTECODE = new java.util.concurrent.ConcurrentHashMap<>();
    static String report;
    static boolean hasHung;

    enum End { WRONG, ERROR, SLOW, RIGHT }

    /** One call, on the first `commands` commands of a case. */
    static class Call extends Thread {
        final int index, commands;
        final Object[] arguments;
        final Object expected;
        final java.io.ByteArrayOutputStream prints = new java.io.ByteArrayOutputStream();
        Object answer;
        Throwable thrown;
        End end;

        Call(int index, int commands) {
            super(null, null, "solution", 64 << 20);
            this.index = index;
            this.commands = commands;
            arguments = argumentsOf(index, commands);
            expected = expectedOf(index, commands);
        }

        @Override public void run() {
            try {
                answer = invoke(arguments);
            } catch (Throwable error) {
                thrown = error.getCause() == null ? error : error.getCause();
            }
        }
    }

    // A board is "answer row row ...". A plan is "n commands": three digits in base 50 for each command, which
    // hold x, y, a, b and whether it is carried out.
    static int lengthOf(int index) {
        return IS_FRAME ? CASES[index].split(" ")[1].length() / 3 : 0;
    }

    static int commandAt(String digits, int place) {
        int number = 0;
        for (int digit = 0; digit < 3; digit++) number = number * 50 + digits.charAt(3 * place + digit) - '(';
        return number;
    }

    static Object[] argumentsOf(int index, int commands) {
        String[] words = CASES[index].split(" ");
        String[] rows = java.util.Arrays.copyOfRange(words, 1, words.length);
        if (!IS_FRAME) return new Object[] {rows.length, rows[0].length(), rows};
        int[][] frame = new int[commands][];
        for (int place = 0; place < commands; place++) {
            int command = commandAt(words[1], place);
            frame[place] = new int[] {command / 8 / 101, command / 8 % 101, command / 4 % 2, command / 2 % 2};
        }
        return new Object[] {Integer.valueOf(words[0]), frame};
    }

    static Object expectedOf(int index, int commands) {
        String[] words = CASES[index].split(" ");
        if (!IS_FRAME) return Integer.valueOf(words[0]);
        java.util.TreeSet<Integer> standing = new java.util.TreeSet<>();
        for (int place = 0; place < commands; place++) {
            int command = commandAt(words[1], place);
            if (command % 2 == 1 && !standing.remove(command / 4)) standing.add(command / 4);
        }
        return standing.stream().map(piece -> new int[] {piece / 2 / 101, piece / 2 % 101, piece % 2}).toArray();
    }

    /** Loads the pasted classes anew, as the judge starts each case with fresh static fields. */
    static class Reloader extends ClassLoader {
        static final ClassLoader HOME = BlockframeHarness.class.getClassLoader();

        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.contains(".")) return HOME.loadClass(name);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] bytes = BYTECODE.computeIfAbsent(name, Reloader::read);
            return defineClass(name, bytes, 0, bytes.length);
        }

        static byte[] read(String name) {
            try (java.io.InputStream file = HOME.getResourceAsStream(name + ".class")) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                for (int next; (next = file.read()) >= 0; ) bytes.write(next);
                return bytes.toByteArray();
            } catch (java.io.IOException error) {
                throw new java.io.UncheckedIOException(error);
            }
        }
    }

    static java.lang.reflect.Method findMethod() throws ReflectiveOperationException {
        Class<?> type = (HAS_STATIC_FIELDS ? new Reloader() : Reloader.HOME).loadClass(CLASS);
        java.lang.reflect.Method method = IS_FRAME
            ? type.getDeclaredMethod(METHOD, int.class, int[][].class)
            : type.getDeclaredMethod(METHOD, int.class, int.class, String[].class);
        method.setAccessible(true);
        return method;
    }

    static Object invoke(Object... arguments) throws ReflectiveOperationException {
        java.lang.reflect.Method method = findMethod();
        if (java.lang.reflect.Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
        java.lang.reflect.Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), arguments);
    }

    /** JSON, for numbers and nested lists of them. */
    static String show(Object value) {
        if (value instanceof java.util.Collection) return show(((java.util.Collection<?>) value).toArray());
        if (value == null || value instanceof Number) return String.valueOf(value);
        if (!value.getClass().isArray()) return quote(value.toString());
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        int length = Math.min(java.lang.reflect.Array.getLength(value), 1001);
        for (int place = 0; place < length; place++) items.add(show(java.lang.reflect.Array.get(value, place)));
        return items.toString();
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? String.valueOf(letter) : String.format("\\" + "u%04x", (int) letter));
        }
        return quoted + "\"";
    }

    static Call call(int index, int commands) throws InterruptedException {
        Call call = new Call(index, commands);
        call.setDaemon(true);
        call.start();
        call.join(PATIENCE);
        if (call.isAlive()) call.end = End.SLOW;
        else if (call.thrown != null) call.end = End.ERROR;
        else call.end = show(call.answer).equals(show(call.expected)) ? End.RIGHT : End.WRONG;
        hasHung |= call.end == End.SLOW;
        return call;
    }

    /** Bisects a failing plan down to a command before which the answer is right. */
    static Call trace(Call failing) throws InterruptedException {
        for (int right = 0; failing.end != End.SLOW && failing.commands - right > 1; ) {
            Call middle = call(failing.index, (right + failing.commands) / 2);
            if (middle.end == End.RIGHT) right = middle.commands;
            else failing = middle;
        }
        return failing;
    }

    static int compare(Call one, Call other) {
        if (one.end != other.end) return one.end.compareTo(other.end);
        return IS_FRAME ? one.commands - other.commands : one.index - other.index;
    }

    static String describe(Call call, boolean withPrints) throws java.io.IOException {
        String fields = "{\"index\":" + call.index + ",\"commands\":" + call.commands;
        if (withPrints) fields += ",\"prints\":" + quote(call.prints.toString("UTF-8"));
        if (call.end == End.SLOW) return fields + "}";
        if (call.end == End.WRONG) return fields + ",\"answer\":" + show(call.answer) + "}";
        for (StackTraceElement frame : call.thrown.getStackTrace()) {
            if (frame.getClassName().contains(".") || frame.getClassName().startsWith("Blockframe")) continue;
            fields += ",\"line\":" + frame.getLineNumber();
            break;
        }
        return fields + ",\"error\":" + quote(call.thrown.toString()) + "}";
    }

    static String pack(String json) throws java.io.IOException {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        try (java.io.OutputStream deflater = new java.util.zip.DeflaterOutputStream(bytes)) {
            deflater.write(json.getBytes("UTF-8"));
        }
        return java.util.Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes.toByteArray());
    }

    static String summarize(Call worst, int ran) {
        if (worst == null) return "All " + ran + " cases that ran (of " + CASES.length + ") are right.";
        String input = show(argumentsOf(worst.index, worst.commands));
        String yours = worst.end == End.WRONG ? show(worst.answer) : worst.end == End.SLOW ? "(did not finish)" : "" + worst.thrown;
        String text = "input:    " + input.substring(1, input.length() - 1) + "\nexpected: " + show(worst.expected) + "\nyours:    " + yours;
        return text.replaceAll("(?m)^(.{300}).+$", "$1...");
    }

    static String check() throws Exception {
        // A method that cannot be found or reloaded is no fault in the answers, so it ends the run here.
        findMethod();
        long deadline = System.currentTimeMillis() + BUDGET;
        StringBuilder marks = new StringBuilder();
        java.util.List<Call> failures = new java.util.ArrayList<>(), samples = new java.util.ArrayList<>();
        for (int index = 0; index < CASES.length && !hasHung && System.currentTimeMillis() < deadline; index++) {
            // Once there is plenty to report, the large cases would only make the report long.
            if (failures.size() >= 16 && CASES[index].length() > 150) break;
            Call call = call(index, lengthOf(index));
            marks.append(call.end == End.RIGHT ? '1' : '0');
            if (call.end != End.RIGHT) failures.add(call);
        }
        // The simplest few, and a spread of the others as evidence of the mistake.
        failures.sort(BlockframeHarness::compare);
        for (int place = 0; place < failures.size(); place += place < 6 ? 1 : failures.size() / 12 + 1) {
            samples.add(trace(failures.get(place)));
            if (IS_FRAME && System.currentTimeMillis() > deadline + PATIENCE) break;
        }
        samples.sort(BlockframeHarness::compare);
        java.util.StringJoiner listed = new java.util.StringJoiner(",", "[", "]");
        for (Call sample : samples) listed.add(describe(sample, compare(sample, samples.get(0)) == 0));
        String json = "{\"header\":" + quote(HEADER) + ",\"marks\":\"" + marks + "\",\"samples\":" + listed + "}";
        return summarize(samples.isEmpty() ? null : samples.get(0), marks.length())
            + "\n\nPaste these lines into blockframe:\n<<<blockframe\n" + pack(json) + "\nblockframe>>>";
    }

    static void printReport() {
        // Each call keeps its own prints, since one that hangs may go on printing.
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
            @Override public void write(int next) {
                if (!(Thread.currentThread() instanceof Call)) return;
                java.io.ByteArrayOutputStream prints = ((Call) Thread.currentThread()).prints;
                if (prints.size() < KEPT_PRINTS) prints.write(next);
            }
        }));
        try {
            if (report == null) report = check();
            CONSOLE.println(report);
        } catch (Exception error) {
            CONSOLE.println("blockframe could not call " + METHOD + " here: " + error);
        }
        if (!hasHung) System.setOut(CONSOLE);
    }

    /** For the judge's Run button: the report, and then the pasted code's own answer to the judge's example. */
    static Object answerJudge(Object otherwise, Object... arguments) {
        printReport();
        try {
            Object answer = hasHung ? null : invoke(arguments);
            return otherwise.getClass().isInstance(answer) ? answer : otherwise;
        } catch (ReflectiveOperationException error) {
            return otherwise;
        }
    }

    // One string a case, as a constant holds at most 64 KB.
    static final String[] CASES = {
$CASES
    };
}
