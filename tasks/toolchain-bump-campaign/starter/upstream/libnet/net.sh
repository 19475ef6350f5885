# Hosts under example.org
host() { echo "$1.example.org"; }
