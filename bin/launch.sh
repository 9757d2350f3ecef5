# shellcheck shell=sh disable=SC2154
# Sourced by each launcher: finds the jars and starts the JVM. To start quickly, it normally runs
# no other program. Its variables have a prefix so that they cannot overwrite one that the caller
# exported, which providers would then inherit.

_phax_fail() {
  printf '✗ %s: %s\n' "$_phax_tool" "$1" >&2
  [ "$_phax_tool" = phax-conformance ] && exit 2
  exit 1
}

_phax_find_build() {
  [ -r "$1/.build/current" ] && read -r _phax_build <"$1/.build/current" &&
    _phax_home=$1/.build/$_phax_build && [ -f "$_phax_home/lib/$_phax_tool.jar" ]
}

_phax_java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$_phax_java" >/dev/null 2>&1 ||
  _phax_fail "cannot find $_phax_java: install a JDK 17 or later, or correct JAVA_HOME"

_phax_root=${_phax_self%/*}/..
if [ -f "$_phax_root/lib/$_phax_tool.jar" ]; then
  _phax_home=$_phax_root
elif _phax_find_build "$_phax_root"; then
  :
elif [ -n "${PHAX_NESTED-}" ]; then
  # phax or the kit started this tool as a provider. A build would pass the provider's time limit and
  # write in the working tree, so use the main checkout's build instead.
  { _phax_git=$(git -C "$_phax_root" rev-parse --path-format=absolute --git-common-dir 2>/dev/null) &&
    _phax_find_build "${_phax_git%/*}"; } ||
    _phax_fail "this checkout is not built: run bin/build in the main checkout"
else
  { "$_phax_root/bin/build" --if-missing </dev/null && _phax_find_build "$_phax_root"; } ||
    _phax_fail "the build failed: see the lines above"
fi

# The JVM needs a UTF-8 locale for arguments and paths, and prints a notice on stderr for each of its
# option variables that is set. So these four are changed here, and the tool restores them for the
# programs that it starts. PHAX_CALLER_<NAME> holds "=" and the old value, or is empty if there was none.
export PHAX_CALLER_LC_ALL="${LC_ALL+=$LC_ALL}" \
  PHAX_CALLER_JAVA_TOOL_OPTIONS="${JAVA_TOOL_OPTIONS+=$JAVA_TOOL_OPTIONS}" \
  PHAX_CALLER_JDK_JAVA_OPTIONS="${JDK_JAVA_OPTIONS+=$JDK_JAVA_OPTIONS}" \
  PHAX_CALLER__JAVA_OPTIONS="${_JAVA_OPTIONS+=$_JAVA_OPTIONS}"
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
if [ -d /System/Library ]; then export LC_ALL=en_US.UTF-8; else export LC_ALL=C.UTF-8; fi

if [ -t 2 ]; then _phax_terminal=true; else _phax_terminal=false; fi

# Pass the start-up archive only if it exists. Given a missing one, the JVM drops its default one too.
_phax_archive=$_phax_home/lib/$_phax_tool.jsa
[ -f "$_phax_archive" ] || _phax_archive=

# From JDK 24 on, the commands that an agent calls most have a smaller archive, and a heap that is ready sooner.
_phax_collector=-XX:+UseG1GC
case "$_phax_tool ${1-}" in
  'phax architecture' | 'phax orient' | 'phax brief')
    [ ! -f "$_phax_home/lib/phax-query.jsa" ] ||
      _phax_archive=$_phax_home/lib/phax-query.jsa _phax_collector='-XX:+UseSerialGC -Xms8m'
    ;;
esac

# The two reflection properties keep JDK 17, and later ones, from generating classes for calls that are made only a few times.
set -f
# shellcheck disable=SC2086
exec "$_phax_java" $_phax_collector -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable \
  -Xshare:auto ${_phax_archive:+"-XX:SharedArchiveFile=$_phax_archive"} -Dfile.encoding=UTF-8 \
  -Dsun.reflect.inflationThreshold=1000 -Djdk.reflect.useNativeAccessorOnly=true \
  "-Dphax.home=$_phax_home" "-Dphax.terminal=$_phax_terminal" ${_phax_heap-} ${PHAX_JAVA_OPTS-} \
  -cp "$_phax_home/lib/$_phax_tool.jar" "$_phax_main" "$@"
