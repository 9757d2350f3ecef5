package dev.phaxkit.layers.scanners;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.phaxkit.layers.jvm.source.JvmNames;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The names that the JDK's parser finds in a Java file. */
final class JavacNames extends TreeScanner<Void, Void> {
  final Set<String> topLevel = new TreeSet<>();
  final Set<String> references = new TreeSet<>();
  final Set<String> simpleNames = new TreeSet<>();

  /** What the file declares in any scope, or uses as a variable. */
  final Set<String> ownNames = new TreeSet<>();

  JavacNames(CompilationUnitTree unit) {
    scan(unit, null);
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        topLevel.add(type.getSimpleName().toString());
      }
    }
  }

  @Override
  public Void visitPackage(PackageTree declaration, Void unused) {
    return scan(declaration.getAnnotations(), null);
  }

  @Override
  public Void visitImport(ImportTree declaration, Void unused) {
    String name = declaration.getQualifiedIdentifier().toString();
    references.add(name);
    ownNames.add(name.substring(name.lastIndexOf('.') + 1));
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree select, Void unused) {
    Tree first = select;
    while (first instanceof MemberSelectTree outer) {
      first = outer.getExpression();
    }
    if (first instanceof IdentifierTree start
        && !JvmNames.isCapitalized(start.getName().toString())) {
      String name = select.toString();
      if (Stream.of(name.split("\\.", -1)).anyMatch(JvmNames::isCapitalized)) {
        references.add(name);
      }
      return null;
    }
    return super.visitMemberSelect(select, null);
  }

  @Override
  public Void visitIdentifier(IdentifierTree identifier, Void unused) {
    if (JvmNames.isCapitalized(identifier.getName().toString())) {
      simpleNames.add(identifier.getName().toString());
    }
    return null;
  }

  @Override
  public Void visitClass(ClassTree type, Void unused) {
    ownNames.add(type.getSimpleName().toString());
    return super.visitClass(type, null);
  }

  @Override
  public Void visitTypeParameter(TypeParameterTree parameter, Void unused) {
    ownNames.add(parameter.getName().toString());
    return super.visitTypeParameter(parameter, null);
  }

  @Override
  public Void visitVariable(VariableTree variable, Void unused) {
    ownNames.add(String.valueOf(variable.getName()));
    return super.visitVariable(variable, null);
  }

  @Override
  public Void visitAssignment(AssignmentTree assignment, Void unused) {
    ownNames.add(assignment.getVariable().toString());
    return super.visitAssignment(assignment, null);
  }

  @Override
  public Void visitCase(CaseTree label, Void unused) {
    label.getExpressions().forEach(constant -> ownNames.add(constant.toString()));
    noteVariable(label.getBody());
    return super.visitCase(label, null);
  }

  @Override
  public Void visitMethod(MethodTree method, Void unused) {
    ownNames.add(method.getName().toString());
    return super.visitMethod(method, null);
  }

  // A bare name that stands for a value is a variable's.
  @Override
  public Void visitBinary(BinaryTree operation, Void unused) {
    noteVariable(operation.getRightOperand());
    return super.visitBinary(operation, null);
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
    noteVariable(lambda.getBody());
    return super.visitLambdaExpression(lambda, null);
  }

  private void noteVariable(Tree value) {
    if (value instanceof IdentifierTree name) {
      ownNames.add(name.getName().toString());
    }
  }

  // In outer.new Inner(), the name is a member of outer's type.
  @Override
  public Void visitNewClass(NewClassTree creation, Void unused) {
    if (creation.getEnclosingExpression() != null) {
      ownNames.add(creation.getIdentifier().toString().replaceFirst("<.*", ""));
    }
    return super.visitNewClass(creation, null);
  }
}
