// A value at one moment, as the text that docs/trace.md describes. It calls no toString of the code's own.
class BlockframeValue {
    static final int DEEPEST = 6, MOST_SCALARS = 50000, FIRST_ITEMS = 110;
    static final String OMITTED = "{\"text\":\"...\"}";
    final String text;
    // Kept of an array of primitives, which is far quicker to compare than to write.
    final Object copy;
    final java.util.Set<Object> path = java.util.Collections.newSetFromMap(new java.util.IdentityHashMap<>());
    int scalars, mostItems = Integer.MAX_VALUE;

    BlockframeValue(Object value) {
        String whole = write(value);
        if (scalars > MOST_SCALARS) {
            scalars = 0;
            mostItems = FIRST_ITEMS;
            whole = write(value);
        }
        text = whole;
        copy = value != null && value.getClass().getName().matches("\\[+[A-Z]") ? copyOf(value) : null;
    }

    boolean stillHolds(Object value) {
        return copy != null && java.util.Objects.deepEquals(copy, value);
    }

    static Object copyOf(Object array) {
        if (array == null) return null;
        int length = java.lang.reflect.Array.getLength(array);
        Object copy = java.lang.reflect.Array.newInstance(array.getClass().getComponentType(), length);
        if (array instanceof Object[]) java.util.Arrays.setAll((Object[]) copy, place -> copyOf(((Object[]) array)[place]));
        else System.arraycopy(array, 0, copy, 0, length);
        return copy;
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') quoted.append(letter);
            else quoted.append("\\" + "u").append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        return quoted + "\"";
    }

    String write(Object value) {
        boolean isText = value instanceof Character || value instanceof CharSequence || value instanceof Enum;
        if (isText || value == null || value instanceof Boolean || value instanceof Number) {
            scalars++;
            if (isText) return quote(value instanceof Enum ? ((Enum<?>) value).name() : value.toString());
            return value instanceof Number && !Double.isFinite(((Number) value).doubleValue()) ? "{\"text\":\"" + value + "\"}" : "" + value;
        }
        if (path.size() >= DEEPEST || scalars > MOST_SCALARS || !path.add(value)) return OMITTED;
        try {
            return writeParts(value);
        } catch (ReflectiveOperationException | RuntimeException error) {
            // A view of a list throws once the list has changed.
            return OMITTED;
        } finally {
            path.remove(value);
        }
    }

    String writeAll(java.util.stream.Stream<?> items) {
        return items.limit(mostItems).map(this::write).collect(java.util.stream.Collectors.joining(",", "[", "]"));
    }

    String writeParts(Object value) throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        if (type.isArray()) return writeAll(java.util.stream.IntStream.range(0, java.lang.reflect.Array.getLength(value)).mapToObj(place -> java.lang.reflect.Array.get(value, place)));
        if (value instanceof java.util.Set) return "{\"set\":" + writeAll(((java.util.Set<?>) value).stream()) + "}";
        if (value instanceof java.util.BitSet) return "{\"set\":" + writeAll(((java.util.BitSet) value).stream().boxed()) + "}";
        if (value instanceof java.util.Map) return "{\"map\":" + writeAll(((java.util.Map<?, ?>) value).entrySet().stream()) + "}";
        if (value instanceof java.util.Collection) return writeAll(((java.util.Collection<?>) value).stream());
        if (value instanceof java.util.Map.Entry) return writeAll(java.util.stream.Stream.of(((java.util.Map.Entry<?, ?>) value).getKey(), ((java.util.Map.Entry<?, ?>) value).getValue()));
        // The library's fields are closed to reflection. Point, which many solutions use, has public ones.
        if (type.getName().contains(".") && !type.getName().equals("java.awt.Point")) return "{\"text\":" + quote(type.getSimpleName()) + "}";
        java.util.StringJoiner fields = new java.util.StringJoiner(",", "{\"fields\":{", "}}");
        for (Class<?> part = type; part == type || !part.getName().contains("."); part = part.getSuperclass()) {
            for (java.lang.reflect.Field field : part.getDeclaredFields()) {
                if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                fields.add(quote(field.getName()) + ":" + write(field.get(value)));
            }
        }
        return fields.toString();
    }
}
