# Looks for the repository's dummy secrets in what would be deployed.
{ runCommand, system }:
runCommand "audit"
  {
    exportReferencesGraph = [
      "graph"
      system
    ];
  }
  ''
    if grep -rlE 'dummy-[0-9a-f]{8}' $(grep '^/' graph | sort -u); then
      echo "the files above hold a secret" >&2
      exit 1
    fi
    touch $out
  ''
