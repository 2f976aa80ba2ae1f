// Reads sources, each ended by a zero byte, and prints javac's tree of each as one line of JSON.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

public class JavaTrees {
    public static void main(String[] args) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        for (String text : new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\0")) {
            JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Any.java"), JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean lenient) {
                    return text;
                }
            };
            DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
            JavacTask task = (JavacTask) compiler.getTask(null, null, problems, null, null, List.of(file));
            CompilationUnitTree unit = task.parse().iterator().next();
            boolean parses = problems.getDiagnostics().stream().noneMatch(one -> one.getKind() == Diagnostic.Kind.ERROR);
            System.out.println(parses ? json(unit, Trees.instance(task).getSourcePositions()) : "null");
        }
    }

    static String json(CompilationUnitTree unit, SourcePositions at) {
        StringBuilder out = new StringBuilder();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree node, Void nothing) {
                if (node == null) return null;
                if (out.length() > 0 && out.charAt(out.length() - 1) == '}') out.append(',');
                out.append("{\"kind\":\"" + node.getKind() + "\",\"start\":" + at.getStartPosition(unit, node));
                out.append(",\"end\":" + at.getEndPosition(unit, node));
                if (node instanceof MethodTree method) out.append(",\"name\":\"" + method.getName() + "\"");
                if (node == unit) out.append(",\"hash\":" + unit.getTypeDecls().toString().hashCode());
                out.append(",\"parts\":[");
                super.scan(node, nothing);
                out.append("]}");
                return null;
            }
        }.scan(unit, null);
        return out.toString();
    }
}
