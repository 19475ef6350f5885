echo "server $1" > "$HOME/.config/dotrc"
