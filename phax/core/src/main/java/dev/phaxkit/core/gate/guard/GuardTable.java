package dev.phaxkit.core.gate.guard;

import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.EXPECTED_FAILURE;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.FILE_OFF;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.FOCUS;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.GENERATED;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.INVERTED;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.RULE_OFF;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.SKIP;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.SKIP_IF;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.SUPPRESSION;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.TAG;
import static dev.phaxkit.core.gate.guard.CodePattern.Meaning.TEST;
import static dev.phaxkit.core.gate.guard.CodePattern.code;
import static dev.phaxkit.core.gate.guard.CodePattern.comment;
import static dev.phaxkit.core.gate.guard.CodePattern.topComment;

import java.util.List;
import java.util.regex.Pattern;

/** Every pattern that the guard knows. To teach it another tool or language, add a row. */
final class GuardTable {
  /** The files that are checks, at any depth and in any letter case. */
  static final List<CheckFile> CHECK_FILES =
      List.of(
          CheckFile.named("phax's own config", "phax[^/]*\\.json", "(?:phax-scenarios|\\.phax)/.+"),
          CheckFile.named(
              "a build manifest",
              "package\\.json|pnpm-workspace\\.yaml|\\.npmrc|\\.yarnrc(?:\\.yml)?|bunfig\\.toml|deno\\.jsonc?|(?:turbo|nx|lerna|angular)\\.json",
              "pyproject\\.toml|setup\\.cfg|tox\\.(?:ini|toml)|noxfile\\.py|pipfile|(?:hatch|uv)\\.toml|requirements[^/]*\\.txt",
              "go\\.(?:mod|work)|cargo\\.toml|\\.cargo/config(?:\\.toml)?|rust-toolchain(?:\\.toml)?",
              "pom\\.xml|mvnw|gradlew|[^/]+\\.gradle(?:\\.kts)?|gradle\\.properties|libs\\.versions\\.toml|(?:\\.mvn|buildsrc|gradle/wrapper)/.+",
              "(?:gnu)?makefile|[^/]+\\.mk|\\.?justfile|taskfile\\.ya?ml"),
          CheckFile.named(
              "the config of a linter, formatter or type checker",
              "\\.(?:eslint|oxlint|prettier|stylelint|markdownlint|yamllint|shellcheck|semgrep)[^/]*|(?:eslint|oxlint|prettier|stylelint|xo|knip)\\.config\\.\\w+|eslint-suppressions\\.json",
              "biome\\.jsonc?|dprint\\.json|knip\\.jsonc?|\\.dependency-cruiser[^/]*|\\.editorconfig|\\.ignore|[tj]sconfig[^/]*\\.json|\\.flowconfig",
              "\\.?(?:ruff|ty|pyrefly|tach)\\.toml|\\.flake8|\\.?pylintrc|\\.?mypy\\.ini|pyrightconfig\\.json|\\.isort\\.cfg|\\.bandit|\\.importlinter",
              "\\.golangci\\.\\w+|staticcheck\\.conf|\\.?(?:revive|clippy|rustfmt|deny)\\.toml",
              "[^/]*(?:checkstyle|suppressions|pmd|ruleset|spotbugs|findbugs|detekt|ktlint)[^/]*\\.(?:xml|ya?ml)|(?:checkstyle|detekt|pmd|spotbugs)/[^/]+\\.(?:xml|ya?ml)|lint(?:-baseline)?\\.xml"),
          CheckFile.named(
              "the config of a test runner",
              "(?:jest|vitest|vite|playwright|cypress|ava)(?:\\.[\\w-]+)?\\.config\\.\\w+|(?:jest|vitest)\\.config\\.[\\w.]+|vitest\\.workspace\\.\\w+|karma\\.conf\\.\\w+|\\.(?:mocha|nyc|c8|tap)rc[^/]*",
              "\\.?pytest\\.(?:ini|toml)|\\.coveragerc|sitecustomize\\.py|nextest\\.toml|junit-platform\\.properties|testng\\.xml"),
          CheckFile.named(
              "a CI workflow",
              "(?:\\.github/(?:workflows|actions)|\\.circleci|\\.buildkite|\\.woodpecker|\\.ci)/.+|jenkinsfile",
              "(?:\\.gitlab-ci|\\.travis|\\.drone|\\.woodpecker|azure-pipelines|bitbucket-pipelines)\\.ya?ml"),
          CheckFile.named(
              "a git hook",
              "\\.(?:husky|githooks)/.+|\\.pre-commit-config\\.ya?ml|\\.?lefthook[^/]*|\\.(?:lintstaged|commitlint|husky)rc[^/]*|(?:lint-staged|commitlint)\\.config\\.\\w+"),
          CheckFile.named(
              "an agent's settings",
              "\\.claude/(?:settings[^/]*\\.json|hooks/.+)|\\.mcp\\.json|\\.(?:codex|vibe)/[^/]+\\.(?:toml|json)"),
          CheckFile.parts(
              "a build manifest", "setup\\.py", "(?s)\\A.*\\b(?:setuptools|distutils)\\b.*"),
          // A fixture in it is test code. Its hooks decide which tests run, and how the run ends.
          CheckFile.parts(
              "the config of a test runner",
              "conftest\\.py",
              "(?m)^(?:def pytest_|collect_ignore|pytest_plugins).*(?:\\n+[ \\t)\\]].*)*+|^.*(?:\\.exit\\(|\\._exit\\(|sys\\.modules).*"));

  /** The folders of a test's sample files. A manifest or a test in one is only data. */
  static final Pattern TEST_DATA =
      Pattern.compile(
          "(?:^|/)(?:testdata|__fixtures__|node_modules|src/\\w*[tT]est/resources)/(?!junit-platform\\.properties$|testng\\.xml$)");

  /**
   * The folders that may hold sample files, or be a package of real tests. Only a file with a
   * test's name is judged there.
   */
  static final Pattern LIKELY_TEST_DATA =
      Pattern.compile(
          "(?:^|/)(?:tests?|__tests__|spec|e2e)/(?:.*/)?(?:fixtures?|resources|data)/(?!junit-platform\\.properties$|testng\\.xml$|conftest\\.py$)");

  /**
   * A call that makes a test able to fail, in any of the languages. One on constants cannot, but
   * the subject of a "should" comes before it.
   */
  static final Pattern ASSERTION =
      Pattern.compile(
          "\\bshould(?!_)\\w*|\\b(?:assert\\w*|(?:(?:expect(?!ed|ation)|verify)\\w*|Expect|raises|warns|fail)(?=[.(<!]| [({])|require\\.\\w+"
              + "|t\\.(?:Error|Fatal|Fail|is|ok|not|equal|deepEqual|same|strict|match|true|false|throws)\\w*)\\b"
              + "(?!(?:\\.\\w+)?!?[ (]*(?:true|True|1)(?: *(?:,|=+) *(?:true|True|1|\"[^\"\\n]*\"|'[^'\\n]*'))* *(?:[);\\n]|$))"
              + "(?!.{0,200} (?:or True|\\|\\| true)\\b)");

  /** An assertion, or any other call, whose name is then the first group. */
  static final Pattern ASSERTION_OR_CALL =
      Pattern.compile(
          ASSERTION + "|(?<![@\\w])(?!(?:func|function|assert\\w*|expect)\\b)(\\w+)(?=!?\\()");

  /** What can keep a test from reaching an assertion that comes after it, or from failing at it. */
  static final Pattern BYPASS =
      Pattern.compile(
          "\\bif\\b.{0,200}\\s{1,80}return(?: None|@\\w+)? *[;}\\n]|\\bif[ (]+(?:false|False)\\b(?! *[=!])|\\bsuppress\\((?:AssertionError|Exception)\\b");

  /** A handler that would catch a failed assertion, with nothing after it that fails the test. */
  static final Pattern SWALLOWING =
      Pattern.compile(
          "\\b(?:catch *(?:\\{|\\( *\\w+(?:: *(?:any|unknown))? *\\)|\\([^)]*\\b(?:Assertion\\w*Error|Error|Throwable)\\b)|except(?: *:|[^:\\n]*\\b(?:AssertionError|(?:Base)?Exception)\\b))"
              + "(?![\\s\\S]*\\b(?:throw|raise|fail|done|reject)\\b)");

  /** A return that leaves the rest of a test unrun. It looks alike in every language. */
  private static final CodePattern EARLY_RETURN =
      code(
          SKIP,
          "return",
          "(?m)^([ \\t]+)return(?: None)?;?[ \\t]*(?:(?://|#).*)?\\n(?=\\s*?^\\1[^\\s})])|(?<=\\{) *return;(?= *[^\\s}])");

  /** The start of a JVM annotation. Kotlin may group several, as in {@code @[Test Ignore]}. */
  private static final String ANNOTATION = "@(?:\\[[^\\]\\n]*?\\b)?(?:[\\w.]+\\.)?";

  private static final String LEFT_OUT_GROUP =
      "(?i:slow|integration|e2e|manual|nightly|network|flaky|quarantine|wip)";

  /** The rest of a JavaScript test's options, and then its function. */
  private static final String IN_OPTIONS =
      "(?=[^{}]{0,300}\\},\\s*(?:async\\b|function\\b|\\w+ *(?:=>|\\))|\\([^()]*\\) *=>))";

  /** A first pattern that matches at a place wins over the later ones. */
  static final List<GuardedLanguage> LANGUAGES =
      List.of(
          new GuardedLanguage(
              MaskedCode.Syntax.SCRIPT,
              "js jsx mjs cjs ts tsx mts cts vue svelte",
              "[._-](?:test|spec|cy)\\.\\w+$|(?:^|/)(?:__tests__/|test(?:-[^/]*)?\\.\\w+$)",
              "(?:^|/)(?:tests?|spec|e2e)/",
              "(?<=[\\w)`])\\s*\\(\\s*(?:\"([^\"\\n]*)\"|'((?:[^'\\\\\\n]|\\\\.)*+)'|`([^`]*)`)",
              List.of(
                  code(
                      TEST,
                      "it test specify",
                      "(?<![\\w$.])(?:[xf]?it|x?test|specify|Deno\\.test)(?:\\.(?:skip|only|todo|each|for|concurrent|serial|sequential|fails|failing|fixme|skipIf|runIf))*\\s*[(`]|(?<![\\w$.])t\\.test\\((?=\\s*['\"`])"),
                  code(
                      FOCUS,
                      "only fit fdescribe",
                      "(?<![\\w$.])(?:(?:it|test|describe|suite|context|specify)(?:\\.\\w+)*?(?:\\.only\\b|\\[['\"`]only)|f(?:it|describe)\\s*\\(\\s*['\"`])|\\bonly: *true"
                          + IN_OPTIONS),
                  code(SKIP, "skip todo", "\\b(?:skip|todo): *(?:true\\b|(?=['\"`]))" + IN_OPTIONS),
                  code(
                      SKIP_IF,
                      "skip todo",
                      "(?<![\\w$.])t\\.todo\\(|\\b(?:skip|todo): *+(?!false|\\d)" + IN_OPTIONS),
                  code(
                      SKIP_IF,
                      "skip runIf",
                      "(?<![\\w$.])(?:(?:it|test|describe|suite)(?:\\.\\w+)*?\\.(?:skipIf|runIf)\\b|(?:this|t|ctx|context|test|testInfo)\\.skip\\((?!\\s*['\"`][^\\n]*=>))"),
                  code(
                      SKIP,
                      "skip todo fixme xit xtest xdescribe xcontext",
                      "(?<![\\w$.])(?:(?:it|test|describe|suite|context|specify)(?:\\.\\w+)*?(?:\\.(?:skip|todo|fixme)\\b|\\[['\"`]skip)|x(?:it|test|describe|context)\\b(?=\\s*[(.]))"),
                  code(SKIP, "process.exit", "(?m)^process\\.exit\\(0?\\)"),
                  code(
                      EXPECTED_FAILURE,
                      ".fail",
                      "(?<![\\w$.])(?:it|test)(?:\\.\\w+)*?\\.(?:fails|failing|fail)\\b"),
                  EARLY_RETURN,
                  comment(
                      FILE_OFF, "@ts-nocheck @noflow", "(?://|/\\*+)\\s*@(?:ts-nocheck|noflow)\\b"),
                  comment(
                      FILE_OFF,
                      "lint-disable",
                      "(?://|/\\*+)\\s*(?:es|ox|ts)lint-disable\\s*(?:--.*|\\*/|\\n)(?![\\s\\S]*lint-enable)"),
                  topComment(
                      FILE_OFF,
                      "lint-disable",
                      "(?://|/\\*+)\\s*(?:es|ox)lint-disable\\s*(?:--.*|\\*/|\\n)(?![\\s\\S]*lint-enable.*\\n\\s*\\S)"),
                  comment(
                      FILE_OFF,
                      "-ignore-",
                      "(?://|/\\*+)\\s*(?:biome-ignore-all lint(?![/\\w])|deno-lint-ignore-file *\\n)"),
                  comment(
                      RULE_OFF,
                      "eslint oxlint -ignore-",
                      "(?:/\\*\\s*(?:es|ox)lint-disable\\s(?![\\s\\S]*lint-enable)|/\\*\\s*eslint\\s(?=[^*]*(?:off|: *0))|(?://|/\\*+)\\s*(?:biome-ignore-all|deno-lint-ignore-file))[^*\\n]*"),
                  comment(
                      SUPPRESSION,
                      "-disable -ignore @ts- tslint: NOSONAR",
                      "(?://|/\\*+)\\s*(?:(?:es|ox)lint-disable|tslint:disable|@ts-(?:ignore|expect-error)|(?:biome|prettier|deno-lint)-ignore|NOSONAR)[^*\\n]*"),
                  comment(
                      SUPPRESSION,
                      "istanbul c8 v8",
                      "(?://|/\\*+)\\s*(?:istanbul|c8|v8) ignore\\b"))),
          new GuardedLanguage(
              MaskedCode.Syntax.PYTHON,
              "py pyi",
              "(?:^|/)(?:test[^/]*|[^/]*_test)\\.py$",
              "(?:^|/)(?:tests?|spec|e2e)/|(?:^|/)conftest\\.py$",
              "def (\\w+)",
              List.of(
                  code(
                      TEST,
                      "def",
                      "\\bdef (?=test)(?<!@[\\w.]{0,30}fixture\\b[^\\n]{0,200}\\n[ \\t]{0,40}(?:async )?def )"),
                  code(
                      SKIP_IF,
                      "skip",
                      "\\b(?:mark\\.skipif|skipIf|skipUnless|importorskip|skipTest|SkipTest|(?<!@)pytest\\.skip)\\b"),
                  code(
                      SKIP,
                      "skip __test__ exit",
                      "\\bmark\\.skip\\b|@(?:unittest\\.)?skip\\b|\\b__test__ *= *False|(?m:^)(?:sys\\.exit|os\\._exit|pytest\\.exit)\\(0?\\)"),
                  code(
                      SKIP_IF,
                      "class",
                      "(?m)^class(?= (?!Test)\\w+(?:\\((?:object)?\\))?:\\s*(?:(?:@|#|\"\"\").*\\s*)*+(?:async )?def test)"),
                  code(TAG, "mark.", "\\bmark\\." + LEFT_OUT_GROUP + "\\b"),
                  code(
                      EXPECTED_FAILURE, "xfail expectedFailure", "\\b(?:xfail|expectedFailure)\\b"),
                  EARLY_RETURN,
                  comment(
                      FILE_OFF,
                      "ruff flake8 mypy pylint pyright isort",
                      "(?im)#\\s*(?:(?:ruff|flake8)\\s*:\\s*noqa(?!\\s*:)|mypy:\\s*ignore[-_]errors|pylint:\\s*(?:skip-file|disable\\s*=\\s*all\\b)|pyright:\\s*(?:basic|typeCheckingMode\\s*=\\s*off)|isort:\\s*skip_file)"),
                  topComment(FILE_OFF, "type:", "#\\s*type:\\s*ignore\\b"),
                  comment(
                      RULE_OFF,
                      "ruff flake8 mypy pylint pyright",
                      "(?im)#\\s*(?:(?:ruff|flake8)\\s*:\\s*noqa|mypy:\\s*(?:disable|allow|no-)|pyright:\\s*report).*|^#\\s*pylint:\\s*disable\\s*=.*"),
                  comment(
                      SUPPRESSION,
                      "noqa NOQA ignore pylint nosec pragma fmt:",
                      "(?i)#\\s*(?:noqa\\b|(?:type|pyright|ty|pyrefly):\\s*ignore|pylint:\\s*disable|nosec\\b|pragma:\\s*no cover|fmt:\\s*(?:off|skip)).*"))),
          new GuardedLanguage(
              MaskedCode.Syntax.GO,
              "go",
              "(?:^|/)[^_./][^/]*(?<!_windows|_plan9|_js|_wasm)_test\\.go$",
              "(?:^|/)[^_./][^/]*_test\\.go$",
              "\\b((?:Test|Fuzz|Example)\\w*)\\(|\\.Run\\(\"([^\"\\n]*)\"",
              List.of(
                  code(
                      TEST,
                      "func",
                      "(?m)^func (?:\\([^)]*\\) )?(?=(?:Test(?!Main\\b)|Fuzz|Example)(?![a-z]))"),
                  code(TEST, ".Run(", "\\bt\\.Run\\(\"[^\"\\n]*\", func\\b"),
                  code(
                      FOCUS, "FIt FDescribe FContext FWhen", "\\bF(?:It|Describe|Context|When)\\("),
                  code(SKIP_IF, "Skip", "\\b(?:t|tb|f|T\\(\\))\\.Skip(?:f|Now)?\\("),
                  code(SKIP, "TestMain", "func TestMain\\((\\w+) [^)]*\\)(?![\\s\\S]*\\b\\1[.,)])"),
                  EARLY_RETURN,
                  topComment(SKIP, "build", "// ?(?:go:|\\+)build ignore\\b"),
                  topComment(SKIP_IF, "go:build", "//go:build .*"),
                  topComment(FILE_OFF, "nolint", "// ?nolint(?::all\\b|(?!:))"),
                  topComment(RULE_OFF, "nolint", "// ?nolint:\\S*"),
                  comment(RULE_OFF, "lint:file-ignore", "//lint:file-ignore \\S*"),
                  topComment(GENERATED, "EDIT", "// Code generated .* DO NOT EDIT\\."),
                  comment(
                      SUPPRESSION,
                      "nolint lint:ignore nosec revive:",
                      "// ?(?:nolint\\b|lint:ignore|#nosec|revive:disable).*"))),
          new GuardedLanguage(
              MaskedCode.Syntax.RUST,
              "rs",
              ".",
              ".",
              "\\b(?:fn|mod) (\\w+)|test!\\(\\s*(\\w+)",
              List.of(
                  code(
                      TEST,
                      "test",
                      "#\\[(?:\\w+::)*(?:test|rstest)\\b|#\\[cfg\\(test\\)\\](?=\\s*(?:pub )?mod \\w+;)"),
                  code(TEST, "test!", "\\b\\w*test!\\((?=\\s*\\w+,)"),
                  code(
                      SKIP,
                      "ignore cfg",
                      "#\\[ignore\\b|#!?\\[cfg\\((?:any\\(\\)|FALSE|false)\\)|#\\[cfg\\(not\\(test\\)\\)\\](?=\\s*(?:#\\[test|mod tests))"),
                  code(
                      SKIP_IF,
                      "cfg",
                      "#\\[cfg_attr\\(.*\\bignore\\b|#\\[cfg\\(all\\(test\\b.*|#\\[cfg\\((?!test\\)).*(?=\\s*(?:#\\[(?:cfg\\(test\\)|(?:\\w+::)*test\\b)|mod tests))|(?<=#\\[test\\])\\s*#\\[cfg\\(.*"),
                  code(INVERTED, "should_panic", "#\\[should_panic\\b"),
                  EARLY_RETURN,
                  code(
                      FILE_OFF,
                      "#!",
                      "(?m)^#!\\[(?:allow\\([^)]*\\b(?:warnings|clippy::all)\\b|rustfmt::skip|cfg\\(not\\(clippy)"),
                  code(RULE_OFF, "#!", "(?m)^#!\\[allow\\([^)]*"),
                  code(
                      SUPPRESSION,
                      "allow expect( rustfmt",
                      "#!?\\[(?:(?:allow|expect)\\([^)]*|rustfmt::skip)"))),
          new GuardedLanguage(
              MaskedCode.Syntax.JVM,
              "java kt",
              "(?:^|/)\\w*[tT]est\\w*/(?:.*/)?(?:Test\\w*|IT[A-Z]\\w*|\\w*(?:Tests?|TestCase|IT|Spec))\\.\\w+$",
              "(?:^|/)(?:src/\\w*[tT]est\\w*|tests?)/",
              "\\b(?:test|it|should)\\(\"([^\"\\n]*)\"|\\bfun (`[^`\\n]+`)|(?<![@.\\w])(\\w+)\\s*\\((?<!@\\[[^\\]\\n]{0,200})",
              List.of(
                  code(
                      TEST,
                      "@",
                      ANNOTATION
                          + "(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Theory)\\b"),
                  code(TEST, "TestCase", "\\bpublic void (?=test)"),
                  code(TEST, "kotest", "(?<![\\w$.])(?=(?:test|it|should)\\(\")"),
                  code(
                      SKIP_IF,
                      "abled assum Assum",
                      ANNOTATION
                          + "(?:Dis|En)abled[A-Z]\\w*|\\bassum(?:e(?:True|False|That|NotNull)|ingThat)\\(|(?<![\\w.])assume[A-Z]\\w*\\(|\\bAssumptions\\.abort\\("),
                  code(
                      SKIP,
                      "Disabled Ignore enabled private static kotest",
                      ANNOTATION
                          + "(?:Disabled|Ignore)\\b|\\benabled *= *false(?=[^\\n]*\\))|(?<=@Test)\\s+(?:private|static)\\b|(?<![\\w$.])x(?:test|it|should|describe|context)\\(\""),
                  code(
                      SKIP_IF,
                      "abstract",
                      "\\babstract (?=class (?!Abstract|Base)\\w*(?<!Base|Contract)(?:Tests?|IT)\\b)"),
                  code(
                      TAG,
                      "Tag( Category(",
                      ANNOTATION + "(?:Tag|Category)\\([\"{ ]*" + LEFT_OUT_GROUP),
                  code(EXPECTED_FAILURE, "ExpectedToFail", ANNOTATION + "ExpectedToFail\\b"),
                  code(INVERTED, "expected", "(?<=@Test)\\(\\s*expected\\w*"),
                  EARLY_RETURN,
                  code(
                      FILE_OFF,
                      "Suppress",
                      "(?m)^@(?:SuppressWarnings|Suppress|file:Suppress)\\([^)]*\"(?i:all|pmd|ktlint|warnings|(?:checkstyle|detekt):all)\""),
                  comment(
                      FILE_OFF,
                      "CHECKSTYLE spotless ktlint",
                      "(?://|/\\*+)\\s*(?:CHECKSTYLE[:.] ?OFF(?! *:)|spotless:off|ktlint-disable *\\*/)(?![\\s\\S]*(?:CHECKSTYLE[:.] ?ON|spotless:on|ktlint-enable))"),
                  code(RULE_OFF, "@file:", "@file:Suppress\\([^)]*"),
                  code(SUPPRESSION, "Suppress", "@Suppress\\w*\\([^)]*"),
                  comment(
                      SUPPRESSION,
                      "CHECKSTYLE NOPMD NOSONAR spotless ktlint",
                      "(?://|/\\*+)\\s*(?:(?:SUPPRESS )?CHECKSTYLE(?![:.] ?ON)|NOPMD|NOSONAR|spotless:off|ktlint-disable)[^*\\n]*"))),
          new GuardedLanguage(
              MaskedCode.Syntax.SHELL,
              "sh bash bats",
              "(?:^|/)test[_-][^/]*$|[._-]test\\.\\w+$|\\.bats$",
              "(?!)",
              "(?!)",
              List.of(
                  comment(FILE_OFF, "shellcheck", "#\\s*shellcheck\\s+disable=all\\b"),
                  comment(SUPPRESSION, "shellcheck", "#\\s*shellcheck\\s+disable=\\S*"))));

  private GuardTable() {}
}
