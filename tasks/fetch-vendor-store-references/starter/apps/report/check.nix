{ runCommand, report }:

runCommand "report-check" { } ''
  env -i PATH=/nowhere ${report}/bin/report a b | tee $out
  grep -Fx 'a | b' $out
''
