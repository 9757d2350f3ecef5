# Words a greeting.
greeting() { echo "Hello, $1!"; }
