echo "server $1" > "$HOME/.dotrc"
