// Writes down one call of the traced copy, as docs/trace.md describes. Each call loads this class anew.
class BlockframeRecorder {
    // Lower than in the browser, as the text must pass through the judge's console.
    static final int MOST_STEPS = 20000, MOST_CHARACTERS = 1000000, MOST_MILLIS = 2000;
    static final StringBuffer TEXT = new StringBuffer();
    // The last text written under each name; and what the fields, and each call under way, last had.
    static final java.util.Map<String, String> WRITTEN = new java.util.HashMap<>();
    static final java.util.Map<String, BlockframeValue> GLOBALS = new java.util.HashMap<>();
    static final java.util.Deque<java.util.Map<String, BlockframeValue>> CALLS = new java.util.ArrayDeque<>();
    static final java.util.Map<String, java.lang.reflect.Field> FIELDS = new java.util.LinkedHashMap<>();
    // Null while values are being read, as that can run the code's own methods.
    static Thread recorded;
    static Object owner;
    static java.io.ByteArrayOutputStream prints;
    static int steps, printed;
    static long deadline;

    // Takes the name of the solution's class, its instance, the names of all classes, and what the call prints.
    public static StringBuffer start(Object[] call) throws ClassNotFoundException {
        owner = call[1];
        prints = (java.io.ByteArrayOutputStream) call[3];
        for (Object name : (java.util.Set<?>) call[2]) {
            Class<?> type = Class.forName((String) name, false, BlockframeRecorder.class.getClassLoader());
            if (type.getName().startsWith("Blockframe") || type.isEnum()) continue;
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (field.isSynthetic() || !java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !type.isInstance(owner)) continue;
                field.setAccessible(true);
                FIELDS.put((name.equals(call[0]) ? "" : type.getSimpleName() + ".") + field.getName(), field);
            }
        }
        deadline = System.currentTimeMillis() + MOST_MILLIS;
        recorded = Thread.currentThread();
        return TEXT;
    }

    static boolean isOn() {
        return recorded == Thread.currentThread() && steps <= MOST_STEPS;
    }

    static void enter(String name) {
        if (!isOn()) return;
        TEXT.append(">" + name + "\n");
        CALLS.push(new java.util.HashMap<>());
    }

    static void leave() {
        if (!isOn()) return;
        notePrints();
        TEXT.append("<\n");
        CALLS.pop();
    }

    static void notePrints() {
        if (prints.size() == printed) return;
        TEXT.append(BlockframeValue.quote(new String(prints.toByteArray(), printed, prints.size() - printed, java.nio.charset.StandardCharsets.UTF_8)) + "\n");
        printed = prints.size();
    }

    static void note(char record, java.util.Map<String, BlockframeValue> scope, String name, Object value) {
        BlockframeValue last = scope.get(name);
        if (value != null && (value.getClass().isSynthetic() || value instanceof java.util.Comparator) || last != null && last.stillHolds(value)) return;
        BlockframeValue now = new BlockframeValue(value);
        scope.put(name, now);
        if (last != null && last.text.equals(now.text)) return;
        String old = WRITTEN.getOrDefault(name, ""), text = now.text;
        WRITTEN.put(name, text);
        int head = 0, tail = 0, shorter = Math.min(old.length(), text.length());
        while (head < shorter && old.charAt(head) == text.charAt(head)) head++;
        while (head + tail < shorter && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) tail++;
        TEXT.append(record + name + " " + head + " " + tail + " " + text.substring(head, text.length() - tail) + "\n");
    }

    // `variables` has each name and then its value. It gives true, so that it can open a loop's condition.
    static boolean step(String lines, Object... variables) {
        if (recorded != Thread.currentThread()) return true;
        if (isOn() && (++steps > MOST_STEPS || TEXT.length() > MOST_CHARACTERS || System.currentTimeMillis() > deadline)) {
            steps = MOST_STEPS + 1;
            TEXT.append("!\n");
        }
        // At every later step too, in case the code catches it.
        if (!isOn()) throw new Error("The recording is full.");
        recorded = null;
        try {
            notePrints();
            for (java.util.Map.Entry<String, java.lang.reflect.Field> field : FIELDS.entrySet()) note('*', GLOBALS, field.getKey(), field.getValue().get(owner));
            java.util.Set<String> gone = new java.util.TreeSet<>(CALLS.peek().keySet());
            for (int place = 0; place < variables.length; place += 2) {
                gone.remove(variables[place]);
                note('=', CALLS.peek(), (String) variables[place], variables[place + 1]);
            }
            for (String name : gone) TEXT.append("-" + name + "\n");
            CALLS.peek().keySet().removeAll(gone);
            TEXT.append(lines + "\n");
            return true;
        } catch (IllegalAccessException error) {
            throw new Error(error);
        } finally {
            recorded = Thread.currentThread();
        }
    }
}
