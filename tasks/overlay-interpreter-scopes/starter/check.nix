# Prints what the analytics environment is made of.
let
  pkgs = import ./. { };
  environment = pkgs.python3.withPackages (ps: [
    ps.requests
    ps.warehouse-client
    ps.pytestPlugins.httpbin
  ]);
  describe = library: toString ([ library.name ] ++ map baseNameOf library.patches or [ ]);
in
map describe environment.libraries
