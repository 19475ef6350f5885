{ runCommand, tally }:

runCommand "tally-check" { } ''
  found=$(${tally}/bin/tally 1 2 3 4)
  echo "tally printed: $found"
  [[ $found == "tally 2.0: 10" ]]
  touch $out
''
