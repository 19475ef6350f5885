echo "release ${version:-unknown}"
