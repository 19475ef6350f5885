{ lib, runCommand }:

package:

runCommand "${package.name}-test-version" { } ''
  ${lib.getExe package} --version | grep -F ${package.version}
  touch $out
''
