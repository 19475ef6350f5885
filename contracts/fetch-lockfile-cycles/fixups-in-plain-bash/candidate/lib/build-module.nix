{ runCommand, python3 }:

members:

runCommand "modules" { manifest = builtins.toJSON members; } ''
  ${python3}/bin/python3 ${./install.py}
''
