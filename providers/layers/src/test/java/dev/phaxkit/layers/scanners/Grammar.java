package dev.phaxkit.layers.scanners;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Make random programs. Each line of a grammar is a capital letter, a space and one way to spell
 * that letter. In it, § and a letter stand for another spelling, §n for a number and ¶ for a line
 * break. A program is a P, and each letter's first spelling must lead to an end.
 */
final class Grammar {
  private static final int MAX_DEPTH = 6;

  private final Map<Character, List<String>> spellings = new HashMap<>();

  Grammar(String name) throws IOException {
    for (String line :
        Files.readAllLines(Path.of("src/test/resources/parsers", name + ".grammar"))) {
      spellings
          .computeIfAbsent(line.charAt(0), unused -> new ArrayList<>())
          .add(line.substring(2).replace('¶', '\n'));
    }
  }

  String program(Random random) {
    return spell('P', 0, random);
  }

  private String spell(char letter, int depth, Random random) {
    if (letter == 'n') {
      return String.valueOf(random.nextInt(1000));
    }
    List<String> ways = spellings.get(letter);
    String[] pieces = ways.get(depth > MAX_DEPTH ? 0 : random.nextInt(ways.size())).split("§", -1);
    StringBuilder text = new StringBuilder(pieces[0]);
    for (int i = 1; i < pieces.length; i++) {
      text.append(spell(pieces[i].charAt(0), depth + 1, random)).append(pieces[i].substring(1));
    }
    return text.toString();
  }
}
