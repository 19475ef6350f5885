# Hosts under example.org
host() { echo "$1.int.example.org"; }
