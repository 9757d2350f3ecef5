# Words a farewell.
farewell() { echo "Bye."; }
