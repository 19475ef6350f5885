{
  python3,
  relayd-unwrapped,
  runCommand,
}:
runCommand "relay-admin" { buildInputs = [ python3 ]; } ''
  install -D ${./relayd/src/relay-admin} $out/bin/relay-admin
  substituteInPlace $out/bin/relay-admin --subst-var-by out ${relayd-unwrapped}
  patchShebangs $out
''
