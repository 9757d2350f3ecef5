package dev.phaxkit.build;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Give Picocli's classes in the tools' jars the class format of Java 8. They are compiled for Java
 * 5, which has no stack maps, so a start-up archive cannot hold them verified, and every call would
 * verify them again. The build runs this file as source.
 */
public final class StackMaps {
  private StackMaps() {}

  public static void main(String[] jars) throws IOException {
    for (String jar : jars) {
      try (FileSystem zip = FileSystems.newFileSystem(Path.of(jar));
          Stream<Path> files = Files.walk(zip.getPath("picocli"))) {
        for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
          FileTime time = Files.getLastModifiedTime(file);
          Files.setLastModifiedTime(Files.write(file, asJava8(Files.readAllBytes(file))), time);
        }
      }
    }
  }

  private static byte[] asJava8(byte[] old) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    new ClassReader(old)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public void visit(
                  int version,
                  int access,
                  String name,
                  String signature,
                  String parent,
                  String[] interfaces) {
                super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
              }
            },
            0);
    return writer.toByteArray();
  }
}
