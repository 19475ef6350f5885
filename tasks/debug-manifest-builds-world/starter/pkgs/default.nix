final: prev:
let
  program = final.callPackage ./program.nix { };
in
{
  gateway = program "gateway" "2.4" "";
  sessions = program "sessions" "1.1" "";
  reports = program "reports" "7.0" "echo 'compiling reports (40 minutes on CI)'";
  fax = program "fax" "0.9" "echo 'fax.c: modem.h: No such file or directory' >&2; false";
}
