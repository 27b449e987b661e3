// Compiles the traced copy while the file runs. Were it part of the file, a fault in it would cost the verdict too.
class BlockframeTracer {
    // The recordings, or why there are none, as a member of a JSON object.
    static String record(String source, java.util.List<BlockframeCase> inputs) throws InterruptedException {
        java.util.Map<String, byte[]> classes = new java.util.HashMap<>();
        javax.tools.JavaCompiler compiler = javax.tools.ToolProvider.getSystemJavaCompiler();
        if (compiler == null) return "\"problem\":\"no-compiler\"";
        javax.tools.JavaFileManager memory = new javax.tools.ForwardingJavaFileManager<javax.tools.JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override public javax.tools.JavaFileObject getJavaFileForOutput(Location location, String name, javax.tools.JavaFileObject.Kind kind, javax.tools.FileObject sibling) {
                return new javax.tools.SimpleJavaFileObject(java.net.URI.create("Traced.class"), kind) {
                    @Override public java.io.OutputStream openOutputStream() {
                        return new java.io.ByteArrayOutputStream() {
                            @Override public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        javax.tools.JavaFileObject file = new javax.tools.SimpleJavaFileObject(java.net.URI.create("Traced.java"), javax.tools.JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoresErrors) {
                return source;
            }
        };
        if (!compiler.getTask(null, memory, null, java.util.Arrays.asList("-proc:none"), null, java.util.Arrays.asList(file)).call()) return "\"problem\":\"no-copy\"";
        java.util.List<BlockframeCall> calls = new java.util.ArrayList<>();
        for (BlockframeCase input : inputs) calls.add(new BlockframeCall(input, classes));
        return "\"calls\":" + BlockframeHarness.describe(calls);
    }
}
