plain() { echo "$1"; }
