bold() { echo "**$1**"; }
