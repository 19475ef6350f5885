show() { echo "$1 $2"; }
