# Prints the parts of logship that an update has to reach.
let
  inherit (import ./. { }) logship;
in
{
  package = logship.name;
  dependencies = "${logship.goModules.name} ${logship.goModules.outputHash}";
  test = logship.tests.version.name;
}
