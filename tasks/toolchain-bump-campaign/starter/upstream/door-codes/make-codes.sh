echo "codes have $(cat "$HOME/.cache/length" || echo 3) digits"
