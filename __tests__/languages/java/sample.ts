/** Each method holds something that a careless edit would keep from compiling. */
export const SAMPLE = `import java.io.*;
import java.util.*;

class Till {
  static final String CURRENCY = "EUR";
  private final int limit;
  private int total;

  Till(int limit) {
    this.limit = limit;
    total = 1;
  }

  int add(int amount, boolean urgent) {
    if (amount < 0 || total + amount > limit)
      throw new IllegalArgumentException("too much: " + amount);
    int fee;
    if (urgent) fee = 2; else fee = 0;
    total += Math.max(amount, fee);
    return total;
  }

  String label(String name, Object note) {
    if (!(note instanceof String text)) throw new IllegalStateException();
    String whole = name + text;
    System.out.println("labelled " + 1);
    return whole.trim().toUpperCase() + total;
  }

  long count(List<String> names, Reader reader) {
    try {
      reader.close();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    for (String name : names) {
      if (name.isEmpty()) continue;
      total++;
    }
    return names.stream().filter(name -> name.startsWith("a")).count();
  }

  @SuppressWarnings("unused")
  boolean isDear(int kind) {
    while (true) {
      if (total != 3) break;
    }
    return switch (kind) {
      case 1, 2 -> Objects.nonNull(CURRENCY);
      default -> false;
    };
  }
}
`;
