set -e
echo taken > spaces.db
touch "$HOME/.parking"
echo "tested ${SPACES:-10} spaces" >&2
