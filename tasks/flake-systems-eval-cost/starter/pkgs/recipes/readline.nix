{
  lib,
  mkDerivation,
  hostPlatform,
  ncurses,
}:
mkDerivation {
  pname = "readline";
  version = "8.2";
  src = "sha256:3af96fde5e1c29694f46f6b4";
  propagatedBuildInputs = [ ncurses ];
  configureFlags = [
    "--sysconfdir=/etc"
    "--disable-nls"
    "--without-debug"
  ]
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols";
  provides = [
    "lib"
    "include"
  ];
  size = 17;
}
