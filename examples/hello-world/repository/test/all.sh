# Runs every test that is not marked as an expected failure.
for test in test/*.test.sh; do
  grep -qx '# expected-failure' "$test" || sh "$test" || { echo "$test failed" && exit 1; }
done
