// One call of the pasted code, on a thread of its own so that a hang can be left behind.
// Names are written in full in all these files, because the pasted code may have a class called List or Map.
class BlockframeCall extends Thread implements Comparable<BlockframeCall> {
    static final String CLASS = "$CLASS", METHOD = "$METHOD";
    static final boolean HAS_STATIC_FIELDS = $HAS_STATIC_FIELDS;
    static final int PATIENCE = $PATIENCE, KEPT_PRINTS = $KEPT_PRINTS;
    // In milliseconds. The recorder stops by itself before this.
    static final int FOR_A_RECORDING = 4000;
    static final ClassLoader HOME = BlockframeCall.class.getClassLoader();
    static final java.util.Map<String, byte[]> PASTED = new java.util.concurrent.ConcurrentHashMap<>();
    static boolean hasHung;

    // In the order in which a verdict prefers them.
    enum End { WRONG, ERROR, SLOW, RIGHT }

    final BlockframeCase input;
    // The bytecode of the traced copy, for a call that is recorded.
    final java.util.Map<String, byte[]> traced;
    final java.io.ByteArrayOutputStream prints = new java.io.ByteArrayOutputStream();
    Object answer, trace;
    Throwable thrown;
    End end;
    long millis;
    // Its case's place in the kit, or that of the case that it is a prefix of.
    int index;

    BlockframeCall(BlockframeCase input, java.util.Map<String, byte[]> traced) throws InterruptedException {
        super(null, null, "solution", 64 << 20);
        this.input = input;
        this.traced = traced;
        long began = System.currentTimeMillis();
        setDaemon(true);
        start();
        join(traced == null ? PATIENCE : FOR_A_RECORDING);
        millis = System.currentTimeMillis() - began;
        end = isAlive() ? End.SLOW : thrown != null ? End.ERROR : json(answer).equals(json(input.answer())) ? End.RIGHT : End.WRONG;
        hasHung |= end == End.SLOW;
    }

    // Loads the pasted classes anew, as the judge starts each case with fresh static fields.
    static class Reloader extends ClassLoader {
        final java.util.Map<String, byte[]> classes;

        Reloader(java.util.Map<String, byte[]> classes) {
            this.classes = classes;
        }

        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.contains(".")) return HOME.loadClass(name);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] bytes = classes.computeIfAbsent(name, absent -> readAll(HOME.getResourceAsStream(name + ".class")));
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    static byte[] readAll(java.io.InputStream source) {
        try (java.io.InputStream stream = new java.io.BufferedInputStream(source)) {
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            for (int next; (next = stream.read()) >= 0; ) bytes.write(next);
            return bytes.toByteArray();
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static <T extends java.lang.reflect.AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    // Throws unless the method can be called, which is no fault in the answers.
    static java.lang.reflect.Method findMethod(java.util.Map<String, byte[]> traced) throws ReflectiveOperationException {
        ClassLoader loader = traced != null ? new Reloader(traced) : HAS_STATIC_FIELDS ? new Reloader(PASTED) : HOME;
        java.lang.reflect.Method method = open(loader.loadClass(CLASS).getDeclaredMethod(METHOD, BlockframeCase.PARAMETERS));
        if (!isStatic(method)) method.getDeclaringClass().getDeclaredConstructor();
        return method;
    }

    static boolean isStatic(java.lang.reflect.Method method) {
        return java.lang.reflect.Modifier.isStatic(method.getModifiers());
    }

    static Object ownerFor(java.lang.reflect.Method method) throws ReflectiveOperationException {
        return isStatic(method) ? null : open(method.getDeclaringClass().getDeclaredConstructor()).newInstance();
    }

    @Override public void run() {
        try {
            java.lang.reflect.Method method = findMethod(traced);
            Object owner = ownerFor(method);
            if (traced != null) {
                Class<?> recorder = method.getDeclaringClass().getClassLoader().loadClass("BlockframeRecorder");
                trace = open(recorder.getMethod("start", Object[].class)).invoke(null, (Object) new Object[] {CLASS, owner, traced.keySet(), prints});
            }
            answer = method.invoke(owner, input.arguments());
        } catch (Throwable error) {
            thrown = error.getCause() == null ? error : error.getCause();
        }
    }

    // The better counterexample first.
    @Override public int compareTo(BlockframeCall other) {
        return end != other.end ? end.compareTo(other.end) : BlockframeShrinker.compare(input.weight(), other.input.weight());
    }

    // For numbers and nested lists of them. Anything else becomes a string.
    static String json(Object value) {
        if (value instanceof java.util.Collection) return json(((java.util.Collection<?>) value).toArray());
        if (value == null || value instanceof Integer || value instanceof Long) return String.valueOf(value);
        if (value.getClass().isArray()) {
            java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
            for (int place = 0; place < Math.min(java.lang.reflect.Array.getLength(value), 3001); place++) {
                items.add(json(java.lang.reflect.Array.get(value, place)));
            }
            return items.toString();
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : value.toString().toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') quoted.append("\\").append(letter == '\n' ? "n" : String.format("u%04x", (int) letter));
            else quoted.append(letter);
        }
        return quoted + "\"";
    }

    // How it ended, as members of a JSON object.
    String outcome() {
        if (end == End.SLOW) return "\"hung\":true";
        if (end != End.ERROR) return "\"answer\":" + json(answer);
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().contains(".") || frame.getClassName().startsWith("Blockframe")) continue;
            return "\"error\":" + json(thrown) + ",\"line\":" + frame.getLineNumber();
        }
        return "\"error\":" + json(thrown);
    }

    // The whole call, as a JSON object.
    String describe() {
        String output = traced == null ? "\"prints\":" + json(new String(prints.toByteArray(), java.nio.charset.StandardCharsets.UTF_8)) : "\"trace\":" + json(trace);
        return "{\"input\":" + json(input.text) + ",\"isRight\":" + (end == End.RIGHT) + "," + outcome() + "," + output + "}";
    }
}
