{ pkgs, mkShell, ... }:

mkShell {
  name = "base";
  packages = [ pkgs.gnumake ];
  env.LOG_FORMAT = "$level: $message";
  shellHook = ''
    set -euo pipefail
    echo "Welcome to Harbour"
    echo prepared >>"$PROJECT_STATE/setup.log"
    PATH=$PROJECT_ROOT/scripts:$PATH
  '';
}
